"""Packs Python into archives of bytecode: standard library, packages, app and spreadsheets.

A module is shipped if any import statement of a shipped module names it, however deep in a
function that statement is. The only exceptions are those of `LEFT_OUT`.
"""

from collections.abc import Iterable, Mapping
from importlib.util import find_spec
from pathlib import Path

from pwa.compiler import Compiled, Module, compile_sources
from pwa.files import ROOT, Files, PackError, read_tree, unzipped, zipped
from pwa.runtime import PYODIDE
from pwa.wheels import extension_modules

ARCHIVES = ["python/stdlib.bin", "python/packages.bin", "python/app.bin"]
"""Zips with no compression of their own, since a host compresses the whole better.
They are not named `.zip`, which hosts take to be compressed already."""

PACKAGES = [
    "attr", "attrs", "cattrs", "flet", "msgpack", "repath", "segno", "six", "typing_extensions",
]  # fmt: skip

SPREADSHEETS = "python/spreadsheets.bin"
"""These packages, and the standard modules that only they import. No launch fetches it."""
SPREADSHEET_PACKAGES = ["charset_normalizer", "et_xmlfile", "openpyxl"]

BRIDGE = [
    "__init__.py", "device.py", "flet_internals/__init__.py", "flet_internals/connection.py",
    "flet_internals/controls.py", "flet_internals/parts.py", "flet_internals/redraws.py",
    "runtime/__init__.py", "runtime/browser.py",
]  # fmt: skip
"""The files of `app/` that any app needs in order to run in this shell."""

IMPORTED_BY_NAME = [
    # By the interpreter's C code.
    "_pylong", "_strptime", "copyreg", "traceback", "warnings",
    # By a computed name.
    "attr", "flet", "importlib.resources",
    # The codecs of Unicode, Western text, zip archives and QR codes.
    *(f"encodings.{codec}" for codec in [
        "ascii", "cp1252", "cp437", "gb2312", "iso8859_1", "latin_1", "raw_unicode_escape",
        "shift_jis", "unicode_escape", "utf_16", "utf_16_be", "utf_16_le", "utf_32", "utf_32_be",
        "utf_32_le", "utf_8", "utf_8_sig",
    ]),
]  # fmt: skip
"""No import statement reveals these, so they are shipped with all their submodules."""

LEFT_OUT = [
    # Tools for a terminal or a developer.
    "_pyrepl", "argparse", "doctest", "pdb", "plistlib", "py_compile", "pydoc", "rlcompleter",
    "tracemalloc", "unittest",
    # Processes, sockets and package installation, of which a page has none.
    "concurrent.futures.interpreter", "concurrent.futures.process", "ctypes", "email", "http",
    "importlib.metadata", "multiprocessing", "tarfile", "urllib.request",
    # Pure-Python twins of modules that are built in.
    "_pydatetime", "_pydecimal", "_pyio",
    # Flet's servers, logins and test tools.
    "flet.auth", "flet.cli", "flet.fastapi", "flet.messaging.flet_dart_bridge_server",
    "flet.messaging.flet_socket_server", "flet.pytest_plugin", "flet.security", "flet.testing",
]  # fmt: skip
"""Named only on paths that the app never takes. The build fails if one is plainly needed."""


def python_archives(app: Path) -> Files:
    """The archives for the app in the folder `app`, with the `core` beside it if any."""
    own = compile_sources(_own_sources(app))
    stdlib = compile_sources(_stdlib_sources())
    packages = compile_sources(package_sources(PACKAGES) | extension_modules("msgpack"))
    groups = [stdlib, packages, own]
    early = {name: module for group in groups for name, module in group.modules.items()}
    modules = early | compile_sources(package_sources(SPREADSHEET_PACKAGES)).modules

    named = [name for name in modules if _within(name, IMPORTED_BY_NAME)]
    roots = [*own.modules, *own.preloaded, *named]
    shipped = reachable(roots, modules)
    available = {*shipped, *own.preloaded}
    for name in sorted(shipped):
        module = modules[name]
        if name in own.modules:
            needs = [*module.always, *module.sometimes, *filter(modules.get, module.members)]
        else:
            needs = [need for need in module.always if need in modules]
        if missing := [need for need in needs if need not in available]:
            raise PackError(f"{name} imports {missing[0]}, which the site does not ship.")
    # A package cannot be split between two archives.
    at_launch = list(reachable(roots, early))
    late = {name for name in shipped if not _within(name, at_launch)}
    files = {path: _archive(g, shipped - late) for path, g in zip(ARCHIVES, groups, strict=True)}
    return files | {SPREADSHEETS: _archive(Compiled(modules, {}, []), late)}


def reachable(roots: Iterable[str], modules: Mapping[str, Module]) -> set[str]:
    found: set[str] = set()
    waiting = list(roots)
    while waiting:
        name = waiting.pop()
        if name in modules and name not in found and not _within(name, LEFT_OUT):
            found.add(name)
            module = modules[name]
            waiting += [*module.always, *module.sometimes, *module.members, *_parents(name)]
    return found


def _parents(name: str) -> list[str]:
    return [name[:end] for end, letter in enumerate(name) if letter == "."]


def _within(name: str, packages: list[str]) -> bool:
    return any(candidate in packages for candidate in [name, *_parents(name)])


def _archive(group: Compiled, shipped: set[str]) -> bytes:
    code = {item.path: item.bytecode for name, item in group.modules.items() if name in shipped}
    return zipped({**code, **group.data})


def _own_sources(app: Path) -> Files:
    bridge = {f"app/{name}": (ROOT / "app" / name).read_bytes() for name in BRIDGE}
    sources = {**bridge, **read_tree(app, "app/"), **read_tree(app.parent / "core", "core/")}
    return _without(sources, ".po", ".pot")


def _stdlib_sources() -> Files:
    files = unzipped((PYODIDE / "python_stdlib.zip").read_bytes())
    # segno wants only this module's escaping, and would bring HTTP and e-mail in with it.
    saxutils, wanted = files["xml/sax/saxutils.py"], b"import os, urllib.parse"
    if wanted + b", urllib.request" not in saxutils:
        raise PackError("xml.sax.saxutils no longer imports urllib.request in the expected way.")
    files["xml/sax/saxutils.py"] = saxutils.replace(wanted + b", urllib.request", wanted)
    return {path: content for path, content in files.items() if path.endswith(".py")}


def package_sources(names: list[str]) -> Files:
    sources: Files = {}
    for name in names:
        spec = find_spec(name)
        if spec is None or spec.origin is None:
            raise PackError(f"The Python package {name} is not installed.")
        origin = Path(spec.origin)
        if spec.submodule_search_locations:
            sources |= read_tree(origin.parent, f"{name}/")
        else:
            sources[origin.name] = origin.read_bytes()
    return _without(sources, ".pyi", ".typed", ".so", ".pyd", ".pyx", ".h")


def _without(files: Files, *suffixes: str) -> Files:
    return {path: content for path, content in files.items() if not path.endswith(suffixes)}
