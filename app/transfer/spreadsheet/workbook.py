"""Files in .xlsx. Import this only once the device has loaded the libraries."""

import io
import warnings
from collections.abc import Iterator, Mapping, Sequence
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.worksheet.datavalidation import DataValidation

from app.i18n import _
from app.storage.input_checks import InputError
from app.transfer.spreadsheet.tables import MAX_ROWS, Gatherer, Table, Value, letters

MAX_UNPACKED_MEGABYTES = 5
_MAX_PARTS = 500
_NO_RESULT = "#N/A"
"""Stands for a formula that was saved without its result."""
_CARRIAGE_RETURN = "_x000D_"
"""As Excel writes the first half of a Windows line end."""
_NARROWEST, _WIDEST = 8, 44


def read(data: bytes) -> list[Table]:
    """The visible tabs, with each formula's saved result."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return _tables(_unpacked(data))
    except InputError:
        raise
    except Exception as error:
        # openpyxl has no error of its own for a damaged file, and may raise any.
        message = _("Il file è danneggiato, o non è un .xlsx: salvalo come .xlsx o come CSV.")
        raise InputError(message) from error


def _unpacked(data: bytes) -> bytes:
    """The archive with no compression, so that no part can outgrow the size that it declares."""
    stream = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as packed, ZipFile(stream, "w") as plain:
        parts = [part for part in packed.infolist() if "/media/" not in part.filename]
        size = sum(part.file_size for part in parts)
        if len(parts) > _MAX_PARTS or size > MAX_UNPACKED_MEGABYTES * 1_000_000:
            message = _("Il foglio è troppo grande: aperto, supera i {most} MB.")
            raise InputError(message.format(most=MAX_UNPACKED_MEGABYTES))
        for part in parts:
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise ValueError("a compression that cannot be read a piece at a time")
            content = packed.open(part).read(part.file_size)
            if b"<!ENTITY" in content:
                raise ValueError("text that expands")
            plain.writestr(part.filename, content)
    return stream.getvalue()


def _tables(data: bytes) -> list[Table]:
    results, formulas = (
        load_workbook(io.BytesIO(data), read_only=True, data_only=data_only, keep_links=False)
        for data_only in (True, False)
    )
    gatherer = Gatherer()
    return [
        gatherer.table(tab.title, _lines(tab, twin))
        for tab, twin in zip(results.worksheets, formulas.worksheets, strict=True)
        if tab.sheet_state == "visible"
    ]


def _lines(results: Any, formulas: Any) -> Iterator[list[str]]:
    # Many programs declare a wrong size for a tab.
    results.reset_dimensions()
    formulas.reset_dimensions()
    for cells, twins in zip(results.rows, formulas.rows, strict=True):
        yield list(map(_text, cells, twins, strict=True))


def _text(cell: Any, twin: Any) -> str:
    if cell.value is None:
        return _NO_RESULT if (twin.data_type, cell.data_type) == ("f", "n") else ""
    return str(cell.value).replace(_CARRIAGE_RETURN, "")


def write(title: str, rows: Sequence[Sequence[Value]], menus: Mapping[int, list[str]]) -> bytes:
    """The first row is the header. `menus` has the words to offer in some columns."""
    book = Workbook()
    tab = book.worksheets[0]
    tab.title, tab.freeze_panes = title, "B2"
    for number, row in enumerate(rows, 1):
        for index, value in enumerate(row, 1):
            if value not in (None, ""):
                _fill(tab.cell(number, index), value)
    for cell in tab[1]:
        cell.font = Font(bold=True, color="F3EAD6")
        cell.fill = PatternFill("solid", fgColor="8F241D")
    for index, column in enumerate(zip(*rows, strict=True)):
        longest = max(len(str(value or "")) for value in column)
        tab.column_dimensions[letters(index)].width = min(_WIDEST, max(_NARROWEST, longest + 3))
    for index, words in menus.items():
        menu = DataValidation(type="list", formula1=f'"{",".join(words)}"', allow_blank=True)
        menu.add(f"{letters(index)}2:{letters(index)}{MAX_ROWS}")
        tab.add_data_validation(menu)
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def _fill(cell: Any, value: Value) -> None:
    cell.alignment = Alignment(vertical="top", wrap_text=True)
    if isinstance(value, str):
        cell.value = ILLEGAL_CHARACTERS_RE.sub(" ", value)
        # It is text, whatever it starts with, and stays so when the cell is edited.
        cell.data_type, cell.quotePrefix = "s", True
    else:
        cell.value = value
