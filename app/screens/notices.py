"""The lasting banner at the top of the window, and the passing toast."""

from app.flet_internals.controls import Box, Control, Semantics
from app.i18n import _
from app.model import routes
from app.screens.transfer.reminder import backup_is_due
from app.session import backups, receiving, recovery
from app.session.actions import do, opens
from app.session.context import Context
from app.ui import kit, styles
from app.ui.actions import Action
from app.ui.glyphs import Icon
from app.ui.look import Look


def banner(context: Context) -> Control | None:
    status, saved = context.status, context.saved
    backup = opens(routes.Backup())
    if context.newer_data:
        message = _(
            "Dati di una versione più recente: restano intatti, qui non si salva. Aggiorna."
        )
        return _banner(Icon.WARNING, message, do(recovery.restart))
    if status.saving == "full":
        return _banner(Icon.WARNING, _("Memoria piena: non sto salvando. Fai un backup."), backup)
    if status.saving == "unavailable":
        message = _("Memoria non disponibile: non sto salvando. Fai un backup.")
        return _banner(Icon.WARNING, message, backup)
    if saved.found_damage:
        message = _("Un dato danneggiato è stato messo da parte. Tocca per vederlo.")
        return _banner(Icon.WARNING, message, do(backups.inspect_damage))
    if saved.incoming and not isinstance(saved.navigation.top, routes.Questions):
        message = _("Un codice ricevuto aspetta le tue risposte. Tocca per finire.")
        return _banner(Icon.SCAN, message, do(receiving.resume))
    if status.update_ready:
        message = _("Nuova versione pronta. Tocca per aggiornare.")
        return _banner(Icon.INSTALL, message, do(recovery.restart))
    return _backup_offer() if backup_is_due(context) else None


@kit.component
def _backup_offer() -> Control:
    message = _("Il browser può cancellare i tuoi dati. Tocca per fare un backup.")
    offer = Box(content=_banner(Icon.SAVE, message, opens(routes.Backup())), expand=1)
    decline = kit.icon_button(Icon.CLOSE, _("Non ora"), do(backups.stop_offering), kit.Tone.PLAIN)
    return kit.row([offer, decline], 0)


@kit.component
def _banner(icon: str, message: str, action: Action) -> Control:
    tone = kit.Tone.WARNING if icon == Icon.WARNING else kit.Tone.PLAIN
    line = kit.button(message, action, tone, icon=icon, style=styles.fixed(13), expand=None)
    return Semantics(content=line, live_region=True)


@kit.component
def toast(message: str) -> Control:
    colours = Look.palette
    slip = None
    if message:
        words = kit.text(message, colour=colours.page, bold=True)
        slip = Semantics(
            content=kit.panel(words, colours.ink, colours.page), container=True, live_region=True
        )
    return Box(content=slip, alignment=kit.TOP, padding=kit.inset(16, 58), ignore_interactions=True)
