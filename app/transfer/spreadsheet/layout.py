"""Finding the header in a table, and the cells that belong to each character."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from app.i18n import _
from app.model.library import ItemKind
from app.transfer.spreadsheet.cells import is_blank
from app.transfer.spreadsheet.columns import Column, Vocabulary, folded, name_key
from app.transfer.spreadsheet.tables import Row, Table, letters

_EXCERPT = 30
_LONGEST_HEADING = 80
_ASIDE = re.compile(r"\(.*?\)")
_DIGITS = re.compile(r"\d+")
_GARBLED = re.compile(r"(volont|abilit)[^\s.a-zàá]", re.IGNORECASE)
"""An accent read in the wrong encoding. The names would be as wrong, and less plainly."""
_TOTALS = ("totale", "totali", "total", "totals")

Slot = tuple[Column, int]
"""The number tells apart the weapons of a row that has several."""


def excerpt(text: str) -> str:
    return " ".join(text[:_EXCERPT].split()) + "…" * (len(text) > _EXCERPT)


@dataclass(frozen=True, slots=True, order=True)
class Cell:
    tab: str
    row: int
    column: int
    heading: str
    text: str

    def about(self, message: str) -> str:
        """The message, after the cell's place and content."""
        place = _("Riga {row}, colonna {letter} ({heading})").format(
            row=self.row, letter=letters(self.column), heading=excerpt(self.heading)
        )
        content = f", «{excerpt(self.text)}»" if self.text else ""
        return _on_tab(self.tab, f"{place}{content}: {message}")


def _on_tab(tab: str, message: str) -> str:
    return f"{tab} · {message}" if tab else message


Cells = dict[Column, Cell]
"""With one, empty or not, for each column that the header has."""


@dataclass(slots=True)
class Entry:
    """One character's part of a table."""

    cells: Cells
    weapons: list[Cells] | None
    """`None` if the table has no column for them."""
    role: ItemKind | None
    """What the title above it, or its tab, says that it is."""


@dataclass(slots=True)
class Report:
    bad_cells: list[tuple[Cell, str]] = field(default_factory=list)
    """While there is one, nothing is imported."""
    remarks: list[str] = field(default_factory=list)
    """What was left out or assumed."""

    def refuse(self, cell: Cell, reason: str) -> None:
        self.bad_cells.append((cell, reason))

    @property
    def problems(self) -> list[str]:
        return [cell.about(reason) for cell, reason in sorted(self.bad_cells)]


def _column(heading: str, words: Vocabulary) -> Column | None:
    """A weapon's columns may be numbered, as in "Arma 2"."""
    if len(heading) > _LONGEST_HEADING:
        return None
    bare = _ASIDE.sub("", heading)
    column = words.columns.meaning(heading) or words.columns.meaning(_DIGITS.sub("", bare))
    return None if column and not column.of_weapon and _DIGITS.search(bare) else column


def headings_in(words: Vocabulary, line: Iterable[str]) -> int:
    """How many columns the line names, if it is a header: that takes a name and one more."""
    columns = {_column(text, words) for text in line} - {None}
    return len(columns) if Column.NAME in columns and len(columns) > 1 else 0


