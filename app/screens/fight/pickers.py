"""One-tap choices about the attack at hand."""

from collections.abc import Callable, Sequence

from app.flet_internals.controls import Control
from app.i18n import _
from app.model import routes
from app.model.routes import Route
from app.screens.overlay import Overlay, builds, paged
from app.session.actions import finishes
from app.session.context import Context
from app.text import labels, narration, rule_tables, summaries
from app.ui import kit
from app.ui.actions import Action
from core import commands as c
from core import damage, life
from core.cards import Major
from core.fight import Attack, Combatant, Need
from core.order import moment
from core.sheet import MORTI


def combatants(
    everyone: Sequence[Combatant], route: Route, action: Callable[[str], Action], chosen: str | None
) -> list[Control | None]:
    shown, pager = paged(everyone, route)
    cells = [
        kit.entry(
            who.name,
            narration.joined(summaries.vitals(who.sheet)[0], summaries.conditions(who.sheet)),
            action(who.id),
            selected=who.id == chosen,
        )
        for who in shown
    ]
    return [kit.grid(cells, 2), pager]


@builds(routes.Victim)
def _victim(context: Context, route: routes.Victim) -> Overlay:
    fight, now = context.fight, moment(context.fight)
    side = now.who.side if now.who else None
    friendly = now.need is Need.DODGE

    def likelihood(who: Combatant) -> tuple[bool, bool]:
        return life.is_gone(who.sheet) or who is now.who, (who.side is side) != friendly

    everyone = sorted(fight.combatants, key=likelihood)
    chosen = now.victim.id if now.victim else None
    body = combatants(everyone, route, lambda who: finishes(c.Aim(who)), chosen)
    return Overlay(
        _("Scegli il compagno") if friendly else _("Scegli la vittima"),
        body,
        rows=(len(everyone) + 2) * 0.56,
    )


@builds(routes.Prey)
def _prey(context: Context, _route: routes.Prey) -> Overlay:
    prey = context.fight.prey

    body = [
        kit.paragraph(
            _(
                "Al tavolo il bonus del Morto lo aggiunge il Cartomante: basta dirgli la carta. "
                "Sceglilo qui solo se vuoi vederlo nella tua somma."
            )
        ),
        kit.row(
            [
                kit.entry(
                    _("Nessuno"),
                    _("Somma prima del bonus"),
                    finishes(c.SetPrey(None)),
                    selected=prey is None,
                )
            ]
        ),
        *(
            kit.row(
                [
                    kit.entry(
                        labels.kind(kind),
                        rule_tables.morto_bonuses(kind),
                        finishes(c.SetPrey(kind)),
                        selected=kind is prey,
                    )
                ]
            )
            for kind in MORTI
        ),
    ]
    return Overlay(_("Tipo di Morto"), body, rows=8.6)


def locations(
    rows: Sequence[Major], action: Callable[[Major], Action], chosen: Major | None = None
) -> Control:
    cells = [
        kit.entry(labels.major(card), labels.location(card), action(card), selected=card is chosen)
        for card in rows
    ]
    return kit.grid(cells, 2)


@builds(routes.Location)
def _location(context: Context, _route: routes.Location) -> Overlay | None:
    front = context.fight.front
    if not isinstance(front, Attack) or front.need is not Need.MAJOR:
        return None
    body = [
        kit.note(_("Quando la locazione è ovvia non si pesca: si sceglie la riga della tabella.")),
        locations(damage.ROWS, lambda card: finishes(c.EnterMajor(card, chosen=True))),
    ]
    return Overlay(_("Scegli la locazione"), body)
