#!/usr/bin/env python3
"""Sets up .venv, then runs the Sine Requie companion or its checks. Needs Python 3.15+, Node 26+.

python3 run.py                build the app, serve it and open a browser
python3 run.py --lan          serve it to a hotspot, with a QR code of the address
python3 run.py export DIR     write the static site to DIR
python3 run.py test [ARGS]    run the tests; ARGS go to pytest
python3 run.py quick [ARGS]   run only those that need no browser and no build
python3 run.py lint           run ruff, mypy and import-linter
python3 run.py bench [ARGS]   run the benchmarks

Serving also takes --port N and --no-browser.
"""

# An older Python must be able to load this file, to be told that it is too old.
from __future__ import annotations

import hashlib
import importlib.util
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
WINDOWS = os.name == "nt"
SCRIPTS = VENV / ("Scripts" if WINDOWS else "bin")
PYTHON = str(SCRIPTS / ("python.exe" if WINDOWS else "python"))
OLDEST_PYTHON = (3, 15)
CHROMIUM_SETTING = "SINE_REQUIE_CHROMIUM"
LINTERS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
PYTEST = ["pytest", "--numprocesses=auto"]
CHECKS = {
    "test": PYTEST,
    "quick": [*PYTEST, "--ignore=tests/browser", "-m", "not slow"],
    "bench": ["tests.benchmarks"],
}


def main(arguments: list[str]) -> None:
    command = arguments[0] if arguments else None
    if command in ("-h", "--help"):
        print(__doc__)
        return
    require_python()
    if command == "lint":
        set_up("dev")
        failures = [subprocess.call([SCRIPTS / name, *rest], cwd=ROOT) for name, *rest in LINTERS]
        sys.exit(int(any(failures)))
    require_node()
    if command in CHECKS:
        set_up("dev")
        if command != "quick":
            provide_chromium()
        os.chdir(ROOT)
        hand_over([PYTHON, "-m", *CHECKS[command], *arguments[1:]])
    set_up("site")
    hand_over([str(SCRIPTS / "sine-requie"), *arguments])


def require_python() -> None:
    if sys.version_info < OLDEST_PYTHON:
        needed = ".".join(map(str, OLDEST_PYTHON))
        fail(f"Python {needed} or newer is needed, and this is {platform.python_version()}.")


def require_node() -> None:
    """Run the packer's own check, which needs no packages, before the wait for those."""
    sys.path.insert(0, str(ROOT / "build"))
    from pwa.npm import NodeError, node

    try:
        node()
    except NodeError as error:
        fail(str(error))


def set_up(extra: str) -> None:
    """Install the project with one of its extras, unless that is done and nothing has changed."""
    if not Path(PYTHON).exists():
        if importlib.util.find_spec("ensurepip") is None:
            fail("Python's venv module is incomplete. On Debian or Ubuntu, install python3-venv.")
        step("Creating .venv", [sys.executable, "-m", "venv", "--clear", str(VENV)])
    # An editable install points at the checkout, so moving that calls for a new one too.
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / f"installed-{extra}"
    if not stamp.exists() or stamp.read_text() != wanted:
        pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        step(
            "Installing the Python packages",
            [*pip, "--editable", f".[{extra}]"],
            advice="This step needs the network. If .venv is damaged, delete it and try again.",
        )
        stamp.write_text(wanted)


def provide_chromium() -> None:
    """See to it that the tests find a Chromium: the chosen one, the system's or Playwright's."""
    if chosen := os.environ.get(CHROMIUM_SETTING):
        found = shutil.which(chosen)
        if found is None:
            fail(f"{CHROMIUM_SETTING} names {chosen}, which is not a program.")
        os.environ[CHROMIUM_SETTING] = str(Path(found).absolute())
        return
    if shutil.which("chromium") or shutil.which("chromium-browser"):
        return
    advice = f"Install Chromium, or set {CHROMIUM_SETTING} to the path of Chrome or Chromium."
    if is_debian_root():
        # Unlike Playwright's download, the package brings the libraries that Chromium needs.
        step("Updating the package lists", ["apt-get", "update", "-qq"], advice)
        step("Installing Chromium", ["apt-get", "install", "-qq", "-y", "chromium"], advice)
    else:
        step("Getting Chromium", [PYTHON, "-m", "playwright", "install", "chromium"], advice)


def is_debian_root() -> bool:
    if sys.platform != "linux" or os.geteuid() != 0 or shutil.which("apt-get") is None:
        return False
    # Ubuntu has apt too, but its Chromium is a snap, which cannot run in a container.
    return platform.freedesktop_os_release()["ID"] == "debian"


def step(doing: str, command: list[str], advice: str = "") -> None:
    print(f"{doing}...", flush=True)
    if subprocess.call(command, cwd=ROOT) != 0:
        fail(f"{doing} failed. {advice}".strip())


def hand_over(command: list[str]) -> NoReturn:
    """Become `command`, so that signals reach it and its exit status is ours."""
    if WINDOWS:  # There, exec returns to the prompt while the program still runs.
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def fail(message: str) -> NoReturn:
    sys.exit(f"run.py: {message}")


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
