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
    output = unzipped(cached("bytecode", code | _toolchain(), lambda: _run_job(code)))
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
    started = cached("compiler", _toolchain(), lambda: _run("start.mjs"))
    return _run("compile.mjs", started, zipped(code))


def _toolchain() -> Files:
    return {**read_tree(HERE, "compiler:"), "flet-web": version("flet-web").encode()}


def _run(script: str, *inputs: bytes) -> bytes:
    """The file that `script` writes, given Pyodide's folder and a file for each of `inputs`."""
    with TemporaryDirectory() as folder:
        target = Path(folder, "out")
        sources = [Path(folder, f"in-{number}") for number in range(len(inputs))]
        for path, content in zip(sources, inputs, strict=True):
            path.write_bytes(content)
        run_script(HERE / script, PYODIDE, *sources, target)
        return target.read_bytes()
