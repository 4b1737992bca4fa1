"""The parts of the `flet-web` wheel that the site runs on: Flutter's client and Pyodide."""

import re
from pathlib import Path

import flet_web

from pwa.files import Files, PackError

FLET_WEB = Path(flet_web.get_package_web_dir())
PYODIDE = FLET_WEB / "pyodide"

RENDERERS = {
    "skwasm": ["main.dart.mjs", "main.dart.wasm", "canvaskit/skwasm.js", "canvaskit/skwasm.wasm"],
    "canvaskit": ["main.dart.js", "canvaskit/canvaskit.js", "canvaskit/canvaskit.wasm"],
}
"""The files that only one renderer needs. A device downloads one of these sets."""

INTERPRETER = ["pyodide/pyodide.asm.mjs", "pyodide/pyodide.asm.wasm"]
FLUTTER_ASSETS = [
    "assets/AssetManifest.bin.json",
    "assets/shaders/ink_sparkle.frag",
    "assets/shaders/stretch_effect.frag",
]
NOTICES = "assets/NOTICES"
"""The licences of the code inside Flutter's client. Published with it, never loaded by it."""


def runtime_files() -> Files:
    renderers = [name for names in RENDERERS.values() for name in names]
    names = [*renderers, *INTERPRETER, *FLUTTER_ASSETS, NOTICES]
    return {name: (FLET_WEB / name).read_bytes() for name in names}


def flutter_builds() -> str:
    """The JSON that tells Flutter's loader which builds of the client there are."""
    bootstrap = (FLET_WEB / "flutter_bootstrap.js").read_text(encoding="utf-8")
    found = re.search(r"^_flutter\.buildConfig = (\{.*\});$", bootstrap, re.MULTILINE)
    if found is None:
        raise PackError("Flet's flutter_bootstrap.js no longer sets _flutter.buildConfig.")
    return found[1]
