"""A result's sums, and the Cartomante's corrections to a wound, new or old."""

from dataclasses import replace

from app.flet_internals.controls import Control
from app.i18n import _
from app.model import routes
from app.model.routes import Route
from app.screens.fight import follow_ups, pickers
from app.screens.general import reference
from app.screens.overlay import Overlay, builds
from app.session.actions import CLOSE, all_of, opens
from app.session.context import Context
from app.text import labels, narration
from app.ui import kit, styles
from app.ui.actions import Action
from core import commands as c
from core import damage
from core.cards import Major
from core.events import Event, Tested, Wounded
from core.fight import Fight
from core.sheet import Part

_AMOUNTS = range(18)


def _corrections(fight: Fight, route: Route, wound: Wounded) -> list[Control | None]:
    same = c.Correct(wound.serial)

    def correct(command: c.Correct) -> Action:
        return all_of(command, CLOSE)

    amounts = (
        (str(n), correct(replace(same, amount=n)), n == wound.damage.amount) for n in _AMOUNTS
    )
    parts = (
        (labels.part(p, wound.kind), correct(replace(same, part=p)), p is wound.damage.part)
        for p in Part
    )
    controls: list[Control | None] = [
        kit.heading(_("Un altro danno")),
        kit.choices(amounts, 6, styles.LEAD),
    ]
    if not fight.solo:
        controls += [
            kit.heading(_("Un’altra vittima")),
            *pickers.combatants(
                fight.combatants,
                route,
                lambda who: correct(replace(same, victim=who)),
                wound.victim_id,
            ),
        ]
    controls += [kit.heading(_("Un’altra parte, stesso danno")), kit.choices(parts, 2)]
    if wound.blow:
        rows = [card for card in damage.ROWS if card is not Major.MATTO]
        controls += [
            kit.heading(_("Un’altra carta, col suo danno")),
            pickers.locations(
                rows, lambda card: correct(replace(same, major=card)), wound.blow.major
            ),
        ]
    return controls


def _explained(event: Event) -> list[Control]:
    terms = (
        event.terms
        if isinstance(event, Tested)
        else event.damage.terms
        if isinstance(event, Wounded) and event.blow
        else ()
    )
    return [
        kit.paragraph(narration.line(event), style=styles.LABEL),
        *([reference.terms(terms)] if terms else ()),
    ]


@builds(routes.Result)
def _result(context: Context, route: routes.Result) -> Overlay | None:
    fight, saved, number = context.fight, context.saved, route.entry
    events: tuple[Event, ...] = fight.last_results
    wounds = [event for event in events if isinstance(event, Wounded)]
    if number is None and wounds:
        number = saved.entry_of_wound(fight.id, wounds[-1].serial)
    entry = None if number is None else saved.entry(fight.id, number)
    if route.entry is not None:
        events = entry.events if entry else ()
    if not events:
        return None
    wound = entry.standing_wound if entry else None
    sums = [
        control
        for event in events
        if isinstance(event, Tested | Wounded)
        for control in _explained(event)
    ]
    if route.entry is None and not context.at_the_table:
        twists = tuple(key for key in follow_ups.keys(fight) if key.action == opens(routes.Twist()))
        sums += [follow_ups.row(twists)] if twists else []
    if wound is None:
        return Overlay(_("Risultato"), sums, rows=len(sums) * 2)
    return Overlay(_("Correggi"), [*sums, *_corrections(fight, route, wound)])
