"""One combatant's actions this round, and its place in the fight."""

from app import words
from app.data.model import Place
from app.flet_internals.controls import Control
from app.i18n import _
from app.places import Screen
from app.screens import dock_rows
from app.screens.enemies import save_template
from app.screens.sheet import Sheet, builds, finishes, picks
from app.session import App
from app.ui import kit
from app.ui.actions import do
from app.ui.glyphs import Icon
from app.ui.look import Look
from core import commands as c
from core.fight import Combatant, Deed, DeedKind, Fight, Side
from core.order import BOOK_ACTIONS, MAX_ACTIONS, Slot, action_modifier, can_act, repeats, upcoming


def _name(app: App, who: str, number: int, deed: Deed) -> None:
    app.play(c.NameAction(who, number, deed))
    app.pick("action", number + 1)


def _naming(who: Combatant, place: Place) -> list[Control]:
    chosen = min(place.number("action", who.done), who.actions - 1)
    repeated = set(repeats(who))
    slots = [
        kit.entry(
            f"{n + 1}. {words.deed(who.deed(n).kind)}",
            _("Terza azione uguale")
            if n in repeated
            else _("Ris. {value}").format(value=Slot(who, n).risoluzione),
            picks("action", n),
            icon=Icon.WARNING if n in repeated else None,
            selected=n == chosen,
        )
        for n in range(who.actions)
    ]
    armed = (DeedKind.ATTACK, DeedKind.PICK_UP, DeedKind.UNSTICK)
    deeds = (Deed(kind, who.weapon.name if kind in armed else "") for kind in DeedKind)
    names = ((words.deed(d.kind), do(_name, who.id, chosen, d), None) for d in deeds)
    return [
        kit.grid(slots, 2),
        kit.heading(_("Nome dell’azione {number}").format(number=chosen + 1)),
        kit.choices(names, 3, 13 / Look.scale**0.7),
    ]


def _at_the_table(fight: Fight, who: Combatant) -> list[Control]:
    now = finishes(c.ActNow(who.id)) if can_act(who, fight.round) else None
    sides = ((Side.PARTY, _("Con i personaggi")), (Side.ENEMY, _("Con i nemici")))
    return [
        kit.heading(_("Ordine")),
        dock_rows.buttons(
            (_("Agisce ora"), now, None),
            (_("Vince le parità"), finishes(c.SettleTies(who.id, True)), None),
            (_("Perde le parità"), finishes(c.SettleTies(who.id, False)), None),
        ),
        kit.heading(_("Nello scontro")),
        dock_rows.buttons(*((label, c.SetSide(who.id, s), s is who.side) for s, label in sides)),
        dock_rows.buttons(
            (_("Salva come modello"), do(save_template, who.sheet), None),
            (_("Esce dallo scontro"), finishes(c.Leave(who.id)), None),
        ),
    ]


@builds(Screen.TURN)
def _turn(app: App, place: Place) -> Sheet | None:
    fight = upcoming(app.game.fight)
    who = fight.find(place.subject)
    if who is None:
        return None
    counts = dock_rows.action_buttons(who.id, who.actions, who.done, MAX_ACTIONS)
    modifier = _(
        "Modificatore a ogni prova del round: {modifier}. Oltre {most} azioni decide il Cartomante."
    )
    body = [
        kit.grid(counts, BOOK_ACTIONS),
        kit.note(
            modifier.format(modifier=words.signed(action_modifier(who.actions)), most=BOOK_ACTIONS)
        ),
        *_naming(who, place),
        *(() if fight.solo else _at_the_table(fight, who)),
    ]
    return Sheet(_("Azioni di {name}").format(name=who.name), body)
