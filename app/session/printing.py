"""Handing pages to the browser's print, or to the user as a file."""

from collections.abc import Awaitable, Iterable

from app import i18n
from app.i18n import _
from app.model.library import Item, ItemKind
from app.model.navigation import Role
from app.model.routes import Printing
from app.printing import character, markup, rules
from app.session.actions import NOTHING, says
from app.session.session import Session
from app.transfer import codes, exchange
from app.ui.actions import Action


def choose(session: Session, ids: Iterable[str]) -> None:
    """Open the screen that offers printing and a file, with these characters chosen."""
    session.navigator.open(Printing(characters=tuple(ids)))


def print_characters(session: Session, ids: Iterable[str], with_rules: bool = False) -> None:
    """A page for each of these saved characters."""
    if document := _document(session, ids, with_rules):
        _await(session, session.device.print_pages(document))


def save_pages(session: Session, ids: Iterable[str], with_rules: bool = False) -> None:
    """The same pages, as a file that any browser prints."""
    if document := _document(session, ids, with_rules):
        _await(session, session.device.save_pages(f"{_('sine-requie-schede')}.html", document))


def _await(session: Session, handing_over: Awaitable[object]) -> None:
    async def wait() -> Action:
        try:
            await handing_over
        except OSError:
            return says(_("Mancano i caratteri per la stampa: riprova con la rete."))
        return NOTHING

    session.spawn(wait())


def _document(session: Session, ids: Iterable[str], with_rules: bool) -> str | None:
    pages = [*filter(None, (_character_page(session, each) for each in ids))]
    if with_rules:
        pages.append(rules.page(session.saved.rules))
    return markup.document("Sine Requie", i18n.language(), pages) if pages else None


def _character_page(session: Session, character_id: str) -> markup.Html | None:
    """The versions in its code are saved before anyone can read them off the paper."""
    item = Item(ItemKind.CHARACTER, character_id)
    exchange.stamp(session.game, item)
    at_the_table = session.navigator.home.role is Role.CARTOMANTE
    parcel = exchange.parcel_of(session.saved, item, from_cartomante=at_the_table)
    if parcel is None:
        return None
    return character.page(parcel.characters[0], codes.frames(codes.encode(parcel)))
