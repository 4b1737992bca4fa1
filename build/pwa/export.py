"""Copies a built site to a folder, without ever destroying somebody's own files."""

import shutil
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from pwa.site_index import NotASiteError, Site


class ExportError(Exception):
    """The target cannot take the export, and was left as it was."""


def export_site(root: Path, target: Path) -> None:
    """Write the site to `target`, which must be new, empty, or an untouched earlier export."""
    site = Site.read(root)
    if target.resolve().is_relative_to(root.resolve()):
        raise ExportError(f"{target} is part of the built site. Choose another folder.")
    if target.exists() and not target.is_dir():
        raise ExportError(f"{target} is not a folder.")
    target.mkdir(parents=True, exist_ok=True)
    if (foreign := _first_foreign(target)) is not None:
        raise ExportError(
            f"{target} holds {foreign.relative_to(target)}, which an earlier export did not "
            "leave that way. Nothing was changed. Choose a new or empty folder."
        )

    earlier = list(target.iterdir())
    # The earlier export goes only once the copy is whole, so a full disk costs nothing.
    with TemporaryDirectory(dir=target, prefix=".exporting-") as staging:
        for name in site.names():
            copy = Path(staging, name)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(root / name, copy)
        for path in earlier:
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()
        for path in list(Path(staging).iterdir()):
            path.rename(target / path.name)


def _first_foreign(folder: Path) -> Path | None:
    """Something in `folder` that an export did not write, or that was edited since."""
    try:
        earlier = Site.read(folder)
    except NotASiteError:
        return min(folder.iterdir(), default=None)

    files = {folder / name for name in earlier.names()}
    folders = {parent for file in files for parent in file.parents}
    for path in sorted(folder.rglob("*")):
        if path.is_symlink() or path not in (folders if path.is_dir() else files):
            return path
        digest = earlier.digests.get(path.relative_to(folder).as_posix())
        if digest is not None and digest != sha256(path.read_bytes()).hexdigest():
            return path
    return None
