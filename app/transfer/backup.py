"""Everything on the device as one file, and reading such a file."""

import json
import re
import zlib
from dataclasses import dataclass
from typing import NamedTuple

from app.i18n import _
from app.model.navigation import Home
from app.storage import codec, migrations, record_checks, schema
from app.storage.input_checks import InputError, check_count
from app.storage.saved import Saved
from app.storage.schema import FORMAT

MAX_BYTES = 100_000_000
MAX_RECORDS = 300_000
_APP = "sine-requie"
# Inside a record every quote is escaped, so these find only the file's own fields.
_OURS = re.compile(rf'"app"\s*:\s*"{_APP}"')
_FORMAT = re.compile(r'"format"\s*:\s*([0-9]{1,9})')
_KEPT = (*(kind for kind in schema.OWNED if kind is not schema.RETURNED), schema.DAMAGED)
_LOGS = (schema.LOGS.prefix, schema.LOG_SIZES.prefix)
_END = 2**16


@dataclass(frozen=True, slots=True)
class _File:
    app: str
    format: int
    checksum: int
    spot: Home
    records: dict[str, str]
    date: int | None = None


@dataclass(frozen=True, slots=True)
class Backup:
    home: Home
    records: dict[str, str]
    """In today's format."""
    date: int | None = None
    """In seconds since 1970. The first release did not write it."""


class Written(NamedTuple):
    text: str
    whole: bool
    """`False` if the logs had to be left out."""


def _checksum(home: Home, records: dict[str, str], date: int | None) -> int:
    lines = [codec.dumps(home), *(f"{key}={records[key]}" for key in sorted(records))]
    return zlib.crc32("\n".join(lines if date is None else [*lines, str(date)]).encode())


def as_file(home: Home, records: dict[str, str], date: int) -> str:
    file = _File(_APP, FORMAT, _checksum(home, records, date), home, records, date)
    return json.dumps(codec.converter.unstructure(file), ensure_ascii=False, indent=0)


def write(saved: Saved, date: int) -> Written:
    """Always something that `read` accepts. Raises `InputError` if there can be no such file."""
    home, records = saved.navigation.home, saved.all_texts(_KEPT)
    unlogged = {key: text for key, text in records.items() if not key.startswith(_LOGS)}
    for kept in (records, unlogged):
        if len(kept) <= MAX_RECORDS:
            text = as_file(home, kept, date)
            if len(text.encode()) <= MAX_BYTES:
                return Written(text, kept is records)
    raise InputError(_("I dati sono troppi per un backup: elimina qualche scontro e riprova."))


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(_("Il file è troppo grande per essere un backup."))


def read(data: bytes) -> Backup:
    """Raises `InputError`."""
    check_size(len(data))
    # The short fields lie before or after the records, so a film is refused by its ends alone.
    ends = _decoded(data[:_END] + data[max(_END, len(data) - _END) :])
    if not ends:
        raise InputError(_("Il file è vuoto."))
    if not _OURS.search(ends):
        raise InputError(_("Questo file non è un backup di Sine Requie."))
    text = _decoded(data)
    version = _FORMAT.search(text)
    if version and int(version[1]) > FORMAT:
        raise InputError(_("Il backup viene da una versione più recente: aggiorna l’app."))
    try:
        file = codec.loads(text, _File)
        check_count(file.records, MAX_RECORDS)
        if file.format < 1 or file.checksum != _checksum(file.spot, file.records, file.date):
            raise ValueError("checksum")
        record_checks.check_home(file.spot)
        records = migrations.upgraded(file.records, file.format)
        _check_records(records)
    except ValueError as error:
        if _ends_early(error.__cause__):
            raise InputError(_("Il backup è incompleto: ne manca la fine.")) from error
        raise InputError(_("Il backup è stato alterato o è danneggiato.")) from error
    return Backup(file.spot, records, file.date)


def _decoded(data: bytes) -> str:
    return data.decode(json.detect_encoding(data), errors="replace").rstrip()


def _ends_early(error: BaseException | None) -> bool:
    if not isinstance(error, json.JSONDecodeError):
        return False
    return error.pos >= len(error.doc) or error.msg.startswith("Unterminated string")


def _check_records(records: dict[str, str]) -> None:
    for key, text in records.items():
        kind = schema.kind_of(key)
        if kind is None or kind not in _KEPT:
            raise ValueError(key)
        # Logs are long, and are checked entry by entry when they are read.
        if kind.cached:
            record_checks.read(kind, key.removeprefix(kind.prefix), text)
