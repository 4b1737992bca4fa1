"""A parcel as a short text that survives chat apps and fits a QR code."""

import base64
import re
import zlib
from dataclasses import dataclass
from enum import IntEnum, auto
from itertools import islice

from app.i18n import _, mark
from app.model.exchange import Shareable, Versions
from app.model.library import Item, ItemKind, Party
from app.storage import codec, migrations
from app.storage.input_checks import (
    MAX_MEMBERS,
    InputError,
    check_character,
    check_count,
    check_id,
    check_party,
    check_rules,
    check_versions,
)
from app.storage.migrations.driver import MALFORMED
from app.storage.schema import FORMAT
from core.fight import HouseRules
from core.sheet import Character

MAX_TEXT = 4_000_000
MAX_UNPACKED = 8_000_000
FRAME = 900
"""Characters in one QR code: more would be too dense to read off a phone's screen."""

_LENGTH, _CHECKSUM = 3, 4
_HEAD = _LENGTH + 1 + _CHECKSUM
_MAX_STARTS = 50
_START = re.compile(r"SR([0-9]{1,3}):(?=([A-Z0-9]*))")
_FRAME = re.compile(r"SRQ/([0-9A-F]{8})/([0-9]{1,4})/([0-9]{1,4})/(.*)")
_NOISE = re.compile(r"[\s>*_`\"'«»“”‘’=\-\u00ad\u200b-\u200f\u2060\ufeff]+")
# Part of the format: changing one byte of it makes every code already shared unreadable.
_FIRST_DICTIONARY = (
    b'{"rules":{"custom":"discard","table":{"edits":[{"major":,"damage_type":"speciale","value":'
    b'"party":{"id":"","members":["typed_pv":,"typed_risoluzione":,"destino_cards":,"notes":"'
    b'"extras":[{"name":"Mira","characteristic":"bonus":"powered","ranged","morso","example":true,'
    b'"health":{"lost":,"state":"fainted","paralysed":true,"injuries":[{"part":"left_arm",'
    b'"damage":right_leg","head","abdomen","torso","versions":["]},{"sheet":{"id":"'
    b'{"characters":[{"sheet":{"id":"","name":"","coordinazione":6,"forza":,"volonta":,'
    b'"riflessi":,"karma":,"skills":[{"name":"Uso pistola","value":1},{"name":"Uso coltello",'
    b'"weapons":[{"name":"Pistola","kind":"firearm","damage_type":"perforazione",'
    b'"damage_class":1,"skill":"Uso fucile"},{"name":"Coltello","damage_type":"taglio",'
)
_DICTIONARIES = {
    1: _FIRST_DICTIONARY,
    2: _FIRST_DICTIONARY
    + b'"from_cartomante":true,"lasting":[{"kind":"modifier","own":{"weapon/"skill/"member/"book",'
    + b'"is":"Party"},"is":"Character"},"versions":{"common":["]}},{"things":[{"thing":{"id":"',
}


@dataclass(frozen=True, slots=True)
class Carried:
    thing: Shareable
    versions: Versions | None = None
    """`None` for something that has never travelled with any."""

    @property
    def item(self) -> Item:
        if isinstance(self.thing, HouseRules):
            return Item(ItemKind.RULES)
        is_party = isinstance(self.thing, Party)
        return Item(ItemKind.PARTY if is_party else ItemKind.CHARACTER, self.thing.id)


@dataclass(frozen=True, slots=True)
class Parcel:
    things: tuple[Carried, ...] = ()
    from_cartomante: bool = False

    @property
    def characters(self) -> list[Character]:
        return [each.thing for each in self.things if isinstance(each.thing, Character)]


class _Fault(IntEnum):
    """Why what follows an "SR2:" is not a code. The first ones say most about a real code."""

    CUT = auto()
    ALTERED = auto()
    NEWER = auto()
    NO_HEAD = auto()
    TOO_SHORT = auto()
    NO_START = auto()


_ALTERED = mark("Il codice è stato alterato: fattelo mandare di nuovo.")
_CUT = mark("Il codice è incompleto: ne manca un pezzo. Copialo per intero.")
_MESSAGES = {
    _Fault.CUT: _CUT,
    _Fault.ALTERED: _ALTERED,
    _Fault.NEWER: mark("Il codice viene da una versione più recente: aggiorna l’app."),
    _Fault.NO_HEAD: _ALTERED,
    _Fault.TOO_SHORT: _CUT,
    _Fault.NO_START: mark("Qui non c’è un codice di Sine Requie: comincia con «SR2:»."),
}


def encode(parcel: Parcel) -> str:
    return pack(codec.dumps(parcel).encode())


