"""Builds the first released site from the repository's history, with its own packer."""

import io
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from pwa.files import CACHE, ROOT, cached, read_tree, zipped
from pwa.npm import LOCK, node_modules
from tests.browser.needs import cannot_run

COMMIT = "d0b2ef5"
# No test asks for the compressed copies, and they take the longest.
_PACK = "from pwa import pack, publish; publish._compressed = lambda files: {}; pack.build_site()"


def require_history():
    try:
        _git("cat-file", "-e", COMMIT)
    except OSError, subprocess.CalledProcessError:
        cannot_run(f"The first release is commit {COMMIT}, which git lacks.")


def check_out(folder):
    require_history()
    _unzip(_git("archive", "--format=zip", COMMIT), folder)


def build_released(out):
    _unzip(cached("released", {"commit": COMMIT.encode()}, _pack), out)


def _pack():
    with TemporaryDirectory() as folder:
        check_out(folder)
        build = Path(folder, "build")
        CACHE.mkdir(exist_ok=True)
        (build / CACHE.name).symlink_to(CACHE)
        if _packages(build / LOCK.name) == _packages(LOCK):
            # With another lock file, its packer would replace this checkout's packages.
            shutil.copy(LOCK, build)
            (build / "node_modules").symlink_to(node_modules())
        environment = os.environ | {"PYTHONPATH": os.pathsep.join([folder, str(build)])}
        subprocess.run([sys.executable, "-c", _PACK], cwd=folder, env=environment, check=True)
        return zipped(read_tree(build / "web"))


def _packages(lock):
    return json.loads(lock.read_bytes())["packages"] | {"": None}


def _git(*arguments):
    return subprocess.check_output(["git", *arguments], cwd=ROOT, stderr=subprocess.PIPE)


def _unzip(content, folder):
    with ZipFile(io.BytesIO(content)) as archive:
        archive.extractall(folder)
