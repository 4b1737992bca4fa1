"""Runs a copy of run.py with a PATH and a .venv of stand-ins that record how they are called."""

import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-ins are shell scripts")

CHECKOUT = Path(__file__).parents[2]


class Machine:
    def __init__(self, root):
        self.root = root
        self.checkout = root / "my checkout"
        self.log = root / "calls"
        self.python = self.checkout / ".venv/bin/python"
        self.program(self.python)
        self.program(self.checkout / ".venv/bin/sine-requie", "pwd")
        for linter in ("ruff", "mypy", "lint-imports"):
            self.program(self.python.with_name(linter))
        self.program("bin/node", "echo v26.0.0")
        self.program("bin/chromium")
        shutil.copy(CHECKOUT / "run.py", self.checkout)
        (self.checkout / "build").symlink_to(CHECKOUT / "build")
        (self.checkout / "pyproject.toml").write_text("")

    def program(self, path, script=""):
        path = self.root / path
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f'#!/bin/sh\necho "{path.name} $*" >> "{self.log}"\n{script}\n')
        path.chmod(0o755)

    def run(self, *arguments, **environment):
        self.log.write_text("")
        return subprocess.run(
            [sys.executable, self.checkout / "run.py", *arguments],
            cwd=self.root,
            env={"PATH": str(self.root / "bin"), **environment},
            capture_output=True,
            text=True,
            check=False,
        )

    def calls(self, containing=""):
        return [call for call in self.log.read_text().splitlines() if containing in call]


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_arguments_reach_the_command_in_the_users_own_folder(machine):
    result = machine.run("export", "out")
    assert machine.calls()[-1] == "sine-requie export out"
    assert result.stdout.splitlines()[-1] == str(machine.root)


def test_packages_are_installed_again_only_when_more_or_others_are_needed(machine):
    def installed(*arguments):
        machine.run(*arguments)
        return [call.split()[-1] for call in machine.calls("pip install")]

    assert installed() == [".[site]"]
    assert installed() == []
    assert installed("test") == [".[dev]"]
    assert installed("lint") == []
    (machine.checkout / "pyproject.toml").write_text("# changed")
    assert installed() == [".[site]"]


def test_a_failed_install_stops_the_run_and_is_tried_again(machine):
    machine.program(machine.python, "exit 1")
    for _ in range(2):
        assert "Installing the Python packages failed" in machine.run().stderr
        assert machine.calls("sine-requie") == []


@pytest.mark.parametrize(
    ("command", "call"),
    [
        ("test", "pytest --numprocesses=auto"),
        ("quick", "pytest --numprocesses=auto --ignore=tests/browser -m not slow"),
        ("bench", "tests.benchmarks"),
    ],
)
def test_tests_and_benchmarks_get_their_arguments_and_give_their_status(machine, command, call):
    machine.program(machine.python, '[ "$2" = pip ] || { pwd; exit 3; }')
    result = machine.run(command, "-k", "torre")
    assert machine.calls()[-1] == f"python -m {call} -k torre"
    assert (result.returncode, result.stdout.splitlines()[-1]) == (3, str(machine.checkout))


def test_lint_runs_every_check_and_fails_if_one_does(machine):
    assert machine.run("lint").returncode == 0
    machine.program(machine.python.with_name("ruff"), '[ "$1" != check ]')
    assert machine.run("lint").returncode == 1
    assert machine.calls() == ["ruff check", "ruff format --check", "mypy ", "lint-imports "]


def test_the_quick_tests_get_no_browser(machine):
    (machine.root / "bin/chromium").unlink()
    assert machine.run("quick").returncode == 0
    assert machine.calls("chromium") == []


def test_a_missing_node_is_named_before_anything_is_installed(machine):
    (machine.root / "bin/node").unlink()
    assert machine.run().stderr.startswith("run.py: Building the app needs Node.js 26 or newer")
    assert machine.calls() == []


def test_an_old_node_is_named(machine):
    machine.program("bin/node", "echo v24.11.1")
    assert "is v24.11.1" in machine.run().stderr


def test_an_old_python_is_named(machine, monkeypatch):
    launcher = runpy.run_path(machine.checkout / "run.py")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 14, 2))
        with pytest.raises(SystemExit, match=r"Python 3\.15 or newer is needed"):
            launcher["main"](["lint"])


def test_the_tests_are_told_of_the_chosen_chromium_and_find_the_systems_themselves(machine):
    machine.program(machine.python, 'echo "$SINE_REQUIE_CHROMIUM"')
    machine.program("opt/chrome")
    assert machine.run("test").stdout.splitlines()[-1] == ""
    assert machine.calls("playwright") == []
    chosen = machine.run("test", SINE_REQUIE_CHROMIUM="opt/chrome")
    assert chosen.stdout.splitlines()[-1] == str(machine.root / "opt/chrome")
    assert machine.calls("install") == []


def test_a_chosen_chromium_that_is_missing_is_named(machine):
    assert "names /no/chrome" in machine.run("test", SINE_REQUIE_CHROMIUM="/no/chrome").stderr


def test_a_missing_chromium_is_fetched_and_a_failure_says_what_to_do(machine):
    (machine.root / "bin/chromium").unlink()
    machine.run("test")
    assert machine.calls()[-2] == "python -m playwright install chromium"
    machine.program(machine.python, "exit 1")
    assert "Install Chromium, or set SINE_REQUIE_CHROMIUM" in machine.run("test").stderr


def test_root_on_debian_gets_chromium_from_apt(machine, monkeypatch):
    (machine.root / "bin/chromium").unlink()
    machine.program("bin/apt-get")
    monkeypatch.setenv("PATH", str(machine.root / "bin"))
    monkeypatch.delenv("SINE_REQUIE_CHROMIUM", raising=False)
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setattr("os.geteuid", lambda: 0)
    monkeypatch.setattr("platform.freedesktop_os_release", lambda: {"ID": "debian"})
    runpy.run_path(machine.checkout / "run.py")["provide_chromium"]()
    assert machine.calls() == ["apt-get update -qq", "apt-get install -qq -y chromium"]
