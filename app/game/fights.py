"""Making, naming, restarting and deleting the table's fights."""

from dataclasses import replace

from app.game import characters
from app.game.game import Game
from app.game.past import SavedPast
from app.game.play import play
from app.model.history import Change
from app.model.library import Item, ItemKind, new_id
from app.storage import fights, items
from app.storage.input_checks import check_name
from app.storage.schema import FIGHTS, VEILS
from core import commands as c
from core import past, preparation
from core.fight import Fight
from core.happenings import Reset
from core.sheet import Character


def provide(game: Game, fight_id: str = "") -> str:
    """The id of that fight, or of any, or else of a new one: a table always has a fight."""
    known = game.saved.table_fights()
    if fight_id in known or (known and not fight_id):
        return fight_id or known[0]
    with game.transaction() as records:
        fight = Fight(fight_id or new_id())
        records.put(FIGHTS, fight.id, fight)
    return fight.id


def create(game: Game, name: str) -> str:
    fight = Fight(new_id(), check_name(name))
    with game.step(Change.CREATE, name) as records:
        records.put(FIGHTS, fight.id, fight)
    return fight.id


def rename(game: Game, fight_id: str, name: str) -> None:
    head = replace(game.saved.fight_head(fight_id), name=check_name(name.strip()))
    with game.step(Change.EDIT, head.name) as records:
        records.put(FIGHTS, fight_id, head)


def delete(game: Game, fight_id: str, name: str) -> None:
    with game.step(Change.DELETE, name) as records:
        items.delete(records, Item(ItemKind.FIGHT, fight_id))


def keep_characters(game: Game, fight_id: str) -> list[Character]:
    """Save those who exist only in this fight, such as the example party."""
    sheets = preparation.characters_of(game.saved.fight(fight_id))
    for sheet in sheets:
        if game.saved.character(sheet.id) is None:
            characters.adopt(game, sheet)
    return sheets


def stage(game: Game, prepared: Fight) -> None:
    """Put an unplayed fight in the place of the one with its id. The log goes on."""
    with game.transaction() as records:
        old, history = game.saved.fight(prepared.id), SavedPast(records, prepared.id)
        combatants = []
        for who in prepared.combatants:
            sheet = game.saved.character(who.id)
            if sheet is None:
                # A correction of an earlier wound must not reach past this point.
                past.befall(history, who.sheet, Reset(who.sheet.health))
            combatants.append(replace(who, sheet=sheet or who.sheet))
        if game.saved.log_size(old.id):
            play(game, old.id, c.Restart())
        serial = max(old.serial, prepared.serial)
        new = replace(prepared, combatants=tuple(combatants), serial=serial)
        fights.save(records, game.saved.fight(old.id), new)


def _from_the_start(game: Game, fight_id: str) -> Fight:
    return preparation.unplayed(preparation.with_fresh_enemies(game.saved.fight(fight_id)))


def restart(game: Game, fight_id: str, name: str) -> None:
    with game.step(Change.RESET, name):
        stage(game, _from_the_start(game, fight_id))


def duplicate(game: Game, fight_id: str, name: str) -> str:
    copy = replace(_from_the_start(game, fight_id), id=new_id(), name=check_name(name))
    with game.step(Change.CREATE, name) as records:
        keep_characters(game, fight_id)
        stage(game, copy)
        records.put(VEILS, copy.id, records.get(VEILS, fight_id))
    return copy.id


def carry_party(game: Game, ended: str, following: str) -> None:
    with game.transaction():
        keep_characters(game, ended)
        play(game, following, c.Join(preparation.survivors(game.saved.fight(ended))))
