"""The whole window: a notice, the main screen, and whatever is open over it."""

from dataclasses import replace
from types import ModuleType
from typing import Any

from app.flet_internals.controls import Box, Control, Semantics, Stack
from app.model import routes
from app.model.navigation import Role
from app.screens import notices
from app.screens.fight import (
    actions,
    combatant,
    destino,
    draws,
    follow_ups,
    log,
    modifiers,
    odds,
    order,
    pickers,
    player,
    result,
    sheet,
    table,
)
from app.screens.general import interruptions, menu, reference, undoing, welcome
from app.screens.library import characters, editor, enemies, fights, house_rules, weapons
from app.screens.overlay import BUILDERS, Builder, frame
from app.screens.transfer import backups, merging, printing, receive, restoring, share, spreadsheets
from app.session import undo
from app.session.context import Context
from app.ui import kit
from app.ui.look import TARGET, Size

_OVERLAYS = (
    *(actions, combatant, destino, draws, follow_ups, log, modifiers, odds, order),
    *(pickers, result, sheet),
    *(characters, editor, enemies, fights, house_rules, weapons),
    *(backups, merging, receive, restoring, share),
    *(printing, spreadsheets),
    *(menu, reference, undoing),
)
"""Importing these modules registers their screens in `BUILDERS`."""
_MAIN = {None: welcome, Role.PLAYER: player, Role.CARTOMANTE: table}


def screen(context: Context) -> tuple[Control, int]:
    """The window, and how many of the open overlays still have something to show."""
    depth = len(context.saved.navigation.overlays)
    if context.crash:
        return interruptions.crash(context), depth
    if context.status.saving == "elsewhere":
        return interruptions.elsewhere(context), depth
    linked = _linked(context)
    notice = notices.banner(context) or (linked.banner(context) if linked else None)
    size = Size(context.size.width, context.size.height - (TARGET if notice else 0))
    below = replace(context, size=size)
    seat = linked.screen(below) if linked else None
    main = seat or _MAIN[context.home.role].screen(below)
    overlay, depth = _overlay(below, linked.builders(context) if linked else BUILDERS)
    if notice is None and notices.banner(context):
        # Drawing has just come upon a damaged record.
        return screen(context)
    covered = overlay is not None and context.locks_beneath
    layers = [
        Semantics(content=Box(content=main, disabled=covered), exclude_semantics=covered),
        # The same box stays, since a change among the layers would build them all anew.
        Box(content=overlay, ignore_interactions=overlay is None),
        notices.toast(context.toast),
    ]
    stack = Stack(controls=layers, fit="expand", expand=1, key="layers")
    return kit.column([notice, stack], 0, expand=1), depth


def _linked(context: Context) -> ModuleType | None:
    """The live table's screens, which a launch with no link does not wait for."""
    overlays = context.saved.navigation.overlays
    if context.link is None and not any(isinstance(each, routes.Linking) for each in overlays):
        return None
    from app.screens.link import main

    return main


def _overlay(
    context: Context, builders: dict[type[routes.Route], Builder[Any]]
) -> tuple[Control | None, int]:
    """The topmost that has something to show, and its depth."""
    overlays = context.saved.navigation.overlays
    for depth in range(len(overlays), 0, -1):
        route = overlays[depth - 1]
        build = builders.get(type(route))
        if build and (overlay := build(context, route)):
            can_undo = undo.offered(context.saved, depth)
            framed = frame(overlay, context, depth, can_undo)
            return Box(content=framed, key=f"{route.bare} {route.page}"), depth
    return None, 0
