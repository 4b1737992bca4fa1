"""What shows when play cannot go on as it is. Nothing here reads a fight or a character."""

from app.data import history
from app.data.model import Spot
from app.flet_internals.controls import Control
from app.i18n import _
from app.screens import backups
from app.screens.welcome import poster
from app.session import App
from app.ui import kit
from app.ui.actions import do
from app.ui.glyphs import Icon

_DETAIL = 400


def restart(app: App) -> None:
    app.device.restart()


def regain_screen(app: App) -> None:
    """With no screen to ask on, play that could not be saved is handed over as a backup."""
    if app.newer_data or app.device.status.saving in ("full", "unavailable"):
        backups.save(app)
    restart(app)


def _retry(app: App) -> None:
    app.go(app.game.spot)


def failure(app: App) -> Control:
    undo = do(App.undo) if history.can_undo(app.game.records) else None
    return poster(
        app.size,
        _("Qualcosa è andato storto"),
        [
            kit.paragraph(_("L’app ha incontrato un errore. Ciò che era salvato è ancora qui.")),
            kit.panel(kit.paragraph(app.trouble.strip()[-_DETAIL:], size=11)),
            kit.wide_button(_("Continua"), do(_retry), kit.Tone.PRIMARY, Icon.NEXT),
            kit.wide_button(_("Annulla l’ultimo passo"), undo, icon=Icon.UNDO),
            kit.wide_button(_("Salva un backup"), do(backups.save), icon=Icon.SAVE),
            kit.wide_button(_("Torna all’inizio"), do(App.go, Spot()), icon=Icon.BACK),
            kit.note(_("Ritrovi tutto nel menu, sotto Personaggi e Scontri.")),
        ],
    )


def elsewhere(app: App) -> Control:
    explanation = _(
        "Si salva in una finestra alla volta, così nessuna cancella il lavoro dell’altra."
    )
    return poster(
        app.size,
        _("Aperta in un’altra finestra"),
        [
            kit.paragraph(explanation),
            kit.wide_button(_("Continua qui"), do(restart), kit.Tone.PRIMARY, Icon.NEXT),
        ],
    )
