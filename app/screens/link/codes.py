"""A linking code on screen, and the field for one that cannot be scanned."""

from app.flet_internals.controls import Box, Control
from app.i18n import _
from app.screens import forms
from app.screens.transfer import share
from app.session import linking, receiving
from app.session.actions import do, takes
from app.session.context import Context
from app.ui import kit, styles


def shown(code: str, side: float) -> list[Control | None]:
    text = Box(content=kit.paragraph(code, style=styles.SMALL_PRINT), expand=1)
    copy = Box(content=kit.row([share.copy_button(code)]), width=104)
    return [share.qr_code(code, side), kit.row([text, copy])]


def pasting(context: Context) -> list[Control | None]:
    pasted = context.inbox.pasted
    label = _("Incolla qui il codice")
    return [
        forms.text_field(context, "code", label, pasted, takes(receiving.paste)),
        kit.wide_button(_("Usa il codice"), do(linking.read, pasted) if pasted else None),
    ]