class Layout:
    """Reads tables from the top. A later header starts a new list, with its own columns."""

    def __init__(self, words: Vocabulary, report: Report) -> None:
        self.entries: list[Entry] = []
        self.found_header = False
        self._words, self._report = words, report
        self._tab = ""
        self._role: ItemKind | None = None
        self._header = Row(0, {})
        self._slots: dict[int, Slot] = {}
        self._ignored: set[int] = set()
        self._named: dict[str, Entry] = {}
        self._last: Entry | None = None

    def read(self, table: Table, *, one_of_several: bool) -> None:
        self._tab = table.name if one_of_several else ""
        self._role, self._slots = self._words.roles.meaning(table.name), {}
        for row in table.rows:
            first, *others = row.cells.values()
            if self._is_header(row):
                self._start(row)
            elif not others and self._is_title(row) and (role := self._words.roles.meaning(first)):
                self._role, self._last = role, None
            elif self._slots:
                self._add(row)
        if table.rows and not self._slots:
            self._remark(_("Foglio saltato: non ha una riga di intestazione."))

    def _is_header(self, row: Row) -> bool:
        """A row of data may hold a heading or two, as "Personaggio" and "Forza"."""
        known = headings_in(self._words, row.cells.values())
        if not self._slots:
            return known > 0
        return row.cells == self._header.cells or known > len(row.cells) * 2 / 3

    def _is_title(self, row: Row) -> bool:
        return not self._slots or min(row.cells) <= min(self._slots)

    def _start(self, header: Row) -> None:
        self.found_header = True
        self._header, self._slots, self._ignored = header, {}, set()
        self._named, self._last = {}, None
        seen: Counter[Column] = Counter()
        for index, heading in header.cells.items():
            if _GARBLED.match(heading):
                advice = _("Ha lettere illeggibili: salva il foglio come .xlsx o come CSV UTF-8.")
                self._report.refuse(self._cell(header, index), advice)
            elif column := _column(heading, self._words):
                seen[column] += 1
                number = _DIGITS.search(_ASIDE.sub("", heading))
                # With no number, a column goes with the weapon to its left.
                nth = max(seen[column], seen[Column.WEAPON]) if column.of_weapon else 1
                slot = (column, int(number[0]) if number else nth)
                if slot in self._slots.values():
                    self._report.refuse(self._cell(header, index), _("Questa colonna c’è già."))
                self._slots[index] = slot

    def _cell(self, row: Row, index: int) -> Cell:
        text = row.cells.get(index, "")
        if index in self._slots and is_blank(self._slots[index][0], text):
            text = ""
        return Cell(self._tab, row.number, index, self._header.cells.get(index, "—"), text)

    def _add(self, row: Row) -> None:
        own: Cells = {}
        arms: dict[int, Cells] = {}
        for index, (column, number) in self._slots.items():
            cells = arms.setdefault(number, {}) if column.of_weapon else own
            cells[column] = self._cell(row, index)
        weapons = [cells for cells in arms.values() if any(cell.text for cell in cells.values())]
        name = own[Column.NAME]
        filled = {column: cell for column, cell in own.items() if cell.text}
        if folded(name.text) in _TOTALS or not (weapons or filled.keys() - {Column.NAME}):
            message = _("Riga {row} saltata, perché non ha valori di una scheda: «{text}»")
            text = excerpt(next(iter(row.cells.values())))
            self._remark(message.format(row=row.number, text=text))
            self._last = None
            return
        self._note_ignored(row)
        entry = self._named.get(name_key(name.text)) if name.text else self._last
        if (entry is None and name.text) or (entry and self._is_namesake(entry, filled)):
            entry = Entry(own, [] if arms else None, self._role)
            self._named[name_key(name.text)] = entry
            self.entries.append(entry)
        elif entry is None or (not name.text and self._contradicts(entry, filled)):
            self._report.refuse(name, _("Serve un nome."))
            return
        entry.cells |= {c: cell for c, cell in filled.items() if not entry.cells[c].text}
        if entry.weapons is not None:
            entry.weapons += weapons
        self._last = entry

    def _is_namesake(self, entry: Entry, filled: Cells) -> bool:
        """A row that repeats a name continues that entry, unless it says something different."""
        differs = any(
            entry.cells[column].text not in ("", cell.text)
            for column, cell in filled.items()
            if column is not Column.NAME
        )
        return Column.NAME in filled and (differs or entry.role is not self._role)

    @staticmethod
    def _contradicts(entry: Entry, filled: Cells) -> bool:
        """A row with no name may only add a weapon, and repeat what is above it."""
        return any(entry.cells[column].text != cell.text for column, cell in filled.items())

    def _note_ignored(self, row: Row) -> None:
        for index in sorted(row.cells.keys() - self._slots.keys() - self._ignored):
            self._ignored.add(index)
            message = _("Colonna {letter} ({heading}) ignorata: non conosco questa intestazione.")
            heading = excerpt(self._cell(row, index).heading)
            self._remark(message.format(letter=letters(index), heading=heading))

    def _remark(self, message: str) -> None:
        self._report.remarks.append(_on_tab(self._tab, message))
