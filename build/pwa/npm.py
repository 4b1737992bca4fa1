"""The pinned npm packages that the build reads from."""

import hashlib
import shutil
import subprocess
from functools import cache
from pathlib import Path

BUILD = Path(__file__).resolve().parent.parent
LOCK = BUILD / "package-lock.json"
OLDEST_NODE = 26


class NodeError(RuntimeError):
    """Node or its packages are unusable. The message says what to do."""


@cache
def node() -> str:
    """The path of a Node that is recent enough."""
    path = _program("node")
    version = subprocess.check_output([path, "--version"], text=True).strip()
    if int(version.removeprefix("v").split(".")[0]) < OLDEST_NODE:
        raise NodeError(
            f"Building the app needs Node.js {OLDEST_NODE} or newer, but {path} is {version}. "
            "Get a newer one from https://nodejs.org."
        )
    return path


def node_modules() -> Path:
    """The folder of installed packages, brought up to date with the lock file."""
    node()
    modules = BUILD / "node_modules"
    stamp = modules / ".installed-lock"
    digest = hashlib.sha256(LOCK.read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        command = [_program("npm"), "ci", "--no-audit", "--no-fund"]
        result = subprocess.run(command, cwd=BUILD, capture_output=True, text=True, check=False)
        if result.returncode:
            raise NodeError(f"`npm ci` failed in {BUILD}:\n{result.stderr.strip()}")
        stamp.write_text(digest)
    return modules


def _program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise NodeError(
            f"Building the app needs Node.js {OLDEST_NODE} or newer with npm, but `{name}` was "
            "not found. Install it from https://nodejs.org."
        )
    return path
