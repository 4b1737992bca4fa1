"""Text that leaves the app through the clipboard or the share sheet."""

from collections.abc import Awaitable

from app.i18n import _
from app.session.actions import NOTHING, says
from app.session.session import Session
from app.ui.actions import Action


def once_done(session: Session, request: Awaitable[bool], action: Action) -> None:
    """Run `action` only if the device says that the request succeeded."""

    async def wait() -> Action:
        return action if await request else NOTHING

    session.spawn(wait())


def copy(session: Session, text: str) -> None:
    once_done(session, session.device.copy(text), says(_("Copiato.")))


def show(session: Session, text: str) -> None:
    once_done(session, session.device.show_text(text), says(_("Copiato.")))


def share(session: Session, text: str) -> None:
    once_done(session, session.device.share(text), NOTHING)
