"""Sheets as rows, in the form that an import reads."""

from collections.abc import Iterable

from app.model.library import ItemKind
from app.transfer.spreadsheet import cells
from app.transfer.spreadsheet.columns import Column, Vocabulary
from app.transfer.spreadsheet.tables import Value
from core.sheet import Character


def rows(sheets: Iterable[tuple[ItemKind, str, Character]], words: Vocabulary) -> list[list[Value]]:
    """A header, and a row for each weapon. Every row has the name, so that they can be sorted."""
    table: list[list[Value]] = [[words.columns.names[column] for column in Column]]
    for role, name, sheet in sheets:
        identity = {Column.NAME: name, Column.ROLE: role}
        for index, weapon in enumerate(sheet.weapons or (None,)):
            row: list[Value] = []
            for column in Column:
                holder = weapon if column.of_weapon else None if index else sheet
                value = identity.get(column, getattr(holder, column.field, None))
                row.append(None if value is None else cells.written(column, value, words))
            table.append(row)
    return table


def menus(words: Vocabulary) -> dict[int, list[str]]:
    """The words to choose from, by the number of their column."""
    order = list(Column)
    return {order.index(column): [*each.names.values()] for column, each in words.choices.items()}
