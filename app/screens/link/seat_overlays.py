"""The overlays that differ on a linked phone, which knows no numbers but its own."""

from dataclasses import replace
from typing import Any

from app.flet_internals.controls import Box, Semantics
from app.i18n import _
from app.link.state import Sitting
from app.model import routes
from app.model.routes import Route
from app.screens import overlay
from app.screens.fight import body, combatant, roster
from app.screens.link import order
from app.screens.overlay import Builder, Overlay, paged
from app.session.actions import finishes
from app.session.context import Context
from app.text import labels, summaries
from app.ui import kit, styles
from core import commands as c
from core import life
from core.fight import Combatant, Need, Side
from core.order import moment
from core.sheet import MORTI


def _victim(context: Context, route: routes.Victim) -> Overlay | None:
    view = context.seat
    if view is None or not view.is_asked:
        return None
    now = moment(view.fight)
    friendly = now.need is Need.DODGE

    def likelihood(who: Combatant) -> tuple[bool, bool]:
        return life.is_gone(who.sheet) or who.id == view.you, (who.side is Side.PARTY) != friendly

    everyone, pager = paged(sorted(view.fight.combatants, key=likelihood), route)
    cells = [
        kit.entry(
            who.name,
            summaries.conditions(who.sheet),
            finishes(c.Aim(who.id)),
            icon=roster.kind_icon(who.sheet.kind, who.side),
            selected=who is now.victim,
        )
        for who in everyone
    ]
    title = _("Scegli il compagno") if friendly else _("Scegli la vittima")
    return Overlay(title, [kit.grid(cells, 2), pager], rows=(len(cells) + 2) * 0.56)


def _wounds(context: Context, _route: routes.Combatant) -> Overlay | None:
    who = context.fight.find(context.seat.you) if context.seat else None
    if who is None:
        return None
    injuries = summaries.injuries(who.sheet)
    figure = Box(content=body.figure(who.sheet.health, 150), alignment=kit.CENTRE)
    conditions = summaries.conditions(who.sheet)
    content = [
        combatant.vitals(who.sheet),
        figure if body.has_a_figure(who.sheet.kind) else None,
        kit.paragraph(conditions) if conditions else None,
        kit.paragraph(injuries) if injuries else None,
        *(kit.paragraph(labels.effect(effect, context.fight.round)) for effect in who.effects),
        kit.note(_("Ferite ed effetti li tiene il Cartomante.")),
    ]
    return Overlay(who.name, content, rows=6 + len(who.effects) / 2)


def _order(context: Context, route: routes.TableOrder) -> Overlay | None:
    view = context.seat
    if view is None:
        return None
    turns, pager = paged(view.order, route)
    lines = kit.column(order.line(view, turn, styles.LEAD) for turn in turns)
    return Overlay(_("Ordine"), [Semantics(content=lines, container=True), pager])


def _by_oneself[R: Route](context: Context, route: R) -> Overlay | None:
    """The usual overlay, on a fight of one: the others' sheets here are only outlines."""
    view = context.seat
    who = view.fight.find(view.you) if view else None
    if view is None or who is None or not isinstance(context.link, Sitting):
        return None
    victim = moment(view.fight).victim
    prey = victim.sheet.kind if victim and victim.sheet.kind in MORTI else None
    narrowed = replace(view, fight=replace(view.fight, combatants=(who,), prey=prey))
    build = overlay.BUILDERS[type(route)]
    return build(replace(context, link=replace(context.link, view=narrowed)), route)


BUILDERS: dict[type[Route], Builder[Any]] = {
    routes.Victim: _victim,
    routes.Combatant: _wounds,
    routes.TableOrder: _order,
    routes.Destino: _by_oneself,
    routes.Odds: _by_oneself,
}
