"""The codes that devices read off each other's screens in order to link."""

import re
import secrets
from dataclasses import dataclass
from hashlib import sha256
from zlib import crc32

from app.link.wire import Address, Contact
from app.model.link import SECRET

VERSION = 1
"""Of the codes and of the messages. Devices link only if theirs are the same."""
MAX_CODE = 600

_ADDRESS = re.compile(rf"(https?://[^#\s]+)#tavolo=({SECRET.pattern})(?:\.({SECRET.pattern}))?")
_VERSIONED = re.compile(r"SRT([0-9]{1,4})[OA],")
# Nothing that passes can add a line to the description that the browser is given.
_DIRECT = re.compile(
    rf"SRT{VERSION}(?P<kind>[OA]),(?P<key>{SECRET.pattern}),(?P<ticket>[0-9a-f]{{8}}),"
    r"(?P<username>[A-Za-z0-9+/]{4,64}),(?P<password>[A-Za-z0-9+/]{22,64}),"
    r"(?P<fingerprint>[0-9a-f]{64})(?P<addresses>(?:,[A-Za-z0-9.:-]{2,64}_[0-9]{1,5}){0,4})"
)


class NotAnInvitationError(ValueError):
    """The text is no code of a live table, or is damaged."""


class VersionError(ValueError):
    """The other device speaks another version."""

    def __init__(self, version: int) -> None:
        super().__init__(version)
        self.is_newer = version > VERSION


def new_secret() -> str:
    return secrets.token_hex(16)


def table_key(secret: str) -> str:
    """What a phone needs in order to join. The relay works it out in the same way."""
    return sha256(secret.encode()).hexdigest()[:32]


def seat_claim(secret: str) -> str:
    """It works once, since the seat then has its new phone's secret."""
    return table_key(f"seat {secret}")


@dataclass(frozen=True, slots=True)
class Directions:
    """The way to a table through its server."""

    address: str
    key: str
    claim: str = ""
    """Hands over a seat, to a phone that does not have its secret."""

    def __str__(self) -> str:
        return f"{self.address}#tavolo={self.key}{'.' if self.claim else ''}{self.claim}"


@dataclass(frozen=True, slots=True)
class Handshake:
    """The table's offer of a direct line, or a phone's answer to it."""

    key: str
    ticket: str
    """Tells the offer from the table's others."""
    contact: Contact
    is_answer: bool = False

    def __str__(self) -> str:
        contact = self.contact
        fields = [
            f"SRT{VERSION}{'A' if self.is_answer else 'O'}",
            *(self.key, self.ticket, contact.username, contact.password, contact.fingerprint),
            *(f"{address.host}_{address.port}" for address in contact.addresses),
        ]
        body = ",".join(fields)
        return f"{body},{_checksum(body)}"


def _checksum(body: str) -> str:
    return f"{crc32(body.encode(errors='replace')):08x}"


def read(text: str) -> Directions | Handshake:
    """Raises `NotAnInvitationError` or `VersionError`."""
    if len(text) > MAX_CODE:
        raise NotAnInvitationError
    text = "".join(text.split())
    if found := _ADDRESS.fullmatch(text):
        return Directions(found[1], found[2], found[3] or "")
    if (found := _VERSIONED.match(text)) and int(found[1]) != VERSION:
        raise VersionError(int(found[1]))
    body, _, checksum = text.rpartition(",")
    found = _DIRECT.fullmatch(body)
    if found is None or checksum != _checksum(body):
        raise NotAnInvitationError
    pairs = (address.split("_") for address in found["addresses"].split(",")[1:])
    addresses = tuple(Address(host, int(port)) for host, port in pairs)
    contact = Contact(found["username"], found["password"], found["fingerprint"], addresses)
    return Handshake(found["key"], found["ticket"], contact, found["kind"] == "A")
