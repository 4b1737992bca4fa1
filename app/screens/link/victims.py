"""The enemies still standing, by name, so that a new victim costs a linked phone one tap."""

from math import ceil

from app.flet_internals.controls import Control
from app.ui import kit, styles
from app.ui.look import GAP, TARGET
from core import commands as c
from core import life
from core.fight import Combatant, Fight, Side

_COLUMNS = 3
_MOST = 9
"""The others are behind the victim's own button."""


@kit.component
def _keys(names: tuple[tuple[str, str], ...], chosen: str, one_row: bool) -> Control:
    width = 108 if one_row else None
    keys = [
        kit.button(name, c.Aim(who), selected=who == chosen, style=styles.KEY, width=width)
        for who, name in names
    ]
    if not one_row:
        return kit.grid(keys, _COLUMNS)
    row = kit.row(keys)
    row.scroll = "hidden"
    return row


def victims(fight: Fight, chosen: Combatant | None, *, one_row: bool) -> tuple[Control, float]:
    """The keys, and their height."""
    standing = (w for w in fight.combatants if w.side is Side.ENEMY and not life.is_gone(w.sheet))
    names = tuple((who.id, who.name) for who in standing)[:_MOST]
    rows = 1 if one_row else ceil(len(names) / _COLUMNS)
    return _keys(names, chosen.id if chosen else "", one_row), max(0, rows * (TARGET + GAP) - GAP)
