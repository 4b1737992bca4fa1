"""One-tap choices about the attack at hand."""

from collections.abc import Callable, Sequence

from app import story, words
from app.data.model import Place
from app.flet_internals.controls import Control
from app.i18n import _
from app.places import Screen
from app.screens import dock, reference, roster
from app.screens.sheet import Sheet, builds, finishes, paged
from app.session import App
from app.ui import kit
from app.ui.actions import Action
from core import commands as c
from core import damage, life
from core.cards import Major
from core.fight import Attack, Combatant, Need
from core.sheet import MORTI


def combatants(
    everyone: Sequence[Combatant], place: Place, action: Callable[[str], Action], chosen: str | None
) -> list[Control | None]:
    shown, pager = paged(everyone, place)
    cells = [
        kit.entry(
            who.name,
            story.joined(roster.vitals(who.sheet)[0], roster.conditions(who.sheet)),
            action(who.id),
            selected=who.id == chosen,
        )
        for who in shown
    ]
    return [kit.grid(cells, 2), pager]


@builds(Screen.VICTIM)
def _victim(app: App, place: Place) -> Sheet:
    fight, now = dock.at_hand(app.game.fight)
    side = now.who.side if now.who else None
    friendly = now.need is Need.DODGE

    def likelihood(who: Combatant) -> tuple[bool, bool]:
        return life.is_gone(who.sheet) or who is now.who, (who.side is side) != friendly

    everyone = sorted(fight.combatants, key=likelihood)
    chosen = now.victim.id if now.victim else None
    body = combatants(everyone, place, lambda who: finishes(c.Aim(who)), chosen)
    return Sheet(
        _("Scegli il compagno") if friendly else _("Scegli la vittima"),
        body,
        rows=(len(everyone) + 2) * 0.56,
    )


@builds(Screen.PREY)
def _prey(app: App, _place: Place) -> Sheet:
    prey = app.game.fight.prey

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
                        words.kind(kind),
                        reference.morto_bonuses(kind),
                        finishes(c.SetPrey(kind)),
                        selected=kind is prey,
                    )
                ]
            )
            for kind in MORTI
        ),
    ]
    return Sheet(_("Tipo di Morto"), body, rows=8.6)


def locations(
    rows: Sequence[Major], action: Callable[[Major], Action], chosen: Major | None = None
) -> Control:
    cells = [
        kit.entry(words.major(card), words.location(card), action(card), selected=card is chosen)
        for card in rows
    ]
    return kit.grid(cells, 2)


@builds(Screen.LOCATION)
def _location(app: App, _place: Place) -> Sheet | None:
    front = app.game.fight.front
    if not isinstance(front, Attack) or front.need is not Need.MAJOR:
        return None
    body = [
        kit.note(_("Quando la locazione è ovvia non si pesca: si sceglie la riga della tabella.")),
        locations(damage.ROWS, lambda card: finishes(c.EnterMajor(card, chosen=True))),
    ]
    return Sheet(_("Scegli la locazione"), body)
