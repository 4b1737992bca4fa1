"""What shows when play cannot go on as it is. Nothing here reads a fight or a character."""

from app.flet_internals.controls import Control
from app.i18n import _
from app.model.navigation import Home
from app.screens.poster import poster
from app.session import backups, recovery
from app.session.actions import do
from app.session.context import Context
from app.session.undo import cross_and_go_there
from app.ui import kit, styles
from app.ui.glyphs import Icon

_DETAIL = 400


def crash(context: Context) -> Control:
    undo = do(cross_and_go_there, False) if context.saved.can_undo else None
    return poster(
        context.size,
        _("Qualcosa è andato storto"),
        [
            kit.paragraph(_("L’app ha incontrato un errore. Ciò che era salvato è ancora qui.")),
            kit.panel(kit.paragraph(context.crash.strip()[-_DETAIL:], style=styles.SMALL_PRINT)),
            kit.wide_button(
                _("Continua"), do(recovery.leave_crash, context.home), kit.Tone.PRIMARY, Icon.NEXT
            ),
            kit.wide_button(_("Annulla l’ultimo passo"), undo, icon=Icon.UNDO),
            kit.wide_button(_("Salva un backup"), do(backups.save), icon=Icon.SAVE),
            kit.wide_button(
                _("Torna all’inizio"), do(recovery.leave_crash, Home()), icon=Icon.BACK
            ),
            kit.note(_("Ritrovi tutto nel menu, sotto Personaggi e Scontri.")),
        ],
    )


def elsewhere(context: Context) -> Control:
    explanation = _(
        "Si salva in una finestra alla volta, così nessuna cancella il lavoro dell’altra."
    )
    return poster(
        context.size,
        _("Aperta in un’altra finestra"),
        [
            kit.paragraph(explanation),
            kit.wide_button(_("Continua qui"), do(recovery.restart), kit.Tone.PRIMARY, Icon.NEXT),
        ],
    )
