"""A parcel as a short text that survives chat apps and fits a QR code."""

import base64
import re
import zlib
from dataclasses import dataclass

from app.data import codec
from app.data.model import Party
from app.data.validity import (
    MAX_MEMBERS,
    InputError,
    check_character,
    check_count,
    check_id,
    check_party,
    check_rules,
)
from app.i18n import _
from core.fight import HouseRules
from core.play.lineup import COPY_PREFIX
from core.sheet import Character

VERSION = 1
MAX_TEXT = 1_000_000
MAX_UNPACKED = 2_000_000
MAX_VERSIONS = 8
FRAME = 900
"""Characters in one QR code: more would be too dense to read off a phone's screen."""

_LENGTH, _CHECKSUM = 3, 4
_START = re.compile(r"SR([0-9]{1,3}):([A-Z2-7]*)")
_FRAME = re.compile(r"SRQ/([0-9A-F]{8})/([0-9]{1,4})/([0-9]{1,4})/(.*)")
_NOISE = re.compile(r"[\s>*_`\"'«»“”‘’=\-\u00ad\u200b-\u200f\u2060\ufeff]+")
# Part of version 1: changing one byte of it makes every code already shared unreadable.
_DICTIONARY = (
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


@dataclass(frozen=True, slots=True)
class Carried:
    sheet: Character
    versions: tuple[str, ...]
    """As in `Lineage`; the last is this sheet's own."""


@dataclass(frozen=True, slots=True)
class Parcel:
    characters: tuple[Carried, ...] = ()
    party: Party | None = None
    rules: HouseRules | None = None


def encode(parcel: Parcel) -> str:
    return pack(codec.dumps(parcel).encode())


def pack(content: bytes) -> str:
    packer = zlib.compressobj(9, wbits=-15, zdict=_DICTIONARY)
    body = packer.compress(content) + packer.flush()
    framed = len(body).to_bytes(_LENGTH) + zlib.crc32(body).to_bytes(_CHECKSUM) + body
    return f"SR{VERSION}:{base64.b32encode(framed).decode().rstrip('=')}"


def decode(text: str) -> Parcel:
    """Find the code in `text`, however it was wrapped or quoted. Raises `InputError`."""
    if len(text) > MAX_TEXT:
        raise InputError(_("Il testo è troppo lungo per essere un codice."))
    found = _START.search(_NOISE.sub("", text).upper())
    if found is None:
        raise InputError(_("Qui non c’è un codice di Sine Requie: comincia con «SR1:»."))
    if int(found[1]) > VERSION:
        raise InputError(_("Il codice viene da una versione più recente: aggiorna l’app."))
    altered = InputError(_("Il codice è stato alterato: fattelo mandare di nuovo."))
    # Words that follow the code may look like more of it. The length says where it ends.
    digits = found[2]
    data = base64.b32decode(digits + "A" * (-len(digits) % 8))[: len(digits) * 5 // 8]
    head = _LENGTH + _CHECKSUM
    end = head + int.from_bytes(data[:_LENGTH])
    if len(data) < end:
        raise InputError(_("Il codice è incompleto: ne manca un pezzo. Copialo per intero."))
    body = data[head:end]
    if int(found[1]) != VERSION or zlib.crc32(body) != int.from_bytes(data[_LENGTH:head]):
        raise altered
    try:
        content = zlib.decompressobj(-15, _DICTIONARY).decompress(body, MAX_UNPACKED + 1)
        if len(content) > MAX_UNPACKED:
            raise InputError(_("Il codice contiene troppi dati."))
        return _checked(codec.loads(content.decode(), Parcel))
    except (zlib.error, ValueError) as error:
        raise altered from error


def _checked(parcel: Parcel) -> Parcel:
    if parcel == Parcel():
        raise ValueError("empty")
    check_count(parcel.characters, MAX_MEMBERS)
    for carried in parcel.characters:
        check_character(carried.sheet)
        check_count(carried.versions, MAX_VERSIONS)
        for version in carried.versions:
            check_id(version)
        if not carried.versions or carried.sheet.id.startswith(COPY_PREFIX):
            raise ValueError("not a saved character")
    if parcel.party:
        check_party(parcel.party)
    if parcel.rules:
        check_rules(parcel.rules)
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
