"""Saving everything to a file, and restoring it."""

from datetime import datetime

import flet as ft

from app import story
from app.data import codec, shelves
from app.data.model import Change, Place
from app.data.validity import InputError
from app.flet_internals.controls import Control
from app.i18n import _, mark
from app.places import Screen
from app.screens.sheet import Sheet, builds
from app.session import App
from app.transfer import backup
from app.ui import fields, kit
from app.ui.actions import NOTHING, Action, do
from app.ui.glyphs import Icon

_LISTED = 30
_KINDS = {
    shelves.RULES.prefix: mark("Regole del tavolo"),
    shelves.CHARACTERS.prefix: mark("Personaggio"),
    shelves.TEMPLATES.prefix: mark("Modello"),
    shelves.PARTIES.prefix: mark("Gruppo"),
    shelves.FIGHTS.prefix: mark("Scontro"),
    shelves.DAMAGED.prefix: mark("Dato danneggiato"),
}


def _file_name(what: str) -> str:
    return f"sine-requie-{what}-{datetime.now().astimezone():%Y-%m-%d-%H%M}.json"


def save(app: App) -> None:
    app.device.save_file(_file_name("backup"), backup.write(app.game.records, app.game.spot))


def _save_damaged(app: App) -> None:
    app.device.save_file(_file_name("damaged"), codec.dumps(app.game.records.all(shelves.DAMAGED)))


def inspect_damage(app: App) -> None:
    app.game.records.found_damage = False
    app.open(Screen.BACKUP)


def picked(app: App, size: int) -> None:
    async def read() -> Action:
        try:
            backup.check_size(size)
            return do(_examine, await app.device.read_picked())
        except InputError as error:
            return do(App.complain, str(error))
        except OSError:
            return do(App.complain, _("Non riesco a leggere il file."))

    app.spawn(read())


def _examine(app: App, data: bytes) -> None:
    try:
        app.plan = backup.read(data, app.game.records)
    except InputError as error:
        app.complain(str(error))
    else:
        app.open(Screen.RESTORE)


@builds(Screen.BACKUP)
def _backup(app: App, _place: Place) -> Sheet:
    pick = ft.PickFiles(app.file_picker, cancel_upload_on_window_blur=False)
    body: list[Control | None] = [
        kit.paragraph(
            _(
                "Un solo file con personaggi, gruppi, modelli, regole e scontri, anche quelli in "
                "corso."
            )
        ),
        kit.wide_button(_("Salva un backup"), do(save), kit.Tone.PRIMARY, Icon.SAVE),
        kit.button(
            _("Ripristina da un file"), NOTHING, icon=Icon.OPEN, size=15, expand=None, gesture=pick
        ),
        fields.problem(app.problem),
    ]
    if damaged := app.game.records.ids(shelves.DAMAGED):
        message = _(
            "Dati illeggibili messi da parte: {count}. Restano come sono stati trovati, e sono "
            "anche nel backup."
        )
        body += [
            kit.heading(_("Dati danneggiati")),
            kit.paragraph(message.format(count=len(damaged))),
            kit.wide_button(_("Esporta i dati danneggiati"), do(_save_damaged), icon=Icon.SAVE),
        ]
    return Sheet(_("Backup"), body, rows=8 if damaged else 4.5)


def _restore(app: App, plan: backup.Plan) -> None:
    with app.game.step(Change.IMPORT):
        backup.restore(app.game.records, plan)
        app.go(plan.spot if plan.spot.role else app.game.spot)
    app.plan = None
    app.say(_("Backup ripristinato. Annulla per tornare a prima."))


def _listed(title: str, items: list[backup.Item]) -> list[Control]:
    lines = [story.joined(_(_KINDS[item.shelf.prefix]), item.name) for item in items[:_LISTED]]
    if len(items) > _LISTED:
        lines.append(_("e altre {count}").format(count=len(items) - _LISTED))
    return [kit.heading(f"{title}: {len(items)}"), kit.paragraph("\n".join(lines))] if items else []


@builds(Screen.RESTORE)
def _preview(app: App, _place: Place) -> Sheet | None:
    plan = app.plan
    if plan is None:
        return None
    work = bool(plan.added or plan.changed)
    body = [
        *_listed(_("Sostituisce con la copia del backup"), plan.changed),
        *_listed(_("Aggiunge"), plan.added),
        kit.paragraph(
            _("Il resto non viene toccato.")
            if work
            else _("Hai già tutto quello che c’è in questo backup.")
        ),
    ]
    restore = kit.button(_("Ripristina"), do(_restore, plan), kit.Tone.PRIMARY, size=17)
    return Sheet(_("Che cosa cambia"), body, [restore] if work else [])
