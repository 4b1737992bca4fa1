"""Parties: named groups of saved characters."""

from dataclasses import replace

from app.game import characters
from app.game.game import Game
from app.model.history import Change
from app.model.library import Item, ItemKind, Party
from app.storage import items
from app.storage.input_checks import check_party
from app.storage.schema import PARTIES


def store(game: Game, party: Party) -> None:
    change = Change.EDIT if game.saved.party(party.id) else Change.CREATE
    with game.step(change, party.name) as records:
        records.put(PARTIES, party.id, check_party(party))


def rename(game: Game, party_id: str, name: str) -> None:
    if party := game.saved.party(party_id):
        store(game, replace(party, name=name.strip()))


def set_member(game: Game, party_id: str, member: str, belongs: bool) -> None:
    if party := game.saved.party(party_id):
        others = tuple(sheet.id for sheet in game.saved.members(party) if sheet.id != member)
        store(game, replace(party, members=(*others, member) if belongs else others))


def refresh(game: Game, party: Party) -> None:
    characters.refresh(game, party.name, game.saved.members(party))


def delete(game: Game, party: Party) -> None:
    with game.step(Change.DELETE, party.name) as records:
        items.delete(records, Item(ItemKind.PARTY, party.id))
