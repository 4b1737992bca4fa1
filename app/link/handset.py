"""A phone's end of either carrier: one line to the table, replaced when it dies."""

from dataclasses import replace
from typing import Protocol

from app.link.invitations import Handshake
from app.link.wire import SILENCE, Clock, News, Wire


class Listener(Protocol):
    def connected(self) -> None: ...
    def heard(self, text: str) -> None: ...


class Handset:
    def __init__(self, wire: Wire, clock: Clock, listener: Listener, key: str) -> None:
        self._wire, self._clock, self._listener, self._key = wire, clock, listener, key
        self.relayed = False
        self.line = ""
        """The open line."""
        self._opening = ""
        self._active_at = 0.0
        self._offer: Handshake | None = None
        self.answer: Handshake | None = None
        """What the table has to scan for the direct line that is opening."""
        self.impossible = False
        """This browser could not answer."""

    @property
    def is_answering(self) -> bool:
        return self._offer is not None

    def dial(self) -> None:
        """Reach the table through the server, from now on."""
        self.hang_up()
        self.relayed, self._opening, self._active_at = True, self._wire.dial(), self._clock()

    def take(self, offer: Handshake) -> None:
        """Answer an offer. A direct line that is only silent is kept until the new one opens."""
        if offer != self._offer:
            self._stop_opening()
            self.relayed = self.impossible = False
            self._offer, self._opening = offer, self._wire.answer(offer.contact)

    def send(self, text: str) -> None:
        if self.line:
            self._wire.send(self.line, text)

    def tick(self) -> None:
        idle = not (self.line or self._opening)
        if self.relayed and (idle or self._clock() - self._active_at > SILENCE):
            self.dial()

    def hear(self, news: News) -> None:
        if news.kind == "woke":
            # After a sleep, a dead socket may still call itself open.
            if self.relayed:
                self.dial()
        elif news.line == self._opening:
            self._hear_opening(news)
        elif news.line == self.line and news.kind == "heard":
            self._active_at = self._clock()
            self._listener.heard(news.text)
        elif news.line == self.line and news.kind == "closed":
            self.line = ""

    def _hear_opening(self, news: News) -> None:
        if news.contact and self._offer:
            self.answer = replace(self._offer, contact=news.contact, is_answer=True)
        elif news.kind == "closed":
            self.impossible = not self.relayed and self.answer is None
            self._stop_opening()
        elif news.kind == "opened":
            self._wire.close(self.line)
            self.line, self._opening, self._active_at = self._opening, "", self._clock()
            self._stop_opening()
            if self.relayed:
                self.send(f"guest {self._key}")
            self._listener.connected()

    def _stop_opening(self) -> None:
        self._wire.close(self._opening)
        self._opening, self._offer, self.answer = "", None, None

    def hang_up(self) -> None:
        self._stop_opening()
        self._wire.close(self.line)
        self.line = ""
