"""The packer, run on small apps."""

import gettext
import gzip
import io
import json
import shutil
from hashlib import sha256
from unittest.mock import patch

import brotli
import pytest

from pwa import files, runtime
from pwa.archives import ARCHIVES, SPREADSHEETS, python_archives
from pwa.catalogs import compile_catalogs
from pwa.files import PackError, read_tree, unzipped
from pwa.pack import build_site
from pwa.runtime import NOTICES, RENDERERS
from pwa.site_index import Site

pytestmark = pytest.mark.slow

GZIP = ["gzip"]
"""Brotli is slow, so only the real site has it."""
MAIN = '''
"""A docstring that no player needs."""

def start(page, device):
    import colorsys
    from xml.dom import minidom
'''
CATALOG = """
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

msgid "Volontà"
msgstr "Will"
"""


def write_app(folder, main):
    (folder / "app" / "locale").mkdir(parents=True)
    (folder / "app" / "runtime").mkdir()
    (folder / "app" / "runtime" / "main.py").write_text(main, encoding="utf-8")
    (folder / "app" / "locale" / "en.po").write_text(CATALOG, encoding="utf-8")
    return folder / "app"


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    return write_app(tmp_path_factory.mktemp("sources"), MAIN)


@pytest.fixture(scope="module")
def site(tmp_path_factory, app):
    return build_site(tmp_path_factory.mktemp("site"), app, GZIP)


@pytest.fixture(scope="module")
def real_site(tmp_path_factory):
    """With a quick Brotli, whose files are larger than those that are shipped."""
    with patch("pwa.publish.BROTLI_QUALITY", 5):
        return build_site(tmp_path_factory.mktemp("real"))


def archive(site, name):
    return unzipped((site / "python" / f"{name}.bin").read_bytes())


def test_the_index_lists_every_file_with_its_hash(real_site):
    content = read_tree(real_site)
    assert sorted(Site.read(real_site).names()) == sorted(content)
    for name, digest in json.loads(content["site.json"])["files"].items():
        assert sha256(content[name]).hexdigest() == digest


def test_compressed_copies_hold_the_same_bytes(real_site):
    for name in ["index.html", "main.dart.wasm", *ARCHIVES]:
        content = (real_site / name).read_bytes()
        assert gzip.decompress((real_site / f"{name}.gz").read_bytes()) == content
        assert brotli.decompress((real_site / f"{name}.br").read_bytes()) == content


def test_only_the_codings_asked_for_are_made(site):
    assert Site.read(site).compressed("index.html") == {"gzip": "index.html.gz"}


def test_a_second_build_touches_nothing(site, app):
    def dates():
        return {path: path.stat().st_mtime_ns for path in site.rglob("*")}

    before = dates()
    build_site(site, app, GZIP)
    assert dates() == before


def test_the_bytecode_does_not_depend_on_the_cache_or_the_folder(site, tmp_path, monkeypatch):
    app = write_app(tmp_path, MAIN)
    compile_catalogs(app / "locale")
    monkeypatch.setattr(files, "CACHE", tmp_path / "cache")
    built = {name: (site / name).read_bytes() for name in [*ARCHIVES, SPREADSHEETS]}
    assert python_archives(app) == built


def test_a_file_that_is_no_longer_built_is_removed(site, app, tmp_path):
    out = shutil.copytree(site, tmp_path / "site")
    index = json.loads((out / "site.json").read_text())
    index["files"]["old.js"] = ""
    (out / "site.json").write_text(json.dumps(index))
    (out / "old.js").touch()
    (out / "old.js.gz").touch()
    assert read_tree(build_site(out, app, GZIP)) == read_tree(site)


def test_a_folder_that_holds_something_else_is_refused(app, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(PackError, match="holds something other"):
        build_site(tmp_path, app, GZIP)
    assert read_tree(tmp_path) == {"index.html": b"mine"}


def test_imports_inside_functions_are_shipped_and_unused_modules_are_not(site):
    shipped = archive(site, "stdlib")
    assert {"colorsys.pyc", "xml/__init__.pyc", "xml/dom/minidom.pyc"} <= shipped.keys()
    assert not {"wave.pyc", "unittest/__init__.pyc"} & shipped.keys()


def test_the_app_is_shipped_as_bytecode_with_its_translations(site):
    shipped = archive(site, "app")
    assert not [name for name in shipped if name.endswith((".py", ".po"))]
    assert b"no player needs" not in shipped["app/runtime/main.pyc"]
    english = gettext.GNUTranslations(io.BytesIO(shipped["app/locale/en.mo"]))
    assert english.gettext("Volontà") == "Will"


@pytest.mark.parametrize(
    ("main", "complaint"),
    [
        ("def late():\n    import babel", "app.runtime.main imports babel"),
        ("def late():\n    from urllib import request", "app.runtime.main imports urllib.request"),
        ("import smtplib", "smtplib imports email"),
        ("def broken(:", 'File "app/runtime/main.py", line 1'),
    ],
)
def test_code_that_could_not_run_fails_the_build(tmp_path, main, complaint):
    with pytest.raises(PackError, match=complaint):
        python_archives(write_app(tmp_path, main))


def test_a_change_in_flets_bootstrap_fails_the_build(tmp_path, monkeypatch):
    (tmp_path / "flutter_bootstrap.js").write_text("_flutter.loader.load();")
    monkeypatch.setattr(runtime, "FLET_WEB", tmp_path)
    with pytest.raises(PackError, match="buildConfig"):
        runtime.flutter_builds()


@pytest.mark.parametrize(
    ("renderer", "suffix", "megabytes"),
    [("skwasm", ".gz", 11.5), ("skwasm", ".br", 10.5), ("canvaskit", ".br", 11.6)],
)
def test_the_download_stays_within_its_budget(real_site, renderer, suffix, megabytes):
    others = [name for key, names in RENDERERS.items() if key != renderer for name in names]
    names = Site.read(real_site).digests.keys() - {*others, NOTICES, "site.json"}
    copies = [(real_site / f"{name}{suffix}", real_site / name) for name in names]
    size = sum((packed if packed.exists() else plain).stat().st_size for packed, plain in copies)
    assert size <= megabytes * 1e6
