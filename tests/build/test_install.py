"""Builds the real wheel, installs it in an empty environment and uses it outside the checkout."""

import json
import os
import signal
import subprocess
import sys
import sysconfig
import venv
from hashlib import sha256
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.build.hosting import client, free_port

pytestmark = pytest.mark.slow

CHECKOUT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder]
    subprocess.run([*build, CHECKOUT], cwd=folder, check=True)
    [wheel] = folder.glob("*.whl")
    return wheel


@pytest.fixture(scope="module")
def scripts(wheel, tmp_path_factory):
    root = tmp_path_factory.mktemp("environment")
    venv.create(root, with_pip=True)
    scripts = Path(sysconfig.get_path("scripts", "venv", {"base": root}))
    subprocess.run([scripts / "python", "-m", "pip", "install", "--quiet", wheel], check=True)
    return scripts


@pytest.fixture
def start(scripts, tmp_path):
    """Starts the installed command with no Node on the PATH."""

    def start(*arguments):
        return subprocess.Popen(
            [scripts / "sine-requie", *arguments],
            cwd=tmp_path,
            env=os.environ | {"PATH": str(scripts), "PYTHONPATH": ""},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    return start


def test_the_wheel_holds_one_package_and_stays_small(wheel):
    with ZipFile(wheel) as archive:
        folders = {name.split("/")[0] for name in archive.namelist()}
    assert {folder for folder in folders if not folder.endswith(".dist-info")} == {"pwa"}
    assert wheel.stat().st_size < 40_000_000


def test_flet_is_not_installed_with_it(scripts):
    installed = subprocess.check_output([scripts / "python", "-m", "pip", "freeze"], text=True)
    assert "starlette" in installed
    assert "flet" not in installed


def test_it_exports_the_whole_site(start, tmp_path):
    process = start("export", "site")
    assert process.communicate(timeout=120)[0] == "Exported the site to site\n"
    files = json.loads((tmp_path / "site" / "site.json").read_bytes())["files"]
    assert "index.html" in files
    for name, digest in files.items():
        assert sha256((tmp_path / "site" / name).read_bytes()).hexdigest() == digest, name


@pytest.mark.skipif(os.name == "nt", reason="Ctrl+C cannot be sent to one process")
def test_it_serves_every_file_and_stops_quietly_on_ctrl_c(start):
    port = free_port()
    process = start("--no-browser", "--port", str(port))
    try:
        assert f":{port}/" in process.stdout.readline()
        with client(port) as http:
            for name, digest in http.get("/site.json").json()["files"].items():
                response = http.get(f"/{name}")
                assert sha256(response.content).hexdigest() == digest, name
                if name.endswith(".wasm"):
                    assert response.headers["content-encoding"] == "gzip", name
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate(timeout=30)[0]
        assert process.returncode == 0
    finally:
        process.kill()