def pack(content: bytes) -> str:
    packer = zlib.compressobj(9, wbits=-15, zdict=_DICTIONARIES[FORMAT])
    body = packer.compress(content) + packer.flush()
    framed = _length(len(body)) + zlib.crc32(body).to_bytes(_CHECKSUM) + body
    return f"SR{FORMAT}:{base64.b32encode(framed).decode().rstrip('=')}"


def _length(size: int) -> bytes:
    """With a check byte of its own, which tells a cut code from an altered one."""
    length = size.to_bytes(_LENGTH)
    return length + bytes([zlib.crc32(length) & 0xFF])


def _take(digits: str, size: int) -> bytes | None:
    """The first `size` bytes: `None` if there are too few, and none if a digit is not base 32."""
    needed = -(-size * 8 // 5)
    if len(digits) < needed:
        return None
    try:
        return base64.b32decode(digits[:needed] + "A" * (-needed % 8))[:size]
    except ValueError:
        return b""


def _body(version: int, digits: str) -> bytes | _Fault:
    if version > FORMAT:
        return _Fault.NEWER
    head = _take(digits, _HEAD)
    if head is None:
        return _Fault.TOO_SHORT
    size = int.from_bytes(head[:_LENGTH])
    if version not in _DICTIONARIES or not head.startswith(_length(size)):
        return _Fault.NO_HEAD
    # Words that follow the code may look like more of it. The length says where it ends.
    data = _take(digits, _HEAD + size)
    if data is None:
        return _Fault.CUT
    intact = data and zlib.crc32(data[_HEAD:]) == int.from_bytes(head[-_CHECKSUM:])
    return data[_HEAD:] if intact else _Fault.ALTERED


def check_length(length: int) -> None:
    if length > MAX_TEXT:
        raise InputError(_("Il testo è troppo lungo per essere un codice."))


def decode(text: str) -> Parcel:
    """Find the code in `text`, however it was wrapped or quoted. Raises `InputError`."""
    check_length(len(text))
    starts = islice(_START.finditer(_NOISE.sub("", text).upper()), _MAX_STARTS)
    found = [(int(start[1]), _body(int(start[1]), start[2])) for start in starts]
    bodies = {(version, body) for version, body in found if isinstance(body, bytes)}
    if len(bodies) > 1:
        raise InputError(_("Qui c’è più di un codice: incollane uno alla volta."))
    if not bodies:
        faults = (fault for _version, fault in found if isinstance(fault, _Fault))
        raise InputError(_(_MESSAGES[min(faults, default=_Fault.NO_START)]))
    version, body = bodies.pop()
    try:
        content = zlib.decompressobj(-15, _DICTIONARIES[version]).decompress(body, MAX_UNPACKED + 1)
        if len(content) > MAX_UNPACKED:
            raise InputError(_("Il codice contiene troppi dati."))
        return _checked(codec.loads(migrations.upgraded_parcel(content.decode(), version), Parcel))
    except (zlib.error, *MALFORMED) as error:
        raise InputError(_(_ALTERED)) from error


def _checked(parcel: Parcel) -> Parcel:
    check_count(parcel.characters, MAX_MEMBERS)
    items = [carried.item for carried in parcel.things]
    if not 0 < len(set(items)) == len(items) <= len(parcel.characters) + 2:
        raise ValueError("nothing, something twice, or several parties")
    for carried in parcel.things:
        if isinstance(carried.thing, Character):
            check_id(check_character(carried.thing).id)
        elif isinstance(carried.thing, Party):
            check_party(carried.thing)
        else:
            check_rules(carried.thing)
        if carried.versions:
            check_versions(carried.versions)
    return parcel


def frames(code: str) -> list[str]:
    """The QR codes for a code: itself, or numbered pieces when it is long."""
    if len(code) <= FRAME:
        return [code]
    pieces = [code[start : start + FRAME] for start in range(0, len(code), FRAME)]
    name = f"{zlib.crc32(code.encode()):08X}"
    return [f"SRQ/{name}/{n}/{len(pieces)}/{piece}" for n, piece in enumerate(pieces)]


class Collector:
    """Puts scanned pieces back together, in whatever order they come."""

    def __init__(self) -> None:
        self._name = ""
        self.pieces: dict[int, str] = {}
        self.expected = 0

    def add(self, scanned: str) -> str | None:
        """The whole code, once there is one."""
        found = _FRAME.fullmatch(scanned)
        if found is None:
            return scanned
        if found[1] != self._name:
            self._name, self.pieces, self.expected = found[1], {}, int(found[3])
        self.pieces[int(found[2])] = found[4]
        if len(self.pieces) < self.expected:
            return None
        code = "".join(piece for _number, piece in sorted(self.pieces.items()))
        self._name, self.pieces, self.expected = "", {}, 0
        return code
