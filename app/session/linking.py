"""Actions of the live table. Its code is imported only once a device has a use for it."""

from typing import TYPE_CHECKING

from app.device import CameraError
from app.i18n import _
from app.model import routes
from app.session.actions import NOTHING, do
from app.session.receiving import refuse
from app.session.session import Session
from app.ui.actions import Action

if TYPE_CHECKING:
    from app.link.messages import Wish
    from app.session.live import Live


def live(session: Session) -> "Live":
    if session.live is None:
        from app.session.live import Live

        session.live = Live(session)
    return session.live


def resume(session: Session) -> None:
    """At launch, go back to the table that this device was at."""
    if session.saved.table or session.saved.ticket:
        live(session)


def hear(session: Session, news: str) -> None:
    live(session).hear(news)


def open_table(session: Session) -> None:
    live(session).link.open_table()
    session.inbox.pasted = ""
    session.navigator.open(routes.LiveTable())


def open_joining(session: Session) -> None:
    """A phone that has lost its direct line shows the code that brings it back."""
    session.inbox.pasted = ""
    session.navigator.open(routes.Joining())
    guest = live(session).link.guest
    if guest is None:
        scan(session)
    elif not (guest.in_touch or guest.handset.relayed):
        guest.use_spare()


def scan(session: Session) -> None:
    async def scanning() -> Action:
        try:
            text = await session.device.scan(
                _("Inquadra il codice QR"), _("Incolla invece il codice")
            )
        except CameraError:
            return do(refuse, _("La fotocamera manca o non è permessa: incolla qui il codice."))
        return NOTHING if text is None else do(read, text)

    session.spawn(scanning())


def read(session: Session, text: str) -> None:
    live(session).read(text)


def ask(session: Session, wish: "Wish") -> None:
    live(session).ask(wish)


def draw_alone(session: Session) -> None:
    live(session).link.alone = True


def end(session: Session) -> None:
    live(session).end()
