import os
import socket
import threading
from http.client import HTTPConnection

import pytest

from pwa.server import make_server
from tests.build.hosting import FILES, client, write_site


@pytest.fixture
def site(tmp_path):
    return write_site(tmp_path / "site")


@pytest.fixture
def http(site):
    server = make_server(site)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        with client(port) as http:
            yield http
        server.should_exit = True
        thread.join()


@pytest.mark.parametrize(
    ("path", "name", "media_type"),
    [
        ("/", "index.html", "text/html; charset=utf-8"),
        ("/main.js?v=2", "main.js", "text/javascript; charset=utf-8"),
        ("/pyodide/pyodide.mjs", "pyodide/pyodide.mjs", "text/javascript; charset=utf-8"),
        ("/pyodide/pyodide.wasm", "pyodide/pyodide.wasm", "application/wasm"),
        ("/icons/citt%C3%A0%20morta.png", "icons/città morta.png", "image/png"),
    ],
)
def test_a_file_comes_with_its_media_type(http, path, name, media_type):
    response = http.get(path)
    assert (response.content, response.headers["content-type"]) == (FILES[name], media_type)


def test_the_index_is_served_though_it_cannot_list_itself(http):
    assert http.get("/site.json").json()["app"] == "sine-requie"


@pytest.mark.parametrize(
    ("accepted", "coding"),
    [
        ("gzip, deflate, br, zstd", "br"),
        ("gzip, deflate", "gzip"),
        ("br;q=0, GZIP; q=0.5", "gzip"),
        ("br; q=0.000, gzip;q=0", None),
        ("zstd", None),
        ("", None),
    ],
)
def test_the_smallest_accepted_copy_is_sent(http, accepted, coding):
    response = http.get("/main.js", headers={"accept-encoding": accepted})
    assert response.headers.get("content-encoding") == coding
    assert response.headers["vary"] == "Accept-Encoding"
    assert response.content == FILES["main.js"]


def test_gzip_is_sent_when_there_is_no_brotli_copy(http, site):
    (site / "main.js.br").unlink()
    response = http.get("/main.js", headers={"accept-encoding": "br, gzip"})
    assert response.headers["content-encoding"] == "gzip"


def test_an_unchanged_file_is_not_sent_again(http):
    first = http.get("/main.js")
    again = http.get("/main.js", headers={"if-none-match": f'"other", W/{first.headers["etag"]}'})
    assert (again.status_code, again.content) == (304, b"")
    assert first.headers["cache-control"] == again.headers["cache-control"] == "no-cache"


def test_each_coding_has_its_own_etag(http):
    responses = [http.get("/main.js", headers={"accept-encoding": c}) for c in ("br", "gzip", "")]
    assert len({response.headers["etag"] for response in responses}) == 3


def test_a_rebuilt_file_is_sent_even_with_the_same_size_and_date(http, site):
    plain = {"accept-encoding": ""}
    old = http.get("/main.js", headers=plain).headers
    stat = (site / "main.js").stat()
    write_site(site, FILES | {"main.js": b"begin()"})
    os.utime(site / "main.js", ns=(stat.st_atime_ns, stat.st_mtime_ns))
    cached = {"if-none-match": old["etag"], "if-modified-since": old["last-modified"]}
    assert http.get("/main.js", headers=plain | cached).content == b"begin()"


def test_head_gives_the_length_and_no_body(http):
    response = http.head("/main.js", headers={"accept-encoding": ""})
    assert (response.headers["content-length"], response.content) == ("7", b"")


@pytest.mark.parametrize(
    "path",
    ["/notes.txt", "/../notes.txt", "/%2e%2e/notes.txt", "/pyodide/", "/main.js.gz", "/%00"],
)
def test_only_listed_files_are_served(http, site, path):
    (site / "notes.txt").write_text("private")
    (site.parent / "notes.txt").write_text("private")
    # Unlike httpx, this client sends dot segments as they are.
    connection = HTTPConnection(http.base_url.host, http.base_url.port)
    connection.request("GET", path)
    assert connection.getresponse().status == 404
    connection.close()


def test_nothing_can_be_uploaded(http):
    assert http.put("/main.js", content=b"stop()").status_code == 405


def test_a_half_rebuilt_site_gives_errors_and_then_recovers(http, site):
    (site / "main.js").unlink()
    assert http.get("/main.js").status_code == 404
    (site / "site.json").unlink()
    assert http.get("/").status_code == 503
    write_site(site)
    assert http.get("/main.js").status_code == 200
