"""Taking in a code, by camera or pasted."""

from app.i18n import _
from app.model import routes
from app.screens import forms
from app.screens.overlay import Overlay, builds
from app.session import receiving
from app.session.actions import do, takes
from app.session.context import Context
from app.ui import fields, kit, styles
from app.ui.glyphs import Icon


@builds(routes.Receive)
def _receive(context: Context, _route: routes.Receive) -> Overlay:
    collector = context.inbox.pieces
    progress = _(
        "Parti lette: {count} su {expected}. Fai mostrare la pagina successiva e inquadra di nuovo."
    )
    scan = kit.wide_button(_("Inquadra un codice QR"), do(receiving.scan), icon=Icon.SCAN)
    paste = kit.wide_button(_("Incolla"), do(receiving.read_clipboard), icon=Icon.COPY)
    body = [
        fields.refusal(context.refusal),
        kit.paragraph(progress.format(count=len(collector.pieces), expected=collector.expected))
        if collector.pieces
        else None,
        scan if context.status.can_scan else None,
        paste if context.status.can_paste else None,
        forms.text_field(
            context,
            "code",
            _("Incolla qui il codice"),
            context.inbox.pasted,
            takes(receiving.paste),
            lines=3,
        ),
    ]
    # In the footer, it stays above the keyboard.
    go = kit.button(
        _("Importa il codice"), do(receiving.read_pasted), kit.Tone.PRIMARY, style=styles.LEAD
    )
    return Overlay(_("Ricevi"), body, [go], rows=6)
