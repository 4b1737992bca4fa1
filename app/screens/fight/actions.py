"""One combatant's actions this round, and its place in the fight."""

from app.flet_internals.controls import Control
from app.i18n import _
from app.model import routes
from app.screens.fight import dock_rows
from app.screens.overlay import Overlay, builds
from app.session import library
from app.session.actions import all_of, chooses, do, finishes
from app.session.context import Context
from app.text import labels
from app.ui import kit, styles
from app.ui.glyphs import Icon
from core import commands as c
from core.fight import Combatant, Deed, DeedKind, Fight, Need, Side
from core.order import BOOK_ACTIONS, MAX_ACTIONS, Slot, action_modifier, can_act, moment, repeats


def _naming(who: Combatant, route: routes.Actions) -> list[Control]:
    chosen = min(who.done if route.chosen is None else max(0, route.chosen), who.actions - 1)
    repeated = set(repeats(who))
    slots = [
        kit.entry(
            f"{n + 1}. {labels.deed(who.deed(n).kind)}",
            _("Terza azione uguale")
            if n in repeated
            else _("Ris. {value}").format(value=Slot(who, n).risoluzione),
            chooses(chosen=n),
            icon=Icon.WARNING if n in repeated else None,
            selected=n == chosen,
        )
        for n in range(who.actions)
    ]
    armed = (DeedKind.ATTACK, DeedKind.PICK_UP, DeedKind.UNSTICK)
    deeds = (Deed(kind, who.weapon.id if kind in armed else "") for kind in DeedKind)
    onward = chooses(chosen=chosen + 1)
    names = (
        (labels.deed(d.kind), all_of(c.NameAction(who.id, chosen, d), onward), None) for d in deeds
    )
    return [
        kit.grid(slots, 2),
        kit.heading(_("Nome dell’azione {number}").format(number=chosen + 1)),
        kit.choices(names, 3, styles.KEY),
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
            (_("Salva come modello"), do(library.save_template, who.sheet), None),
            (_("Esce dallo scontro"), finishes(c.Leave(who.id)), None),
        ),
    ]


@builds(routes.Actions)
def _actions(context: Context, route: routes.Actions) -> Overlay | None:
    fight = context.fight
    who = fight.find(route.who)
    if who is None:
        return None
    # Once the round is over, what is declared is for the next.
    declared, done = (None, 0) if moment(fight).need is Need.NEW_ROUND else (who.actions, who.done)
    counts = dock_rows.action_buttons(who.id, declared, done, MAX_ACTIONS)
    modifier = _(
        "Modificatore a ogni prova del round: {modifier}. Oltre {most} azioni decide il Cartomante."
    )
    body = [
        kit.grid(counts, BOOK_ACTIONS),
        kit.note(
            modifier.format(modifier=labels.signed(action_modifier(who.actions)), most=BOOK_ACTIONS)
        ),
        *_naming(who, route),
        *(() if fight.solo else _at_the_table(fight, who)),
    ]
    return Overlay(_("Azioni di {name}").format(name=who.name), body)
