"""The whole window: notices, the main screen, and whatever is open over it."""

from app.data import history
from app.data.model import Role
from app.flet_internals.controls import Box, Control, Semantics, Stack
from app.i18n import _
from app.places import Screen
from app.screens import (
    backups,
    characters,
    combatant,
    destino,
    draws,
    editor,
    enemies,
    fights,
    house_rules,
    log,
    menu,
    odds,
    pickers,
    player,
    receive,
    reference,
    result,
    share,
    table,
    trouble,
    turn,
    weapons,
    welcome,
)
from app.screens.sheet import BUILDERS, frame, opens
from app.session import App, Size
from app.ui import kit
from app.ui.actions import Action, do
from app.ui.glyphs import Icon
from app.ui.look import TARGET, Look

_SHEETS = (
    *(backups, characters, combatant, destino, draws, editor, enemies, fights, house_rules, log),
    *(menu, odds, pickers, receive, reference, result, share, turn, weapons),
)
"""Importing these modules registers their screens in `BUILDERS`."""


def screen(app: App) -> Control:
    if app.trouble:
        return trouble.failure(app)
    if app.device.status.saving == "elsewhere":
        return trouble.elsewhere(app)
    whole = app.size
    notice = _notice(app)
    app.size = Size(whole.width, whole.height - (TARGET if notice else 0))
    role = app.game.spot.role
    main = {None: welcome, Role.PLAYER: player, Role.CARTOMANTE: table}[role].screen(app)
    sheet = _sheet(app)
    covered = sheet is not None
    layers = [
        Semantics(content=Box(content=main, disabled=covered), exclude_semantics=covered),
        sheet or Box(ignore_interactions=True),
        _toast(app.toast),
    ]
    if notice is None and _notice(app):
        # Drawing has just come upon a damaged record.
        app.size = whole
        return screen(app)
    app.size = whole
    stack = Stack(controls=layers, fit="expand", expand=1, key="layers")
    return kit.column([notice, stack], 0, expand=1)


def _sheet(app: App) -> Control | None:
    while places := app.game.view.places:
        place = places[-1]
        sheet = BUILDERS[place.screen](app, place) if place.screen in BUILDERS else None
        if sheet:
            framed = frame(sheet, app.size, len(places), history.can_undo(app.game.records))
            return Box(content=framed, key=f"{place.screen} {place.subject} {place.pick('page')}")
        app.close()
    return None


def _notice(app: App) -> Control | None:
    status = app.device.status
    backup = opens(Screen.BACKUP)
    if app.newer_data:
        message = _(
            "Dati di una versione più recente: restano intatti, qui non si salva. Aggiorna."
        )
        return _banner(Icon.WARNING, message, do(trouble.restart))
    if status.saving == "full":
        return _banner(Icon.WARNING, _("Memoria piena: non sto salvando. Fai un backup."), backup)
    if status.saving == "unavailable":
        message = _("Memoria non disponibile: non sto salvando. Fai un backup.")
        return _banner(Icon.WARNING, message, backup)
    if app.game.records.found_damage:
        message = _("Un dato danneggiato è stato messo da parte. Tocca per vederlo.")
        return _banner(Icon.WARNING, message, do(backups.inspect_damage))
    if status.update_ready:
        return _banner(
            Icon.INSTALL, _("Nuova versione pronta. Tocca per aggiornare."), do(trouble.restart)
        )
    return None


@kit.component
def _banner(icon: str, message: str, action: Action) -> Control:
    tone = kit.Tone.WARNING if icon == Icon.WARNING else kit.Tone.PLAIN
    line = kit.button(message, action, tone, icon=icon, size=13 / Look.scale, expand=None)
    return Semantics(content=line, live_region=True)


@kit.component
def _toast(message: str) -> Control:
    colours = Look.palette
    slip = None
    if message:
        words = kit.panel(kit.text(message, 15, colours.page, bold=True), colours.ink, colours.page)
        slip = Semantics(content=words, container=True, live_region=True)
    return Box(content=slip, alignment=kit.TOP, padding=kit.inset(16, 58), ignore_interactions=True)
