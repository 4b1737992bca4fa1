"""Making, naming and deleting the table's fights."""

from dataclasses import replace

from app.game.game import Game
from app.model.history import Change
from app.model.library import Item, ItemKind, new_id
from app.storage import items
from app.storage.input_checks import check_name
from app.storage.schema import FIGHTS
from core.fight import Fight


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
