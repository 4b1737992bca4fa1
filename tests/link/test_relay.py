import json
import secrets
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from pwa import relay
from pwa.relay import Closing, table_key
from tests.build.hosting import write_site
from tests.link.serving import Server

WAIT = 30


class Clients:
    def __init__(self, server, stack):
        self.server = server
        self._stack = stack

    def connect(self, greeting=None, **options):
        options.setdefault("origin", self.server.url.rstrip("/"))
        address = f"ws://127.0.0.1:{self.server.port}/link"
        client = self._stack.enter_context(connect(address, proxy=None, close_timeout=1, **options))
        if greeting is not None:
            client.send(greeting)
        return client

    def host(self, secret):
        host = self.connect(f"host {secret}")
        assert json.loads(host.recv(WAIT)) == [self.server.url]
        return host

    def guest(self, host, secret):
        """A guest, and the name by which its host knows it."""
        guest = self.connect(f"guest {table_key(secret)}")
        guest.send("ciao")
        name, text = host.recv(WAIT).split()
        assert text == "ciao"
        return guest, name

    def table(self):
        secret = secrets.token_hex(16)
        host = self.host(secret)
        return secret, host, *self.guest(host, secret)


@pytest.fixture
def clients(tmp_path):
    server = Server(write_site(tmp_path)).start()
    with ExitStack() as stack:
        stack.callback(server.stop)
        yield Clients(server, stack)


def closing(client):
    """The code with which the relay ends this connection."""
    try:
        for _ in range(1000):
            client.recv(WAIT)
    except ConnectionClosed as closed:
        return closed.rcvd.code
    return None


def test_a_message_reaches_only_the_guest_that_it_names(clients):
    secret, host, first, first_name = clients.table()
    second, second_name = clients.guest(host, secret)
    host.send(f"{second_name} per te")
    host.send(f"{first_name} è tuo")
    assert (first.recv(WAIT), second.recv(WAIT)) == ("è tuo", "per te")


def test_a_host_cannot_reach_another_tables_guest(clients):
    _, host, guest, name = clients.table()
    _, stranger, _, _ = clients.table()
    for message in (f"{name} intruso", name, ""):
        stranger.send(message)
    assert stranger.recv(WAIT) == ""
    host.send(f"{name} tuo")
    assert guest.recv(WAIT) == "tuo"


def test_the_key_does_not_make_a_guest_the_host(clients):
    secret, host, guest, name = clients.table()
    clients.host(table_key(secret))
    guest.send("ancora")
    assert host.recv(WAIT) == f"{name} ancora"


def test_a_wrong_key_finds_no_table(clients):
    clients.table()
    assert closing(clients.connect(f"guest {'0' * 32}")) == Closing.NO_TABLE


def test_a_returning_host_replaces_its_dead_connection(clients):
    secret, old, guest, _ = clients.table()
    new = clients.host(secret)
    assert (closing(old), closing(guest)) == (Closing.REPLACED, Closing.NO_TABLE)
    clients.guest(new, secret)


def test_each_side_learns_that_the_other_has_gone(clients):
    secret, host, guest, name = clients.table()
    guest.close()
    assert host.recv(WAIT) == name
    guest, name = clients.guest(host, secret)
    host.send(name)
    assert closing(guest) == Closing.DONE


@pytest.mark.parametrize("origin", [None, "null", "http://127.0.0.1:1", "http://["])
def test_a_page_from_elsewhere_is_refused(clients, origin):
    with pytest.raises(InvalidStatus, match="403"):
        clients.connect(origin=origin)


def test_a_page_from_the_proxy_in_front_is_let_in(clients):
    forwarded = {"x-forwarded-host": "tavolo.test"}
    host = clients.connect(
        f"host {'a' * 32}", origin="https://tavolo.test", additional_headers=forwarded
    )
    assert json.loads(host.recv(WAIT)) == [clients.server.url]


@pytest.mark.parametrize("greeting", ["", "host short", b"host", f"owner {'a' * 32}", None])
def test_a_wrong_or_missing_greeting_is_refused(clients, monkeypatch, greeting):
    monkeypatch.setattr(relay, "GREETING_SECONDS", 0.2 if greeting is None else WAIT)
    assert closing(clients.connect(greeting)) == Closing.MALFORMED


@pytest.mark.parametrize(
    ("messages", "code"),
    [
        (["x" * (relay.GUEST.size + 1)], Closing.TOO_BIG),
        (["x" * (relay.HOST.size + 1)], Closing.TOO_BIG),
        (["x"] * 10 * relay.GUEST.rate, Closing.TOO_FAST),
    ],
    ids=["big", "huge", "fast"],
)
def test_a_guest_past_a_limit_is_dropped_and_harms_nobody(clients, messages, code):
    secret, host, other, name = clients.table()
    guest, _ = clients.guest(host, secret)
    try:
        for message in messages:
            guest.send(message)
    except ConnectionClosed:
        pass
    assert closing(guest) == code
    host.send(f"{name} avanti")
    assert other.recv(WAIT) == "avanti"


def test_a_table_takes_no_more_guests_than_its_limit(clients, monkeypatch):
    monkeypatch.setattr(relay, "MAX_GUESTS", 1)
    secret, *_ = clients.table()
    assert closing(clients.connect(f"guest {table_key(secret)}")) == Closing.FULL
    clients.table()


@pytest.mark.parametrize("limit", ["MAX_CONNECTIONS", "MAX_PER_ADDRESS"])
def test_connections_past_the_limit_are_refused(clients, monkeypatch, limit):
    monkeypatch.setattr(relay, limit, 2)
    _, host, guest, name = clients.table()
    with pytest.raises(InvalidStatus, match="403"):
        clients.connect()
    guest.send("ancora")
    assert host.recv(WAIT) == f"{name} ancora"


def test_a_guest_with_too_much_waiting_for_it_is_dropped(clients, monkeypatch):
    _, host, guest, name = clients.table()
    monkeypatch.setattr(relay, "MAX_BACKLOG", 100)
    host.send(f"{name} {'x' * 100}")
    assert closing(guest) == Closing.TOO_FAST
    assert host.recv(WAIT) == name
