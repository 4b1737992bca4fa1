import io
import socket
import threading
import webbrowser
from contextlib import contextmanager
from unittest.mock import Mock

import ifaddr
import pytest
import segno

from pwa import cli
from pwa.files import PackError
from pwa.npm import NodeError
from pwa.server import make_server
from tests.build.hosting import FILES, client, contents, free_port, wait_until, write_site


@pytest.fixture(autouse=True)
def site(tmp_path, monkeypatch):
    monkeypatch.setattr(cli, "BUNDLED_SITE", write_site(tmp_path / "site"))
    return cli.BUNDLED_SITE


@pytest.fixture(autouse=True)
def opened(monkeypatch):
    urls = []
    monkeypatch.setattr(webbrowser, "open", urls.append)
    return urls


@pytest.fixture
def port(monkeypatch):
    """The default port, moved out of the way of a real server on this computer."""
    monkeypatch.setattr(cli, "PORT", free_port())
    return cli.PORT


@pytest.fixture
def running(site, monkeypatch):
    """Runs the command for the length of a `with`, and gives the address that it is bound to."""

    @contextmanager
    def run(*arguments):
        server = make_server(site)
        monkeypatch.setattr(cli, "make_server", {site: server}.get)
        thread = threading.Thread(target=cli.main, args=[arguments])
        thread.start()
        try:
            wait_until(lambda: server.started)
            yield server.servers[0].sockets[0].getsockname()
        finally:
            server.should_exit = True
            thread.join()

    return run


def set_interfaces(monkeypatch, **addresses):
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])
        for name, address in addresses.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


def test_the_default_port_never_changes_since_saved_data_belongs_to_it():
    assert cli.PORT == 8622


def test_it_serves_on_loopback_and_opens_the_browser(running, port, opened, capsys):
    with running() as bound, client(port) as http:
        assert bound == ("127.0.0.1", port)
        assert http.get("/").content == FILES["index.html"]
        wait_until(lambda: opened)
    assert opened == [f"http://127.0.0.1:{port}/"]
    assert opened[0] in capsys.readouterr().out


def test_port_and_no_browser_are_obeyed(running, opened):
    port = free_port()
    with running("--port", str(port), "--no-browser") as bound:
        assert bound == ("127.0.0.1", port)
    assert opened == []


def test_it_restarts_at_once_on_the_same_port(running, port):
    with client(port) as http:
        for _ in range(2):
            with running():
                assert http.get("/").status_code == 200


def test_a_busy_port_is_an_error(port, opened):
    with (
        socket.create_server(("127.0.0.1", port)),
        pytest.raises(SystemExit, match=f"Port {port} is in use"),
    ):
        cli.main([])
    assert opened == []


@pytest.mark.parametrize("text", ["0", "65536", "-1", "http"])
def test_an_impossible_port_is_explained(text, capsys):
    with pytest.raises(SystemExit):
        cli.main(["--port", text])
    assert "from 1 to 65535" in capsys.readouterr().err


def test_lan_prints_each_usable_address_with_its_qr_code(running, port, monkeypatch, capsys):
    set_interfaces(
        monkeypatch,
        lo="127.0.0.1",
        unplugged="169.254.3.4",
        six=("2001:db8::1", 0, 0),
        hotspot="192.0.2.7",
        cable="198.51.100.9",
    )
    with running("--lan") as bound, client(port) as http:
        assert bound == ("0.0.0.0", port)
        assert http.get("/").content == FILES["index.html"]
    output = capsys.readouterr().out
    assert output.count("On the network") == 2
    for interface, address in [("hotspot", "192.0.2.7"), ("cable", "198.51.100.9")]:
        url = f"http://{address}:{port}/"
        code = io.StringIO()
        segno.make_qr(url).terminal(code, compact=True)
        assert f"{interface}: {url}\n{code.getvalue()}" in output


def test_lan_without_a_network_says_so(port, monkeypatch):
    set_interfaces(monkeypatch, lo="127.0.0.1")
    with pytest.raises(SystemExit, match="no network"):
        cli.main(["--lan"])


def test_export_writes_the_site(site, tmp_path):
    cli.main(["export", str(tmp_path / "out")])
    assert contents(tmp_path / "out") == contents(site)


@pytest.mark.parametrize("target", ["mine", "mine/notes.txt/below"])
def test_a_failed_export_is_a_message_and_not_a_traceback(tmp_path, target):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "notes.txt").write_text("mine")
    with pytest.raises(SystemExit, match=r"^sine-requie: .*notes\.txt"):
        cli.main(["export", str(tmp_path / target)])


def test_a_checkout_builds_the_site_first(site, tmp_path, monkeypatch):
    monkeypatch.setattr(cli, "BUNDLED_SITE", tmp_path / "absent")
    monkeypatch.setattr(cli, "build_site", lambda: site)
    cli.main(["export", str(tmp_path / "out")])
    assert contents(tmp_path / "out") == contents(site)


@pytest.mark.parametrize("kind", [NodeError, PackError])
def test_a_failed_build_is_a_message_and_not_a_traceback(kind, port, tmp_path, monkeypatch):
    monkeypatch.setattr(cli, "BUNDLED_SITE", tmp_path / "absent")
    monkeypatch.setattr(cli, "build_site", Mock(side_effect=kind("the reason")))
    with pytest.raises(SystemExit, match=r"^sine-requie: the reason$"):
        cli.main([])
