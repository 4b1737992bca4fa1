"""A grid of text, whatever file it came from, and the limits on its size."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from string import ascii_uppercase
from typing import NamedTuple

from app.i18n import _
from app.storage.input_checks import InputError

MAX_MEGABYTES = 2
MAX_ROWS = 1000
"""That are not empty, in all the tables of a file together."""
MAX_COLUMNS = 100
MAX_SHEETS = 200
"""Characters and enemies in one import."""
_MAX_VISITED = 1_200_000
"""Rows and cells, empty ones included. A file may format all of Excel's 1,048,576 rows."""
_LINE_END = re.compile(r"\r\n?")
_UNSEEN = str.maketrans("\u00a0", " ", "\ufeff\u200b")

Value = str | int | None
"""A cell to be written."""


class Row(NamedTuple):
    number: int
    cells: dict[int, str]
    """Those that are not empty, by column from 0."""


@dataclass(frozen=True, slots=True)
class Table:
    name: str
    """Of its tab in a workbook."""
    rows: list[Row]


def check_size(size: int) -> None:
    if size > MAX_MEGABYTES * 1_000_000:
        message = _("Il foglio è troppo grande: al massimo {most} MB.")
        raise InputError(message.format(most=MAX_MEGABYTES))


class Gatherer:
    """Makes the tables of one file, and stops as soon as they pass a limit."""

    def __init__(self) -> None:
        self._rows = self._visited = 0

    def table(self, name: str, lines: Iterable[list[str]]) -> Table:
        rows = []
        for number, line in enumerate(lines, 1):
            self._visited += len(line) or 1
            if cells := {i: text for i, cell in enumerate(line) if (text := _tidy(cell))}:
                self._rows += 1
                rows.append(Row(number, cells))
                if len(cells) > MAX_COLUMNS:
                    raise _too_large()
            if self._rows > MAX_ROWS or self._visited > _MAX_VISITED:
                raise _too_large()
        return Table(name, rows)


def _too_large() -> InputError:
    message = _("Il foglio è troppo grande: al massimo {rows} righe e {columns} colonne.")
    return InputError(message.format(rows=MAX_ROWS, columns=MAX_COLUMNS))


def _tidy(cell: str) -> str:
    return cell and _LINE_END.sub("\n", cell).translate(_UNSEEN).strip()


def letters(column: int) -> str:
    """As a spreadsheet names it: A for 0, AA for 26."""
    before, last = divmod(column, len(ascii_uppercase))
    return (letters(before - 1) if before else "") + ascii_uppercase[last]
