"""Every card, sum, ruling and undo of a fight."""

from app.flet_internals.controls import Box, Control, Semantics
from app.i18n import _
from app.model import routes
from app.model.history import Entry
from app.screens.overlay import Overlay, builds, paged
from app.session import backups
from app.session.actions import do, opens
from app.session.context import Context
from app.text import labels, log
from app.ui import kit
from app.ui.glyphs import Icon
from app.ui.look import Look


@kit.component
def _entry(number: int, entry: Entry) -> Control:
    colours = Look.palette
    struck = entry.undone or entry.corrected
    workings = log.workings(entry)
    words = [
        kit.text(log.sentence(entry), colour=colours.dim if struck else None),
        kit.note(workings) if workings else None,
    ]
    line = Semantics(content=kit.column(words, 1), container=True)
    if entry.standing_wound is None:
        return line
    correct = kit.icon_button(
        Icon.EDIT, _("Correggi"), opens(routes.Result(number)), kit.Tone.PLAIN
    )
    return kit.row([Box(content=line, expand=1), correct])


@builds(routes.Log)
def _log(context: Context, route: routes.Log) -> Overlay:
    saved, fight_id = context.saved, context.home.fight_id
    numbers, pager = paged(range(saved.log_size(fight_id))[::-1], route)
    if not numbers:
        return Overlay(_("Registro"), [kit.paragraph(_("Ancora niente: pesca una carta."))])
    body: list[Control | None] = [kit.note(log.custom_line(saved.rules.custom)), pager]
    current = None
    for number, entry in reversed(log.passages(saved.entries(fight_id, numbers[::-1]))):
        if entry.round != current:
            current = entry.round
            body.append(kit.heading(labels.round_number(current)))
        body.append(_entry(number, entry))
    footer = [kit.button(_("Copia o salva come testo"), opens(routes.LogText()), icon=Icon.SAVE)]
    return Overlay(_("Registro"), body, footer)


@builds(routes.LogText)
def _log_text(context: Context, _route: routes.LogText) -> Overlay:
    fight = context.fight
    size = context.saved.log_size(fight.id)
    title = fight.combatants[0].name if fight.solo and fight.combatants else labels.fight(fight)
    count = kit.paragraph(_("Voci nel registro: {count}").format(count=size))
    buttons = [
        kit.button(_("Copia"), do(backups.copy_log, fight.id, title), icon=Icon.COPY),
        kit.button(_("Salva"), do(backups.save_log, fight.id, title), icon=Icon.SAVE),
    ]
    return Overlay(_("Registro come testo"), [count, kit.row(buttons)], rows=2)
