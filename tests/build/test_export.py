import errno
import json
import shutil
from pathlib import Path

import pytest

from pwa.export import ExportError, export_site
from tests.build.hosting import contents, write_site


@pytest.fixture
def site(tmp_path):
    return write_site(tmp_path / "site")


@pytest.fixture
def earlier(tmp_path):
    """The export of an older version, which had other files."""
    old = write_site(tmp_path / "old", {"index.html": b"old", "gone/old.js": b"old()"})
    export_site(old, tmp_path / "earlier")
    return tmp_path / "earlier"


def assert_refused(site, target, reason):
    before = contents(target.parent)
    with pytest.raises(ExportError, match=reason):
        export_site(site, target)
    assert contents(target.parent) == before


def test_a_new_folder_gets_the_site_and_no_stray_file(site, tmp_path):
    expected = contents(site)
    (site / "stray.txt").write_text("not listed")
    export_site(site, tmp_path / "www" / "app")
    assert contents(tmp_path / "www" / "app") == expected


def test_the_current_folder_will_do_when_empty(site, tmp_path, monkeypatch):
    (tmp_path / "empty").mkdir()
    monkeypatch.chdir(tmp_path / "empty")
    export_site(site, Path())
    assert contents(Path()) == contents(site)


def test_an_earlier_export_is_replaced_whole(site, earlier):
    export_site(site, earlier)
    assert contents(earlier) == contents(site)


def test_an_earlier_export_that_lost_a_file_is_replaced(site, earlier):
    (earlier / "index.html").unlink()
    export_site(site, earlier)
    assert contents(earlier) == contents(site)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("index.html", "my page"),
        (".hidden", ""),
        ("site.json", "not JSON"),
        ("site.json", "[]"),
        ("site.json", '{"app": "another", "files": {}}'),
        ("site.json", '{"app": "sine-requie"}'),
    ],
)
def test_a_folder_holding_something_else_is_refused(site, tmp_path, name, text):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / name).write_text(text)
    assert_refused(site, tmp_path / "mine", name)


@pytest.mark.parametrize("name", ["CNAME", "gone/notes.txt", "notes.gz", "index.html"])
def test_an_export_with_an_added_or_edited_file_is_refused(site, earlier, name):
    (earlier / name).write_text("mine")
    assert_refused(site, earlier, Path(name).name)


def test_an_export_with_an_added_folder_is_refused(site, earlier):
    (earlier / "photos").mkdir()
    assert_refused(site, earlier, "photos")


def test_an_export_with_a_link_in_place_of_a_folder_is_refused(site, earlier, tmp_path):
    (earlier / "gone").rename(tmp_path / "moved")
    (earlier / "gone").symlink_to(tmp_path / "moved")
    assert_refused(site, earlier, "gone")


def test_an_index_cannot_have_files_outside_its_folder_deleted(site, earlier, tmp_path):
    (tmp_path / "mine.txt").write_text("mine")
    index = json.loads((earlier / "site.json").read_text())
    index["files"]["../mine.txt"] = ""
    (earlier / "site.json").write_text(json.dumps(index))
    export_site(site, earlier)
    assert (tmp_path / "mine.txt").read_text() == "mine"


def test_a_file_is_refused(site, tmp_path):
    (tmp_path / "mine.txt").write_text("mine")
    assert_refused(site, tmp_path / "mine.txt", "not a folder")


@pytest.mark.parametrize("inside", ["", "copy"])
def test_the_built_site_is_refused(site, inside):
    assert_refused(site, site / inside, "part of the built site")


def test_a_full_disk_leaves_the_earlier_export_whole(site, earlier, monkeypatch):
    def copy_until_full(source, copy):
        copy.write_bytes(b"part")
        raise OSError(errno.ENOSPC, "No space left on device")

    before = contents(earlier)
    monkeypatch.setattr(shutil, "copyfile", copy_until_full)
    with pytest.raises(OSError, match="No space"):
        export_site(site, earlier)
    assert contents(earlier) == before
