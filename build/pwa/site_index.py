"""Reads `site.json`, the list of the files that make up a built site."""

import json
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

INDEX = "site.json"
APP = "sine-requie"
ENCODINGS = {"br": ".br", "gzip": ".gz"}
"""The suffix of a file's compressed copy for each content coding, smallest first."""


class NotASiteError(Exception):
    """The folder has no readable index of this app."""


@dataclass(frozen=True)
class Site:
    root: Path
    digests: dict[str, str]
    """The SHA-256 of every file, the index included, by its path below `root`."""

    @classmethod
    def read(cls, root: Path) -> Site:
        try:
            raw = (root / INDEX).read_bytes()
            index = json.loads(raw)
        except (OSError, ValueError) as error:
            raise NotASiteError(f"{root} has no readable {INDEX}.") from error
        match index:
            case {"app": app, "files": dict(files)} if app == APP:
                return cls(root, {**files, INDEX: sha256(raw).hexdigest()})
        raise NotASiteError(f"{root / INDEX} does not describe this app.")

    def compressed(self, name: str) -> dict[str, str]:
        """The compressed copies that a file has, by content coding, smallest first."""
        copies = {coding: name + suffix for coding, suffix in ENCODINGS.items()}
        return {coding: copy for coding, copy in copies.items() if (self.root / copy).is_file()}

    def names(self) -> list[str]:
        """Every file and every compressed copy."""
        return [copy for name in self.digests for copy in (name, *self.compressed(name).values())]
