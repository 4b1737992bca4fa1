"""Runs inside Pyodide: turns a zip of sources into bytecode, and lists what each imports."""

import ast
import json
import marshal
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER, resolve_name
from zipfile import ZipFile

UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
"""Marks bytecode that is not to be compared with a source file (PEP 552)."""

NEVER_TRUE = {"TYPE_CHECKING", "typing.TYPE_CHECKING", "__name__ == '__main__'"}


def compile_archive(source: str, target: str, preloaded: list[str]) -> None:
    modules = {}
    with ZipFile(source) as sources, ZipFile(target, "w") as output:
        for path in sources.namelist():
            tree = ast.parse(sources.read(path), path)
            if path.startswith("flet/"):
                silence_debug_logs(tree)
            # Pyodide's C code reads the docstrings of `_pyodide` when it starts.
            optimize = 0 if path.startswith("_pyodide/") else 2
            code = compile(tree, path, "exec", dont_inherit=True, optimize=optimize)
            output.writestr(f"{path}c", UNCHECKED_HEADER + marshal.dumps(code))
            dotted = path.removesuffix(".py").replace("/", ".")
            imports = list_imports(tree, package=dotted.rpartition(".")[0])
            modules[dotted.removesuffix(".__init__")] = {"path": f"{path}c", **imports}
        output.writestr("report.json", json.dumps({"modules": modules, "preloaded": preloaded}))


def silence_debug_logs(tree: ast.Module) -> None:
    """Flet calls its loggers thousands of times in one redraw, and builds text for some."""
    for statement in ast.walk(tree):
        match statement:
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(), "debug")) as call):
                statement.value = ast.copy_location(ast.Constant(None), call)


def list_imports(tree: ast.Module, package: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {"always": [], "sometimes": [], "members": []}
    for statement in statements(tree):
        if isinstance(statement, ast.Import):
            names = [alias.name for alias in statement.names]
        elif isinstance(statement, ast.ImportFrom):
            names = [resolve_name("." * statement.level + (statement.module or ""), package)]
            found["members"] += [f"{names[0]}.{alias.name}" for alias in statement.names]
        else:
            continue
        found["always" if statement in tree.body else "sometimes"] += names
    return found


def statements(node: ast.AST) -> Iterator[ast.AST]:
    """Every statement that can run once the module is imported, at any depth."""
    yield node
    dead = isinstance(node, ast.If) and ast.unparse(node.test) in NEVER_TRUE
    for block in ["orelse"] if dead else ["body", "orelse", "handlers", "finalbody", "cases"]:
        for child in getattr(node, block, []):
            yield from statements(child)
