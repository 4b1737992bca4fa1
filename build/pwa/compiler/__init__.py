"""Compiles Python with the interpreter that will run it: the shipped Pyodide, under Node."""

import json
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from pwa.files import Files, cached, read_tree, unzipped, zipped
from pwa.runtime import PYODIDE
from pwa.script import run_script

HERE = Path(__file__).parent


@dataclass(frozen=True)
class Module:
    path: str
    bytecode: bytes
    always: list[str]
    """The modules that importing this one cannot do without."""
    sometimes: list[str]
    """The modules that it imports in a function, a branch or a `try`."""
    members: list[str]
    """Each `a.b` of a `from a import b`, which may or may not be a module."""


@dataclass(frozen=True)
class Compiled:
    modules: dict[str, Module]
    data: Files
    """The files that are not Python."""
    preloaded: list[str]
    """The modules that the interpreter has built in, or imports as it starts."""


def compile_sources(sources: Files) -> Compiled:
    code = {path: content for path, content in sources.items() if path.endswith(".py")}
    inputs = {**code, **read_tree(HERE, "compiler:"), "flet-web": version("flet-web").encode()}
    output = unzipped(cached("bytecode", inputs, lambda: _run_job(code)))
    report = json.loads(output["report.json"])
    return Compiled(
        modules={
            name: Module(bytecode=output[facts["path"]], **facts)
            for name, facts in report["modules"].items()
        },
        data={path: content for path, content in sources.items() if path not in code},
        preloaded=report["preloaded"],
    )


def _run_job(code: Files) -> bytes:
    with TemporaryDirectory() as folder:
        source, target = Path(folder, "in.zip"), Path(folder, "out.zip")
        source.write_bytes(zipped(code))
        run_script(HERE / "run.mjs", PYODIDE, HERE / "job.py", source, target)
        return target.read_bytes()
