"""The live table, on the Cartomante's device: who sits where, and what they may see."""

from dataclasses import replace

from app.game import characters, sheets
from app.game.editing import with_edits
from app.game.game import Game
from app.game.play import play
from app.model.history import Change
from app.model.link import MAX_SEATS, Seat, Table
from app.storage.input_checks import check_character, check_id
from app.storage.saved import Saved
from app.storage.schema import TABLE, VEILS
from core.commands import Join
from core.fight import Combatant, Fight, Side
from core.play import Refusal, RefusedError
from core.play.lineup import COPY_PREFIX
from core.sheet import Character
from core.veil import Veil


class TakenError(Exception):
    """That character is not free, or there is no seat left."""


def keep(game: Game, table: Table | None) -> None:
    """`None` closes the table. No undo reaches this."""
    with game.transaction() as records:
        records.put(TABLE, "", table)


def set_veil(game: Game, fight_id: str, veil: Veil) -> None:
    with game.step(Change.EDIT, game.saved.fight_head(fight_id).name) as records:
        records.put(VEILS, fight_id, None if veil == Veil() else veil)


def combatant(fight: Fight, seat: Seat) -> Combatant | None:
    """The seat's character in this fight. Another fight's copy may have the same id."""
    if seat.character.startswith(COPY_PREFIX) and seat.fight != fight.id:
        return None
    who = fight.find(seat.character)
    return who if who and who.side is Side.PARTY else None


def sheet_of(saved: Saved, fight: Fight, seat: Seat) -> Character | None:
    if who := combatant(fight, seat):
        return who.sheet
    return saved.sheet(saved.sheet_ref(seat.fight, seat.character)) if seat.character else None


def unclaimed(table: Table, fight: Fight) -> list[Combatant]:
    taken = {who.id for seat in table.seats if (who := combatant(fight, seat))}
    return [who for who in fight.combatants if who.side is Side.PARTY and who.id not in taken]


def sit(game: Game, table: Table, fight: Fight, secret: str, character: str) -> None:
    """Raises `TakenError`."""
    if character and character not in (who.id for who in unclaimed(table, fight)):
        raise TakenError
    others = tuple(seat for seat in table.seats if seat.secret != secret)
    if len(others) >= MAX_SEATS:
        raise TakenError
    keep(game, replace(table, seats=(*others, Seat(secret, character, fight.id))))


def move(game: Game, table: Table, seat: Seat | None, secret: str) -> None:
    """Give a seat to the phone with this secret. Raises `TakenError`."""
    if seat is None:
        raise TakenError
    others = (each for each in table.seats if each is not seat and each.secret != secret)
    keep(game, replace(table, seats=(*others, replace(seat, secret=secret))))


def bring(game: Game, table: Table, fight: Fight, secret: str, sheet: Character) -> None:
    """Seat a guest with their own character. One already in the fight keeps its wounds."""
    check_id(check_character(sheet).id)
    saved = game.saved
    everywhere = (saved.fight(each).remembered(sheet.id) for each in saved.fights_holding(sheet.id))
    if any(who and who.side is Side.ENEMY for who in everywhere):
        raise TakenError
    if any(seat.character == sheet.id for seat in table.seats):
        raise TakenError
    known = saved.sheet(saved.sheet_ref(fight.id, sheet.id))
    sheet = replace(sheet, private_notes=known.private_notes if known else "")
    with game.step(Change.IMPORT, sheet.name):
        if fight.find(sheet.id):
            sheets.store(game, saved.sheet_ref(fight.id, sheet.id), sheet)
        else:
            characters.adopt(game, replace(sheet, health=replace(sheet.health, owed=())))
            play(game, fight.id, Join((saved.character(sheet.id) or sheet,)))
        sit(game, table, saved.fight(fight.id), secret, sheet.id)


def edit(game: Game, fight: Fight, seat: Seat, before: Character, after: Character) -> None:
    """A player's changes to their own sheet. They leave the Cartomante's other changes alone."""
    sheet = sheet_of(game.saved, fight, seat)
    if sheet is None:
        raise RefusedError(Refusal.NOBODY)
    ref = game.saved.sheet_ref(fight.id if combatant(fight, seat) else seat.fight, sheet.id)
    sheets.store(game, ref, check_character(with_edits(sheet, before, after)))


def free(game: Game, table: Table, secret: str) -> None:
    keep(game, replace(table, seats=tuple(s for s in table.seats if s.secret != secret)))
