import os
from pathlib import Path

import pytest
from filelock import FileLock

from pwa.catalogs import compile_catalogs
from pwa.npm import node_modules

MOST_WORKERS = 6


def pytest_addoption(parser):
    parser.addoption(
        "--made-in", type=Path, help="the `shared_folder` of a run that starts this one"
    )


def pytest_xdist_auto_num_workers():
    """One more than the cores, since a browser test spends part of its time waiting."""
    return min((os.cpu_count() or 1) + 1, MOST_WORKERS)


def pytest_collection_modifyitems(items):
    """The packer's tests fill the cache that the browsers need. The rules' fill the last gaps."""
    order = {"build": -1, "core": 1, "link": 1}
    items.sort(key=lambda item: order.get(item.path.parent.name, 0))


def pytest_sessionstart(session):
    """Make what a fresh checkout lacks, before any workers can race to."""
    if not hasattr(session.config, "workerinput"):
        compile_catalogs()
        if session.config.getoption("numprocesses"):
            node_modules()


@pytest.fixture(scope="session")
def shared_folder(request, tmp_path_factory):
    own, config = tmp_path_factory.getbasetemp(), request.config
    return config.getoption("made_in") or (own.parent if hasattr(config, "workerinput") else own)


@pytest.fixture(scope="session")
def made_once(shared_folder):
    """`made_once(name, make)` is a folder that `make(folder)` fills once for all the workers."""

    def get(name, make):
        folder, done = shared_folder / name, shared_folder / f"{name}.done"
        with FileLock(shared_folder / f"{name}.lock"):
            if not done.exists():
                make(folder)
                done.touch()
        return folder

    return get
