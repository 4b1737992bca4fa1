"""Editing a sheet, wherever it is kept."""

from dataclasses import replace
from typing import Any

from app.game import editing
from app.game.editing import Traits
from app.game.game import Game
from app.game.past import SavedPast
from app.game.play import play
from app.model.history import Change
from app.model.library import ItemKind, SheetRef
from app.storage.input_checks import check_edit
from app.storage.schema import CHARACTERS, TEMPLATES
from core import past
from core.commands import Edit
from core.play import Refusal, RefusedError
from core.sheet import Character, Trait, Weapon


def _load(game: Game, ref: SheetRef) -> Character:
    sheet = game.saved.sheet(ref)
    if sheet is None:
        raise RefusedError(Refusal.NOBODY)
    return sheet


def store(game: Game, ref: SheetRef, sheet: Character) -> None:
    """The sheet keeps the wounds and effects that it has now. Raises `InputError`."""
    old = _load(game, ref)
    if check_edit(old, sheet) == old:
        return
    with game.step(Change.EDIT, sheet.name) as records:
        if ref.holder.kind is ItemKind.FIGHT:
            play(game, ref.holder.id, Edit(sheet))
        elif ref.holder.kind is ItemKind.TEMPLATE:
            records.put(TEMPLATES, sheet.id, sheet)
        else:
            records.put(CHARACTERS, sheet.id, past.edited(SavedPast(records), old, sheet))


def set_field(game: Game, ref: SheetRef, field: str, value: Any) -> None:
    store(game, ref, replace(_load(game, ref), **{field: value}))


def rename(game: Game, ref: SheetRef, nameless: str, name: str) -> None:
    store(game, ref, replace(_load(game, ref), name=name.strip() or nameless, example=False))


def put_trait(game: Game, ref: SheetRef, group: Traits, index: int, trait: Trait | None) -> None:
    store(game, ref, editing.with_trait(_load(game, ref), group, index, trait))


def set_trait(game: Game, ref: SheetRef, group: Traits, index: int, field: str, value: Any) -> None:
    trait = getattr(_load(game, ref), group)[index]
    put_trait(game, ref, group, index, replace(trait, **{field: _tidy(value)}))


def add_weapon(game: Game, ref: SheetRef, weapon: Weapon) -> None:
    store(game, ref, editing.armed(_load(game, ref), weapon))


def set_weapon(game: Game, ref: SheetRef, weapon_id: str, field: str, value: Any) -> None:
    sheet = _load(game, ref)
    if weapon := sheet.arm(weapon_id):
        changed = replace(weapon, **{field: _tidy(value) if field == "name" else value})
        store(game, ref, editing.with_weapon(sheet, weapon_id, changed))


def remove_weapon(game: Game, ref: SheetRef, weapon_id: str) -> None:
    store(game, ref, editing.with_weapon(_load(game, ref), weapon_id, None))


def _tidy(value: Any) -> Any:
    return value.strip() if isinstance(value, str) else value
