"""Saved characters and templates."""

from dataclasses import replace

from app.game.editing import unused_name
from app.game.game import Game
from app.game.past import SavedPast
from app.game.play import play
from app.model.history import Change
from app.model.library import Item, ItemKind, new_id, solo_id
from app.storage import items
from app.storage.input_checks import check_character
from app.storage.schema import CHARACTERS, COMBATANTS, LINEAGES, TEMPLATES, key_of
from core import life, past
from core.commands import Refresh
from core.happenings import Reset
from core.play.lineup import COPY_PREFIX, unnumbered
from core.sheet import Character


def provide(game: Game, sheet: Character) -> None:
    """Save a character with no step of undo, as the one that a new player starts from."""
    with game.transaction() as records:
        records.put(CHARACTERS, sheet.id, check_character(sheet))


def create(game: Game, sheet: Character) -> None:
    with game.step(Change.CREATE, sheet.name):
        provide(game, sheet)


def copy_of(game: Game, sheet: Character) -> Character:
    name = unused_name(sheet.name, (other.name for other in game.saved.characters()))
    health = replace(sheet.health, owed=())
    return replace(sheet, id=new_id(), name=name, example=False, health=health)


def delete(game: Game, character_id: str) -> None:
    """It stays in its fights as it last was, with its past."""
    sheet, item = game.saved.character(character_id), Item(ItemKind.CHARACTER, character_id)
    if sheet is None:
        return
    with game.step(Change.DELETE, sheet.name) as records:
        tables = [each for each in game.saved.fights_holding(sheet.id) if each != solo_id(sheet.id)]
        episodes = SavedPast(records).since(sheet.id, past.BEGINNING) if tables else []
        lineage = game.saved.lineage(item) if tables else None
        items.delete(records, item)
        records.put(LINEAGES, key_of(item), lineage)
        for fight_id in tables:
            if who := records.get(COMBATANTS, f"{fight_id}/{sheet.id}"):
                records.put(COMBATANTS, f"{fight_id}/{sheet.id}", replace(who, sheet=sheet))
            for episode in episodes:
                SavedPast(records, fight_id).add(sheet.id, episode)


def adopt(game: Game, sheet: Character) -> None:
    """Save a sheet from elsewhere, wounds included, over whatever is here of that character."""
    with game.transaction() as records:
        old = game.saved.character(sheet.id)
        if old is None and (left := game.saved.left_in_a_fight(sheet.id)):
            old = _save_again(game, *left)
        if old:
            history = SavedPast(records)
            new = replace(
                past.edited(history, old, sheet), lasting=sheet.lasting, fired=sheet.fired
            )
            if sheet.health != replace(new.health, owed=()):
                new = past.befall(history, new, Reset(sheet.health))
            sheet = new
        provide(game, replace(sheet, lasting=life.on_present_weapons(sheet.lasting, sheet)))


def _save_again(game: Game, fight_id: str, sheet: Character) -> Character:
    with game.transaction() as records:
        episodes = SavedPast(records, fight_id).since(sheet.id, past.BEGINNING)
        for each in game.saved.fights_holding(sheet.id):
            SavedPast(records, each).forget(sheet.id, past.BEGINNING)
        provide(game, sheet)
        for episode in episodes:
            SavedPast(records).add(sheet.id, episode)
    return sheet


def refresh(game: Game, name: str, sheets: list[Character]) -> None:
    """Take away all wounds and effects, in every fight that these characters are in."""
    with game.step(Change.REFRESH, name) as records:
        present: dict[str, list[str]] = {}
        for sheet in sheets:
            records.put(CHARACTERS, sheet.id, past.refreshed(SavedPast(records), sheet))
            for fight_id in game.saved.fights_holding(sheet.id):
                present.setdefault(fight_id, []).append(sheet.id)
        for fight_id, members in present.items():
            fight = game.saved.fight(fight_id)
            play(game, fight_id, Refresh(tuple(filter(fight.remembered, members))))


def save_template(game: Game, sheet: Character) -> None:
    name = unnumbered(sheet.name) if sheet.id.startswith(COPY_PREFIX) else sheet.name
    template = replace(life.refreshed(sheet), id=new_id(), name=name, example=False)
    with game.step(Change.CREATE, name) as records:
        records.put(TEMPLATES, template.id, check_character(template))


def delete_template(game: Game, sheet: Character) -> None:
    with game.step(Change.DELETE, sheet.name) as records:
        items.delete(records, Item(ItemKind.TEMPLATE, sheet.id))
