"""The live table, on a phone: its way back in, and its copy of the seat's character."""

from dataclasses import replace

from app.game import characters
from app.game.editing import with_edits
from app.game.game import Game
from app.model.library import new_id
from app.model.link import Ticket
from app.storage.saved import Saved
from app.storage.schema import ID, TICKET
from core.sheet import Character


def keep(game: Game, ticket: Ticket | None) -> None:
    """`None` leaves the table. The character stays, as the table last had it."""
    with game.transaction() as records:
        records.put(TICKET, "", ticket)


def follow(game: Game, ticket: Ticket, sheet: Character | None) -> None:
    """Bring this device's copy in line with the table's, but for edits not yet sent."""
    with game.transaction():
        if sheet is None:
            keep(game, replace(ticket, character="", sheet=None))
            return
        if ticket.sheet and ticket.sheet.id == sheet.id:
            own_id, own = ticket.character, game.saved.character(ticket.character)
            copy = with_edits(sheet, ticket.sheet, own) if own else sheet
        else:
            own_id, copy = sheet.id if ID.fullmatch(sheet.id) else new_id(), sheet
            own = game.saved.character(own_id)
            if own and with_edits(sheet, sheet, own) != sheet:
                characters.provide(game, characters.copy_of(game, own))
        # A fainting test is owed to the table, not to this device's own fight.
        copy = replace(copy, id=own_id, health=replace(copy.health, owed=()))
        copy = replace(copy, private_notes=own.private_notes if own else "")
        if copy != own:
            characters.adopt(game, copy)
        keep(game, replace(ticket, character=own_id, sheet=sheet))


def edited(saved: Saved, ticket: Ticket) -> Character | None:
    """The table's sheet with the edits made on this device, if there are any."""
    own = saved.character(ticket.character) if ticket.sheet else None
    if own is None or ticket.sheet is None:
        return None
    sheet = with_edits(ticket.sheet, ticket.sheet, own)
    return None if sheet == ticket.sheet else sheet


def drop_edits(game: Game, ticket: Ticket) -> None:
    own = game.saved.character(ticket.character)
    if own and ticket.sheet:
        characters.adopt(game, with_edits(own, own, ticket.sheet))
