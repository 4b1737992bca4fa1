"""The names by which a spreadsheet knows the saved sheets."""

from collections.abc import Iterator
from itertools import count

from app.game.editing import numbered
from app.model.library import ItemKind
from app.storage.saved import Saved
from app.transfer.spreadsheet.columns import name_key
from core.sheet import Character


def named(saved: Saved) -> Iterator[tuple[ItemKind, str, Character]]:
    """Namesakes are numbered, the same way each time, so that each finds its own row again."""
    groups = {ItemKind.CHARACTER: saved.characters(), ItemKind.TEMPLATE: saved.templates()}
    for role, sheets in groups.items():
        own = {name_key(sheet.name) for sheet in sheets}
        given: set[str] = set()
        for sheet in sheets:
            name = sheet.name
            if name_key(name) in given:
                taken = own | given
                others = (numbered(sheet.name, number) for number in count(2))
                name = next(other for other in others if name_key(other) not in taken)
            given.add(name_key(name))
            yield role, name, sheet
