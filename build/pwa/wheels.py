"""Compiled modules for Pyodide, from their makers' WebAssembly wheels."""

import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from pwa.files import Files, PackError, cached, unzipped

TARGET = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]
"""The Pyodide inside the pinned `flet-web`."""


def extension_modules(package: str) -> Files:
    """Those of the installed version of `package`, named with no platform tag."""
    wanted = [*TARGET, f"{package}=={version(package)}"]
    wheel = cached("wheels", {"": " ".join(wanted).encode()}, lambda: _download(wanted))
    return {
        f"{path.partition('.')[0]}.so": content
        for path, content in unzipped(wheel).items()
        if path.endswith(".so")
    }


def _download(wanted: list[str]) -> bytes:
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "pip", "download", "--no-deps", "--dest", folder, *wanted]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        if result.returncode:
            raise PackError(f"Downloading {wanted[-1]} failed:\n{result.stderr.strip()}")
        return next(Path(folder).iterdir()).read_bytes()
