"""Every card, sum, ruling and undo of a fight."""

import flet as ft

from app import story, words
from app.data import log
from app.data.model import Entry, Place
from app.flet_internals.controls import Box, Control
from app.i18n import _
from app.places import Screen
from app.screens import fights
from app.screens.sheet import Sheet, builds, opens, paged
from app.session import App
from app.ui import kit
from app.ui.actions import do
from app.ui.glyphs import Icon
from app.ui.look import Look


@kit.component
def _entry(number: int, entry: Entry) -> Control:
    colours = Look.palette
    struck = entry.undone or entry.corrected
    line = kit.paragraph(story.entry_text(entry), colours.dim if struck else None, 14)
    if log.standing_wound(entry) is None:
        return line
    correct = kit.icon_button(
        Icon.EDIT, _("Correggi"), opens(Screen.RESULT, str(number)), kit.Tone.PLAIN
    )
    return kit.row([Box(content=line, expand=1), correct])


@builds(Screen.LOG)
def _log(app: App, place: Place) -> Sheet:
    records, fight_id = app.game.records, app.game.fight_id
    numbers, pager = paged(range(log.size(records, fight_id))[::-1], place)
    if not numbers:
        return Sheet(_("Registro"), [kit.paragraph(_("Ancora niente: pesca una carta."))])
    body: list[Control | None] = [pager]
    current = None
    for number, entry in log.entries(records, fight_id, numbers):
        if entry.round != current:
            current = entry.round
            body.append(kit.heading(words.round_number(current)))
        body.append(_entry(number, entry))
    footer = [kit.button(_("Copia o salva come testo"), opens(Screen.LOG_TEXT), icon=Icon.SAVE)]
    return Sheet(_("Registro"), body, footer)


def _save(app: App, text: str) -> None:
    app.device.save_file("sine-requie-log.txt", text)


def copy_button(text: str) -> Control:
    copied = do(App.say, _("Copiato."))
    return kit.button(_("Copia"), copied, icon=Icon.COPY, gesture=ft.CopyToClipboard(text))


@kit.component
def _export(app: App, fight_id: str, title: str, size: int) -> Control:
    entries = (entry for _number, entry in log.entries(app.game.records, fight_id, range(size)))
    text = story.log_text(title, entries)
    return kit.row([copy_button(text), kit.button(_("Salva"), do(_save, text), icon=Icon.SAVE)])


@builds(Screen.LOG_TEXT)
def _log_text(app: App, _place: Place) -> Sheet:
    fight = app.game.fight
    size = log.size(app.game.records, fight.id)
    title = fight.combatants[0].name if fight.solo and fight.combatants else fights.title(fight)
    count = kit.paragraph(_("Voci nel registro: {count}").format(count=size))
    return Sheet(_("Registro come testo"), [count, _export(app, fight.id, title, size)], rows=2)
