"""A result's sums, and the Cartomante's corrections to a wound, new or old."""

from dataclasses import replace

from app import story, words
from app.data import log
from app.data.model import Place
from app.flet_internals.controls import Control
from app.i18n import _
from app.places import Screen
from app.screens import pickers, reference
from app.screens.sheet import Sheet, builds
from app.session import App
from app.ui import kit
from app.ui.actions import Action, do
from core import commands as c
from core import damage
from core.cards import Major
from core.events import Event, Tested, Wounded
from core.fight import Fight
from core.sheet import Part

_AMOUNTS = range(18)


def _correct(app: App, number: int, command: c.Correct) -> None:
    app.play(command, corrects=number)
    app.close()


def _corrections(fight: Fight, place: Place, number: int, wound: Wounded) -> list[Control | None]:
    same = c.Correct(wound)

    def correct(command: c.Correct) -> Action:
        return do(_correct, number, command)

    amounts = (
        (str(n), correct(replace(same, amount=n)), n == wound.damage.amount) for n in _AMOUNTS
    )
    parts = (
        (words.part(p, wound.kind), correct(replace(same, part=p)), p is wound.damage.part)
        for p in Part
    )
    controls: list[Control | None] = [kit.heading(_("Un altro danno")), kit.choices(amounts, 6, 17)]
    if not fight.solo:
        controls += [
            kit.heading(_("Un’altra vittima")),
            *pickers.combatants(
                fight.combatants,
                place,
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
        if isinstance(event, Wounded)
        else ()
    )
    return [kit.paragraph(story.line(event), size=14), *([reference.terms(terms)] if terms else ())]


@builds(Screen.RESULT)
def _result(app: App, place: Place) -> Sheet | None:
    """The subject is a log entry's number, or nothing for what is on the stage."""
    fight, records = app.game.fight, app.game.records
    events: tuple[Event, ...] = fight.shown
    number = None
    if place.subject:
        number = int(place.subject)
    elif wounds := [event for event in fight.shown if isinstance(event, Wounded)]:
        number = log.find_wound(records, fight.id, wounds[-1].serial)
    entry = None if number is None else log.get(records, fight.id, number)
    if place.subject:
        events = entry.events if entry else ()
    if not events:
        return None
    wound = log.standing_wound(entry) if entry else None
    sums = [
        control
        for event in events
        if isinstance(event, Tested | Wounded)
        for control in _explained(event)
    ]
    if wound is None or number is None:
        return Sheet(_("Risultato"), sums, rows=len(sums) * 2)
    return Sheet(_("Correggi"), [*sums, *_corrections(fight, place, number, wound)])
