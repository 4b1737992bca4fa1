"""The orders that the page's `link.js` takes and the news that it gives, about named lines."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Literal, NamedTuple

HEARTBEAT = 1.0
"""Seconds between two signs of life."""
SILENCE = 3.5
"""Seconds without one after which the other side is taken to be out of reach."""
PAIRING = 12.0
"""Seconds after which a first connection has failed."""

Clock = Callable[[], float]


@dataclass(frozen=True, slots=True)
class Address:
    host: str
    port: int


@dataclass(frozen=True, slots=True)
class Contact:
    """All that one device needs in order to open a data channel to another."""

    username: str
    password: str
    fingerprint: str
    addresses: tuple[Address, ...] = ()


class News(NamedTuple):
    kind: Literal["opened", "heard", "closed", "gathered", "woke", "invited"]
    """`woke`: the page is back in view or online. `invited`: it was opened at a table's address."""
    line: str = ""
    text: str = ""
    contact: Contact | None = None

    @classmethod
    def read(cls, text: str) -> News:
        news = json.loads(text)
        if contact := news.get("contact"):
            addresses = tuple(Address(**address) for address in contact["addresses"])
            contact = Contact(**contact | {"addresses": addresses})
        return cls(news["is"], news.get("line", ""), news.get("text", ""), contact)


class Wire:
    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self._lines = 0

    def dial(self) -> str:
        """A new line to the relay on the app's own origin."""
        return self._open("dial")

    def offer(self) -> str:
        """A new direct line, whose contact comes as news."""
        return self._open("offer")

    def answer(self, offer: Contact) -> str:
        """A new direct line to the device that made this offer."""
        return self._open("answer", contact=asdict(offer))

    def accept(self, line: str, answer: Contact) -> None:
        self._order("accept", line, contact=asdict(answer))

    def send(self, line: str, text: str) -> None:
        """The text is lost if the line is not open."""
        self._order("send", line, text=text)

    def close(self, line: str) -> None:
        if line:
            self._order("close", line)

    def _open(self, order: str, **details: object) -> str:
        # No name is used twice, so news of an old line is never taken for a new one's.
        self._lines += 1
        line = str(self._lines)
        self._order(order, line, **details)
        return line

    def _order(self, order: str, line: str, **details: object) -> None:
        self._tell(json.dumps({"do": order, "line": line, **details}))
