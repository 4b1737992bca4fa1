"""The table's end of both carriers: it turns lines into the phones at their other ends."""

import json
import secrets
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, Protocol

from app.link.invitations import Handshake, table_key
from app.link.wire import PAIRING, SILENCE, Clock, News, Wire


class Peer(NamedTuple):
    """One connection of one phone."""

    line: str
    guest: str = ""
    """The relay's name for it. A direct line has only one phone, and no name."""


class Listener(Protocol):
    def heard(self, peer: Peer, text: str) -> None: ...
    def gone(self, peer: Peer) -> None: ...


class RelayState(Enum):
    TRYING = auto()
    UP = auto()
    LOST = auto()
    ABSENT = auto()
    """The app's origin has never answered as a relay."""


class RelayEnd:
    """The one line to the server, dialled again whenever it falls silent."""

    def __init__(
        self, wire: Wire, clock: Clock, listener: Listener, secret: str, *, known: bool
    ) -> None:
        self._wire, self._clock, self._listener, self._secret = wire, clock, listener, secret
        self.state = RelayState.LOST if known else RelayState.TRYING
        self.addresses: list[str] = []
        """Where the server says that phones can reach it."""
        self.line = ""
        self._guests: set[str] = set()
        self._dismissed: set[str] = set()
        """What these guests had already sent is ignored."""
        self._heard_at = 0.0
        self.dial()

    def dial(self) -> None:
        self.hang_up()
        self.line, self._heard_at = self._wire.dial(), self._clock()

    def hang_up(self) -> None:
        self._wire.close(self.line)
        for guest in self._guests:
            self._listener.gone(Peer(self.line, guest))
        self.line, self._guests, self._dismissed = "", set(), set()
        if self.state is RelayState.UP:
            self.state = RelayState.LOST

    def tick(self) -> None:
        if self.line and self._clock() - self._heard_at > SILENCE:
            self._fail()
        if self.state is RelayState.UP:
            self._wire.send(self.line, "")
        elif self.state is RelayState.LOST and not self.line:
            self.dial()

    def hear(self, news: News) -> None:
        self._heard_at = self._clock()
        if news.kind == "opened":
            self._wire.send(self.line, f"host {self._secret}")
        elif news.kind == "closed":
            self._fail()
        elif self.state is not RelayState.UP:
            self._greeted(news.text)
        elif news.text:
            guest, _, text = news.text.partition(" ")
            if not text:
                self._guests.discard(guest)
                self._dismissed.discard(guest)
                self._listener.gone(Peer(self.line, guest))
            elif guest not in self._dismissed:
                self._guests.add(guest)
                self._listener.heard(Peer(self.line, guest), text)

    def dismiss(self, guest: str) -> None:
        self._dismissed.add(guest)
        self._wire.send(self.line, guest)

    def _greeted(self, text: str) -> None:
        try:
            self.addresses = [str(address) for address in json.loads(text)]
        except ValueError, TypeError:
            self._fail()
        else:
            self.state = RelayState.UP

    def _fail(self) -> None:
        self.hang_up()
        if self.state is RelayState.TRYING:
            self.state = RelayState.ABSENT


@dataclass(slots=True)
class _Offer:
    line: str
    code: Handshake | None = None


class DirectEnd:
    """The direct lines: one on offer to the next phone, and a spare for each phone that has one."""

    _NEXT = ""

    def __init__(self, wire: Wire, clock: Clock, listener: Listener, key: str) -> None:
        self._wire, self._clock, self._listener, self._key = wire, clock, listener, key
        self._offers: dict[str, _Offer] = {}
        """By the secret of the phone that each is kept for."""
        self._accepted: dict[str, float] = {}
        self._open: set[str] = set()
        self.failed = False
        """The latest answer led to no connection."""
        self.impossible = False
        """This browser could not make an offer."""

    @property
    def connecting(self) -> bool:
        return bool(self._accepted)

    def offer(self, owner: str = _NEXT) -> Handshake | None:
        found = self._offers.get(owner)
        return found.code if found else None

    def prepare(self, owner: str = _NEXT) -> None:
        if owner not in self._offers:
            self._offers[owner] = _Offer(self._wire.offer())

    def withdraw(self, owner: str = _NEXT) -> None:
        if offer := self._offers.pop(owner, None):
            self._wire.close(offer.line)

    def accept(self, answer: Handshake) -> bool:
        """False if it answers no offer that still stands."""
        for owner, offer in self._offers.items():
            if offer.code and (offer.code.key, offer.code.ticket) == (answer.key, answer.ticket):
                del self._offers[owner]
                self._wire.accept(offer.line, answer.contact)
                self._accepted[offer.line], self.failed = self._clock(), False
                if owner == self._NEXT:
                    self.prepare()
                return True
        return False

    def tick(self) -> None:
        for line, since in list(self._accepted.items()):
            if self._clock() - since > PAIRING:
                self.close(line)

    def hear(self, news: News) -> None:
        offered = {offer.line: owner for owner, offer in self._offers.items()}
        if news.contact and news.line in offered:
            code = Handshake(self._key, secrets.token_hex(4), news.contact)
            self._offers[offered[news.line]].code, self.impossible = code, False
        elif news.kind == "closed" and news.line in offered:
            del self._offers[offered[news.line]]
            self.impossible = True
        elif news.kind == "closed":
            self.close(news.line)
        elif self._accepted.pop(news.line, None) is not None or news.line in self._open:
            self._open.add(news.line)
            if news.kind == "heard":
                self._listener.heard(Peer(news.line), news.text)

    def close(self, line: str) -> None:
        self._wire.close(line)
        self._open.discard(line)
        self.failed |= self._accepted.pop(line, None) is not None
        self._listener.gone(Peer(line))

    def hang_up(self) -> None:
        for owner in list(self._offers):
            self.withdraw(owner)
        for line in [*self._accepted, *self._open]:
            self.close(line)


class Switchboard:
    def __init__(
        self, wire: Wire, clock: Clock, listener: Listener, secret: str, *, has_relay: bool
    ) -> None:
        self._wire = wire
        self.relay = RelayEnd(wire, clock, listener, secret, known=has_relay)
        self.direct = DirectEnd(wire, clock, listener, table_key(secret))

    def hear(self, news: News) -> None:
        if news.kind == "woke":
            # After a sleep, a dead socket may still call itself open.
            if self.relay.state is not RelayState.ABSENT:
                self.relay.dial()
        elif news.line == self.relay.line:
            self.relay.hear(news)
        else:
            self.direct.hear(news)

    def tick(self) -> None:
        self.relay.tick()
        self.direct.tick()

    def send(self, peer: Peer, text: str) -> None:
        self._wire.send(peer.line, f"{peer.guest} {text}" if peer.guest else text)

    def drop(self, peer: Peer) -> None:
        if peer.guest:
            self.relay.dismiss(peer.guest)
        else:
            self.direct.close(peer.line)

    def hang_up(self) -> None:
        self.relay.hang_up()
        self.direct.hang_up()
