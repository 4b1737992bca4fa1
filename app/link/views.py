"""The view that each phone gets of the Cartomante's open fight."""

from collections.abc import Hashable

from app.game import table as seating
from app.link.messages import View
from app.model.link import Table
from app.storage.saved import Saved
from core import seats
from core.events import Result
from core.veil import outline, own_sheet, personal, public, visible_order


class Views:
    """Works out once what all the phones share. It holds until the next change."""

    def __init__(self, saved: Saved, table: Table, drawn_by_player: tuple[Result, ...]) -> None:
        self._saved, self._table = saved, table
        self.revision = saved.revision
        self.fight = fight = saved.fight(saved.navigation.home.fight)
        self.veil = veil = saved.veil(fight.id)
        players_draw = bool(drawn_by_player) and fight.last_results is drawn_by_player
        self._public = public(fight, veil, players_draw=players_draw)
        self._order = visible_order(fight, veil)
        awaited = self._public.find(seats.awaited(fight))
        self._awaited = awaited.id if awaited else ""

    def of(self, secret: str) -> tuple[View, Hashable]:
        """The view, and the cue that a tap on it answers."""
        fight, seat = self.fight, self._table.seat(secret)
        sheet = seating.sheet_of(self._saved, fight, seat) if seat else None
        if seat is None or (seat.character and sheet is None):
            free = seating.unclaimed(self._table, fight)
            return View(free=tuple(outline(who.sheet) for who in free)), None
        who = seating.combatant(fight, seat)
        if who is None:
            absent = own_sheet(sheet) if sheet else None
            return View(True, (), self._public, self._order, self._awaited, absent=absent), None
        own = personal(fight, self.veil, self._public, who, asked=self._awaited == who.id)
        view = View(True, (), own, self._order, self._awaited, who.id, rules=self._saved.rules)
        return view, (who.id, seats.cue(fight, who))
