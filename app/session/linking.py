"""Actions of the live table."""

from typing import TYPE_CHECKING

from app.model import routes
from app.session import receiving
from app.session.session import Session

if TYPE_CHECKING:
    from app.link.messages import Wish


def resume(session: Session) -> None:
    """At launch, go back to the table that this device was at."""
    if session.saved.table or session.saved.ticket:
        session.linked()


def hear(session: Session, news: str) -> None:
    session.linked().hear(news)


def open_table(session: Session) -> None:
    session.linked().link.open_table()
    session.inbox.pasted = ""
    session.navigator.open(routes.LiveTable())


def open_joining(session: Session) -> None:
    """A phone that has lost its direct line shows the code that brings it back."""
    session.inbox.pasted = ""
    session.navigator.open(routes.Joining())
    guest = session.linked().link.guest
    if guest is None and session.device.status.can_scan:
        scan(session)
    elif guest and not (guest.in_touch or guest.handset.relayed):
        guest.use_spare()


def scan(session: Session) -> None:
    receiving.scan(session, read)


def read(session: Session, text: str) -> None:
    session.linked().read(text)


def ask(session: Session, wish: Wish) -> None:
    session.linked().ask(wish)


def draw_alone(session: Session) -> None:
    session.linked().link.alone = True


def end(session: Session) -> None:
    session.linked().end()
