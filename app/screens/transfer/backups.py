"""Saving everything to a file, and choosing a file to restore."""

import flet as ft

from app.flet_internals.controls import Control
from app.i18n import _
from app.model import routes
from app.screens.overlay import Overlay, builds
from app.session import backups, recovery
from app.session.actions import NOTHING, do
from app.session.context import Context
from app.ui import fields, kit, styles
from app.ui.glyphs import Icon


def paste_button() -> Control:
    return kit.wide_button(_("Incolla i dati da Safari"), do(backups.paste), icon=Icon.COPY)


def pick_button(context: Context, label: str, *, wide: bool = True) -> Control:
    pick = ft.PickFiles(context.file_picker, cancel_upload_on_window_blur=False)
    style, expand = (styles.BODY, None) if wide else (styles.LABEL, 1)
    return kit.button(label, NOTHING, icon=Icon.OPEN, style=style, expand=expand, gesture=pick)


@builds(routes.Backup)
def _backup(context: Context, _route: routes.Backup) -> Overlay:
    status = context.status
    extras = [
        paste_button() if status.ios_app else None,
        kit.wide_button(_("Riavvia e riprova a salvare"), do(recovery.restart), icon=Icon.REDO)
        if status.saving == "unavailable"
        else None,
    ]
    body: list[Control | None] = [
        kit.paragraph(
            _(
                "Un solo file con personaggi, gruppi, modelli, regole e scontri, anche quelli in "
                "corso."
            )
        ),
        kit.wide_button(_("Salva un backup"), do(backups.save), kit.Tone.PRIMARY, Icon.SAVE),
        pick_button(context, _("Ripristina da un file")),
        *extras,
        fields.refusal(context.refusal),
    ]
    if damaged := context.saved.damaged():
        message = _(
            "Dati illeggibili messi da parte: {count}. Restano come sono stati trovati, e sono "
            "anche nel backup."
        )
        body += [
            kit.heading(_("Dati danneggiati")),
            kit.paragraph(message.format(count=len(damaged))),
            kit.wide_button(
                _("Esporta i dati danneggiati"), do(backups.save_damaged), icon=Icon.SAVE
            ),
        ]
    return Overlay(_("Backup"), body, rows=(8 if damaged else 4.5) + sum(map(bool, extras)))
