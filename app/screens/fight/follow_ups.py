"""The rulings that are likely to follow a result, right under it."""

from app.flet_internals.controls import Box, Control
from app.i18n import _
from app.model import routes
from app.screens.fight import pickers
from app.screens.fight.cards import Key
from app.screens.overlay import Overlay, builds
from app.session.actions import finishes, opens
from app.session.context import Context
from app.text import labels
from app.ui import kit, styles
from app.ui.glyphs import Icon
from app.ui.look import TARGET
from core import commands as c
from core.effects import Lasting
from core.events import Tested, Wounded
from core.fight import Fight
from core.outcomes import Outcome
from core.sheet import State

_TWISTS = (Outcome.SUCCESS_BUT, Outcome.FAILURE_BUT)


def _twisted(fight: Fight) -> Tested | None:
    tests = (event for event in fight.last_results if isinstance(event, Tested))
    return next((t for t in tests if t.outcome in _TWISTS and fight.find(t.who_id)), None)


def _wound(fight: Fight) -> Wounded | None:
    return next((e for e in reversed(fight.last_results) if isinstance(e, Wounded)), None)


def keys(fight: Fight) -> tuple[Key, ...]:
    found, wound, test = [], _wound(fight), _twisted(fight)
    victim = fight.find(wound.victim_id) if wound else None
    if wound and victim and not victim.sheet.has_pv and victim.sheet.health.state is State.ACTIVE:
        part = wound.damage.part
        if part:
            gone = victim.sheet.health.injury(part).severed
            spoken = _("Mozza: {part}").format(part=labels.part(part, victim.sheet.kind))
            found.append(
                Key(Icon.SEVER, _("Mozza"), c.Sever(victim.id, part, not gone), gone, spoken)
            )
        found.append(Key(Icon.SKULL, _("Distruggi"), c.SetState(victim.id, State.DESTROYED)))
    if test:
        name = _("Guaio") if test.outcome.passed else _("Vantaggio")
        found.append(
            Key(Icon.WARNING if test.outcome.passed else Icon.CRITICAL, name, opens(routes.Twist()))
        )
    if wound and not fight.solo:
        also = opens(routes.HitAlso(wound.serial))
        found.append(Key(Icon.TARGET, _("Anche…"), also, spoken=_("Anche un’altra vittima")))
    if wound:
        found.append(Key(Icon.EDIT, _("Correggi…"), opens(routes.Result())))
    return tuple(found)


@kit.component
def row(offered: tuple[Key, ...]) -> Control:
    """It keeps its place when empty, so that the card above keeps its size."""
    tools = (
        kit.tool(k.icon, k.label, k.action, kit.Tone.PLAIN, selected=k.selected, spoken=k.spoken)
        for k in offered
    )
    return Box(content=kit.row(tools, 2), height=TARGET)


def effects(who: str) -> Control:
    """The effects that fumbles give, for the Cartomante to give at will."""
    named = labels.given_effects().items()
    return kit.choices(
        ((name, finishes(c.GiveEffect(who, kind)), None) for kind, name in named), 3, styles.KEY
    )


@builds(routes.Twist)
def _twist(context: Context, _route: routes.Twist) -> Overlay | None:
    fight, test = context.fight, _twisted(context.fight)
    who = fight.find(test.who_id) if test else None
    if test is None or who is None:
        return None
    trouble = test.outcome.passed
    name = _("Guaio") if trouble else _("Vantaggio")
    values = (-n if trouble else n for n in range(1, 5))
    modifiers = (
        (labels.signed(n), finishes(c.AddModifier(who.id, n, name, Lasting.TEST)), None)
        for n in values
    )
    body: list[Control | None] = [
        kit.heading(_("Al prossimo attacco di {name}").format(name=who.name)),
        kit.choices(modifiers, 4, styles.LEAD),
    ]
    if unlucky := who if trouble else fight.find(test.victim_id):
        body += [
            kit.heading(_("Che cosa succede a {name}").format(name=unlucky.name)),
            effects(unlucky.id),
        ]
    body.append(
        kit.wide_button(_("Un altro effetto"), opens(routes.Modifier(who.id)), icon=Icon.TAG)
    )
    return Overlay(name, body, rows=6.5)


@builds(routes.HitAlso)
def _hit_also(context: Context, route: routes.HitAlso) -> Overlay | None:
    fight, wound = context.fight, _wound(context.fight)
    if wound is None or wound.serial != route.serial:
        return None
    first = fight.find(wound.victim_id)
    others = [who for who in fight.combatants if who is not first]
    others.sort(key=lambda who: first is not None and who.side is not first.side)
    body = pickers.combatants(
        others, route, lambda who: finishes(c.HitAlso(wound.serial, who)), None
    )
    return Overlay(_("Lo stesso colpo anche a…"), body, rows=(len(others) + 2) * 0.56)
