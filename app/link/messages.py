"""What a phone and the table say to each other, the same on both carriers.

A phone calls at every heartbeat and the table replies; the table also speaks after each change.
Every message says all that its sender knows, so one that is lost or repeated does no harm.
"""

from dataclasses import dataclass, field
from enum import StrEnum

from app.link.invitations import VERSION, VersionError
from app.storage import codec
from app.storage.codec import UnreadableError
from core.commands import Command
from core.fight import Fight, HouseRules
from core.play import Refusal
from core.sheet import Character
from core.veil import Turn

MAX_CALL = 2**16 - 1
MAX_REPLY = 2**18 - 64
"""Bytes. The relay's limits leave room for its own heading."""


@dataclass(frozen=True, slots=True)
class Edit:
    before: Character
    after: Character


@dataclass(frozen=True, slots=True)
class Wish:
    """One of these is set."""

    play: tuple[Command, ...] = ()
    sit: str | None = None
    """The id of a free character, or empty to be a screen for the whole table."""
    claim: str = ""
    """From a seat's own code: the seat moves to this phone."""
    bring: Character | None = None
    edit: Edit | None = None


@dataclass(frozen=True, slots=True)
class Request:
    number: int
    """Rises with each request, so that a repeated one is known."""
    answering: int
    """The revision that was on screen at the tap."""
    wish: Wish


@dataclass(frozen=True, slots=True)
class Call:
    key: str
    secret: str
    revision: int = 0
    """Of the view that the phone has. Revisions count from 1 on each connection."""
    request: Request | None = None
    leaving: bool = False


@dataclass(frozen=True, slots=True)
class View:
    """All that one phone may know."""

    seated: bool = False
    free: tuple[Character, ...] = ()
    """The outlines of those that a phone with no character can choose from."""
    fight: Fight = field(default_factory=lambda: Fight(""))
    order: tuple[Turn, ...] = ()
    awaited: str = ""
    """Whose card or choice the fight is waiting for; empty if the Cartomante's."""
    you: str = ""
    absent: Character | None = None
    """The seat's character, when it is not in this fight."""
    rules: HouseRules = field(default_factory=HouseRules)

    @property
    def sheet(self) -> Character | None:
        who = self.fight.find(self.you)
        return who.sheet if who else self.absent

    @property
    def is_asked(self) -> bool:
        return bool(self.you) and self.awaited == self.you


class Denial(StrEnum):
    LATE = "late"
    FORBIDDEN = "forbidden"
    TAKEN = "taken"
    INVALID = "invalid"


class Ending(StrEnum):
    CLOSED = "closed"
    WRONG_KEY = "wrong_key"


@dataclass(frozen=True, slots=True)
class Reply:
    revision: int = 0
    view: View | None = None
    """Left out when the phone is known to have this revision."""
    spare: str = ""
    answered: int = 0
    """The number of the last request, and below why it was turned down, if it was."""
    denial: Denial | None = None
    refusal: Refusal | None = None
    ending: Ending | None = None


def write(message: Call | Reply) -> str:
    return f"{VERSION} {codec.dumps(message)}"


def read[Message: (Call, Reply)](text: str, kind: type[Message]) -> Message:
    """Raises `VersionError` or `UnreadableError`."""
    if len(text) > (MAX_CALL if kind is Call else MAX_REPLY):
        raise UnreadableError("too long")
    version, _, body = text.partition(" ")
    if not (version.isascii() and version.isdecimal() and len(version) <= 4):
        raise UnreadableError("no version")
    if int(version) != VERSION:
        raise VersionError(int(version))
    return codec.loads(body, kind)
