"""This device's part in a live table: its host, one of its guests, or neither."""

from collections.abc import Callable
from dataclasses import replace
from ipaddress import ip_address
from urllib.parse import urlsplit

from app.game import table as seating
from app.game import ticket as tickets
from app.game.game import Game
from app.link.guest import Guest
from app.link.host import Host
from app.link.invitations import Directions, Handshake, new_secret
from app.link.state import Hosting, Pairing, Sitting
from app.link.switchboard import RelayState
from app.link.wire import Clock, News, Wire
from app.model.link import Table, Ticket


class Link:
    def __init__(self, game: Game, tell: Callable[[str], None], clock: Clock, address: str) -> None:
        self._game, self._wire, self._clock, self._address = game, Wire(tell), clock, address
        self.host: Host | None = None
        self.guest: Guest | None = None
        self.alone = False
        if table := game.saved.table:
            self.host = Host(game, table, self._wire, clock)
        elif ticket := game.saved.ticket:
            self.guest = Guest(game, ticket, self._wire, clock)

    def open_table(self) -> Host:
        if self.host is None:
            self.end()
            table = Table(new_secret())
            seating.keep(self._game, table)
            self.host = Host(self._game, table, self._wire, self._clock)
        return self.host

    def join(self, invitation: Directions | Handshake) -> None:
        """Coming back to the same table keeps the seat."""
        relayed = isinstance(invitation, Directions)
        ticket = self._game.saved.ticket
        if self.guest is None or ticket is None or ticket.key != invitation.key:
            self.end()
            ticket = Ticket(invitation.key, new_secret())
            self.guest = Guest(self._game, ticket, self._wire, self._clock)
        tickets.keep(self._game, replace(ticket, relayed=relayed))
        self.alone = False
        if isinstance(invitation, Directions):
            self.guest.claim = invitation.claim
            self.guest.dial()
        else:
            self.guest.take(invitation)

    def end(self) -> None:
        """Close the table, or leave it."""
        seating.keep(self._game, None)
        tickets.keep(self._game, None)
        if self.host:
            self.host.close()
        if self.guest:
            self.guest.leave()
        self.host, self.guest, self.alone = None, None, False

    def hang_up(self) -> None:
        """Fall silent and change nothing, since another window has taken over."""
        if self.host:
            self.host.lines.hang_up()
        if self.guest:
            self.guest.handset.hang_up()
        self.host = self.guest = None

    def hear(self, news: News) -> None:
        if self.host:
            self.host.lines.hear(news)
        elif self.guest:
            self.guest.handset.hear(news)
            if news.kind == "woke":
                self.guest.tick()
            self.alone = self.alone and not self.guest.in_touch

    def tick(self) -> None:
        if side := self.host or self.guest:
            side.tick()

    def state(self) -> Hosting | Sitting | None:
        if self.host:
            return self._hosting(self.host)
        return self._sitting(self.guest) if self.guest else None

    def _hosting(self, host: Host) -> Hosting:
        relay, direct = host.lines.relay, host.lines.direct
        addresses = relay.addresses if _is_loopback(self._address) else [self._address]
        pairing = Pairing.FAILED if direct.failed else Pairing.IDLE
        if direct.connecting or direct.impossible:
            pairing = Pairing.CONNECTING if direct.connecting else Pairing.IMPOSSIBLE
        return Hosting(
            host.key,
            host.present(),
            relay.state is RelayState.TRYING,
            tuple(addresses) if relay.state in (RelayState.UP, RelayState.LOST) else (),
            relay.state is RelayState.LOST,
            str(direct.offer() or ""),
            pairing,
            host.mismatch.is_newer if host.mismatch else None,
        )

    def _sitting(self, guest: Guest) -> Sitting:
        handset = guest.handset
        pairing = Pairing.CONNECTING if handset.is_answering else Pairing.IDLE
        return Sitting(
            guest.shown,
            guest.in_touch,
            guest.is_starting,
            guest.is_overdue,
            handset.relayed,
            str(handset.answer or ""),
            Pairing.IMPOSSIBLE if handset.impossible else pairing,
            guest.mismatch.is_newer if guest.mismatch else None,
            self.alone,
        )


def _is_loopback(address: str) -> bool:
    host = urlsplit(address).hostname or "localhost"
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
