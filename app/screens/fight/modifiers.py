"""Modifiers and effects, on one combatant or on the scene."""

from collections.abc import Callable

from app.flet_internals.controls import Control
from app.i18n import _
from app.model import routes
from app.screens import forms
from app.screens.fight import follow_ups
from app.screens.overlay import Overlay, builds, paged
from app.session import library
from app.session.actions import CLOSE_ALL, all_of, chooses, finishes, takes
from app.session.context import Context
from app.text import labels
from app.ui import kit, styles
from app.ui.actions import Action
from app.ui.glyphs import Icon
from core import commands as c
from core.effects import Lasting, Scope
from core.fight import Fight, Side

_Choices = routes.Modifier | routes.Scene


def _tags() -> dict[str, Scope]:
    """Each proposes the scope that it usually has."""
    return {
        _("Al buio"): Scope.RANGED,
        _("In fiamme"): Scope.EVERY_TEST,
        _("Al riparo"): Scope.ATTACKS,
        _("A terra"): Scope.ATTACKS,
        _("Afferrato"): Scope.ATTACKS,
        _("Prende la mira"): Scope.RANGED,
    }


def _form(
    context: Context, route: _Choices, add: Callable[[int], Action], durations: list[Lasting]
) -> list[Control | None]:
    """The number comes last, and adds the modifier."""
    label = route.label
    tags = (
        (tag, chooses(label="") if tag == label else chooses(label=tag, scope=scope), tag == label)
        for tag, scope in _tags().items()
    )
    scopes = ((labels.scope(s), chooses(scope=s), s is route.scope) for s in Scope)
    lasting = ((labels.lasting(v), chooses(lasting=v), v is route.lasting) for v in durations)
    values = ((labels.signed(s * n), add(s * n), None) for s in (-1, 1) for n in range(1, 7))
    return [
        kit.choices(tags, 3, styles.KEY),
        kit.note(_("Su che cosa conta, e quanto dura")),
        kit.choices(scopes, 4, styles.KEY),
        kit.choices(lasting, len(durations), styles.KEY),
        kit.note(_("Tocca il valore per aggiungerlo")),
        kit.choices(values, 6, styles.LEAD),
        kit.wide_button(_("Solo l’etichetta"), add(0) if label else None, icon=Icon.TAG),
        forms.text_field(
            context, "name", _("Un’altra etichetta"), label, takes(library.choose_name, "label")
        ),
    ]


@builds(routes.Modifier)
def _on_one(context: Context, route: routes.Modifier) -> Overlay | None:
    who = context.fight.find(route.who)
    if who is None:
        return None

    def add(value: int) -> Action:
        return finishes(c.AddModifier(route.who, value, route.label, route.lasting, route.scope))

    body = [
        follow_ups.effects(who.id),
        kit.heading(_("Oppure un modificatore")),
        *_form(context, route, add, list(Lasting)),
    ]
    return Overlay(_("Effetto su {name}").format(name=who.name), body)


def _picked(fight: Fight, route: routes.Scene, some: tuple[str, ...]) -> list[Control | None]:
    everyone, pager = paged(fight.combatants, route)

    def toggled(who: str) -> Action:
        return chooses(some=tuple(o for o in some if o != who) if who in some else (*some, who))

    cells = [kit.entry(who.name, "", toggled(who.id), selected=who.id in some) for who in everyone]
    return [kit.grid(cells, 2), pager]


@builds(routes.Scene)
def _on_the_scene(context: Context, route: routes.Scene) -> Overlay:
    fight, some = context.fight, route.some

    def add(value: int) -> Action:
        details = (value, route.label, route.lasting, route.scope)
        if some is None:
            return finishes(c.AddSceneModifier(route.side, *details))
        present = [c.AddModifier(who, *details) for who in some if fight.find(who)]
        return all_of(*present, CLOSE_ALL) if present else None

    active = (
        kit.button(
            labels.scene_modifier(modifier),
            c.RemoveSceneModifier(modifier),
            kit.Tone.WARNING,
            icon=Icon.CLOSE,
            spoken=_("Togli {term}").format(term=labels.scene_modifier(modifier)),
            expand=None,
        )
        for modifier in fight.modifiers
    )
    sides = [
        (labels.side(side), chooses(side=side, some=None), some is None and side is route.side)
        for side in (None, *Side)
    ]
    body = [
        *active,
        kit.choices(
            [*sides, (_("Alcuni"), chooses(some=some or ()), some is not None)], 4, styles.KEY
        ),
        *(() if some is None else _picked(fight, route, some)),
        kit.note(_("Che cosa succede")),
        *_form(context, route, add, [Lasting.ROUND, Lasting.UNTIL_REMOVED]),
    ]
    return Overlay(_("Scena"), body)
