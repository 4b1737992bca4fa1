"""CSV files and pasted cells. Import this only once the device has loaded the libraries."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

import charset_normalizer

from app.i18n import _
from app.storage.input_checks import InputError
from app.transfer.spreadsheet.tables import MAX_COLUMNS, Gatherer, Table, Value

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_BINARY = re.compile(r"\x00")
_SEPARATORS = (csv.excel_tab.delimiter, ";", ",", "|")
_CELLS_TRIED = 2 * MAX_COLUMNS
_HEADER_WITHIN = 100
"""Lines that are not empty."""
_FORMULA = re.compile(r"'*\s*[=+\-@]")
"""What a spreadsheet would run, also behind the apostrophes that keep it from doing so."""


def decode(data: bytes) -> str:
    found = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best()
    if found is None or _BINARY.search(str(found)):
        raise InputError(_("Non so leggere questo file: salvalo come .xlsx o come CSV UTF-8."))
    return str(found)


def read(text: str, headings_in: Callable[[Iterable[str]], int]) -> Table:
    """The separator is the one under which some line has the most headings."""
    lines = list(islice(filter(str.strip, io.StringIO(text, newline=None)), _HEADER_WITHIN))

    def fit(separator: str) -> int:
        return max(
            (headings_in(set(line.split(separator)[:_CELLS_TRIED])) for line in lines), default=0
        )

    return Gatherer().table("", _lines(text, max(_SEPARATORS, key=fit)))


def _lines(text: str, separator: str) -> Iterator[list[str]]:
    stream = io.StringIO(text, newline=None)
    done = 0
    try:
        for line in csv.reader(stream, delimiter=separator, skipinitialspace=True, strict=True):
            yield [cell[1:] if cell[:1] == "'" and _FORMULA.match(cell) else cell for cell in line]
            done += 1
    except csv.Error as error:
        message = _("Riga {row}: una cella è troppo lunga, o apre le virgolette e non le chiude.")
        raise InputError(message.format(row=done + 1)) from error


def write(rows: Iterable[Sequence[Value]], separator: str) -> bytes:
    stream = io.StringIO()
    # LibreOffice splits at both commas and semicolons, unless a text is quoted.
    writer = csv.writer(stream, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_inert(value) for value in row] for row in rows)
    return stream.getvalue().encode("utf_8_sig")  # Without the mark, Excel does not read UTF-8.


def _inert(value: Value) -> Value:
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value
