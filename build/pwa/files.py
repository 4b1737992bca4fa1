"""Sets of files held in memory, and the cache that keeps the slow ones between builds."""

import io
import zipfile
from collections.abc import Callable, Mapping
from hashlib import sha256
from pathlib import Path
from uuid import uuid4

from filelock import FileLock

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / "build" / ".cache"

Files = dict[str, bytes]
"""Contents by relative path, with forward slashes."""


class PackError(Exception):
    """The site cannot be built. The message says why."""


def read_tree(folder: Path, prefix: str = "") -> Files:
    """Every file below `folder`, except Python's caches and hidden files."""
    paths = {path.relative_to(folder): path for path in folder.rglob("*") if path.is_file()}
    return {
        prefix + name.as_posix(): path.read_bytes()
        for name, path in sorted(paths.items())
        if not any(part == "__pycache__" or part.startswith(".") for part in name.parts)
    }


def write_whole(path: Path, content: bytes) -> None:
    """Write a file so that no reader, and no other build, ever sees a part of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid4().hex}")
    draft.write_bytes(content)
    draft.replace(path)


def fingerprint(files: Mapping[str, bytes]) -> str:
    """A short hash of the names and contents of `files`."""
    listing = "".join(f"{sha256(files[name]).hexdigest()} {name}\n" for name in sorted(files))
    return sha256(listing.encode()).hexdigest()[:16]


def zipped(files: Mapping[str, bytes]) -> bytes:
    """An uncompressed zip that depends on nothing but `files`: no dates, no owner."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 0
            archive.writestr(entry, files[name])
    return buffer.getvalue()


def unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def cached(kind: str, inputs: Mapping[str, bytes], make: Callable[[], bytes]) -> bytes:
    """What `make` returns, computed once for the same `inputs`, even by builds side by side."""
    path = CACHE / kind / fingerprint(inputs)
    with FileLock(path.with_suffix(".lock")):
        if not path.exists():
            write_whole(path, make())
    return path.read_bytes()
