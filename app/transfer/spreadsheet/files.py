"""From a file of either format to its tables, and from sheets to a file.

Import this only once the device has loaded the libraries.
"""

from collections.abc import Iterable
from functools import partial

from app.i18n import _
from app.model.library import ItemKind
from app.storage.input_checks import InputError
from app.transfer.spreadsheet import delimited, exporting, workbook
from app.transfer.spreadsheet.columns import Vocabulary
from app.transfer.spreadsheet.layout import headings_in
from app.transfer.spreadsheet.tables import Table, check_size
from core.sheet import Character

_ZIP = b"PK\x03\x04"
_OLD_OR_LOCKED = b"\xd0\xcf\x11\xe0"

Sheets = Iterable[tuple[ItemKind, str, Character]]


def read(content: bytes | str, words: Vocabulary) -> list[Table]:
    """From a file's bytes, or from pasted text. Raises `InputError`."""
    check_size(len(content))
    if isinstance(content, bytes):
        if content.startswith(_ZIP):
            return workbook.read(content)
        if content.startswith(_OLD_OR_LOCKED):
            raise InputError(
                _("È un vecchio .xls, o ha una password: serve un .xlsx non protetto.")
            )
        content = delimited.decode(content)
    return [delimited.read(content, partial(headings_in, words))]


def as_xlsx(sheets: Sheets, words: Vocabulary) -> bytes:
    return workbook.write("Sine Requie", exporting.rows(sheets, words), exporting.menus(words))


def as_csv(sheets: Sheets, words: Vocabulary) -> bytes:
    return delimited.write(exporting.rows(sheets, words), words.separator)
