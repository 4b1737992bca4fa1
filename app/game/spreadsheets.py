"""Keeping the sheets that a spreadsheet describes."""

from collections.abc import Iterable

from app.game import characters, sheets
from app.game.game import Game
from app.model.history import Change
from app.model.library import Item, ItemKind, SheetRef
from core.sheet import Character


def keep(game: Game, imported: Iterable[tuple[ItemKind, Character]]) -> None:
    """One step. A sheet that is already saved keeps its wounds and effects."""
    with game.step(Change.IMPORT):
        for kind, sheet in imported:
            ref = SheetRef(Item(kind, sheet.id))
            if game.saved.sheet(ref):
                sheets.store(game, ref, sheet)
            elif kind is ItemKind.TEMPLATE:
                characters.save_template(game, sheet)
            else:
                characters.create(game, sheet)
