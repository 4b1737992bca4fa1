"""Sending a code, and taking one in."""

from collections.abc import Callable
from dataclasses import replace

from app.device import CameraError
from app.game import imports
from app.i18n import _
from app.model import routes
from app.model.exchange import Decision, Incoming
from app.model.library import Item, ItemKind
from app.model.link import INVITATION
from app.model.navigation import Role
from app.session.actions import NOTHING, do, says
from app.session.session import Session
from app.storage.input_checks import InputError
from app.transfer import codes, exchange
from app.ui.actions import Action


def share(session: Session, item: Item) -> None:
    """The versions are saved before anyone can read them off the screen."""
    exchange.stamp(session.game, item)
    session.navigator.open(routes.Share(item))


def hand_out(session: Session, party_id: str) -> None:
    exchange.stamp(session.game, Item(ItemKind.PARTY, party_id))
    session.navigator.open(routes.HandOut(party_id))


def refuse(session: Session, reason: str) -> None:
    session.feedback.refusal = reason


def begin(session: Session) -> None:
    """A code that still waits for its answers comes first."""
    session.inbox.pasted = ""
    if session.saved.incoming:
        resume(session)
    else:
        session.navigator.open(routes.Receive())
        if session.device.status.can_scan:
            scan(session)


def scan(session: Session, then: Callable[[Session, str], None] | None = None) -> None:
    async def scanning() -> Action:
        try:
            text = await session.device.scan(
                _("Inquadra il codice QR"), _("Incolla invece il codice")
            )
        except CameraError:
            return do(refuse, _("La fotocamera manca o non è permessa: incolla qui il codice."))
        return NOTHING if text is None else do(then or _scanned, text)

    session.spawn(scanning())


def _scanned(session: Session, text: str) -> None:
    code = session.inbox.pieces.add(text)
    if code is not None:
        read(session, code)


def read_clipboard(session: Session) -> None:
    async def reading() -> Action:
        text = await session.device.paste()
        return NOTHING if text is None else do(_read_if_still_open, text)

    session.spawn(reading())


def take_long_paste(session: Session) -> None:
    """No field holds so much, but it may be a code with a whole chat around it."""
    wanted = _is_open(session)

    async def taking() -> Action:
        # One character past the limit is enough for a refusal.
        text = await session.device.take_long_paste(codes.MAX_TEXT + 1 if wanted else 0)
        if text is None:
            return NOTHING
        too_long = says(_("Il testo è troppo lungo per questo campo."))
        return do(_read_if_still_open, text) if wanted else too_long

    session.spawn(taking())


def _is_open(session: Session) -> bool:
    return isinstance(session.navigator.now.top, routes.Receive)


def _read_if_still_open(session: Session, text: str) -> None:
    if _is_open(session):
        read(session, text)


def paste(session: Session, text: str) -> None:
    session.inbox.pasted = text


def read_pasted(session: Session) -> None:
    read(session, session.inbox.pasted)


def read(session: Session, text: str) -> None:
    if INVITATION.match(text):
        session.linked().read(text)
        return
    try:
        parcel = codes.decode(text)
    except InputError as error:
        refuse(session, str(error))
    else:
        session.navigator.swap(routes.Questions())
        _settle(session, Incoming(codes.encode(parcel)))


def resume(session: Session) -> None:
    if incoming := session.saved.incoming:
        session.navigator.open(routes.Questions())
        _settle(session, incoming)


def answer(session: Session, decision: Decision) -> None:
    if incoming := session.saved.incoming:
        _settle(session, replace(incoming, decisions=(*incoming.decisions, decision)))


def take_back_answer(session: Session) -> None:
    if incoming := session.saved.incoming:
        imports.hold(session.game, replace(incoming, decisions=incoming.decisions[:-1]))


def give_up(session: Session) -> None:
    imports.hold(session.game, None)
    session.navigator.close()
    session.feedback.say(_("Codice scartato: non è cambiato niente."))


def _settle(session: Session, incoming: Incoming) -> None:
    """Nothing changes until every question has its answer."""
    parcel = codes.decode(incoming.code)
    merges = exchange.merges(session.saved, parcel, incoming.decisions)
    if any(merge.unanswered for merge in merges):
        imports.hold(session.game, incoming)
        return
    exchange.receive(session.game, merges)
    imports.hold(session.game, None)
    home = session.navigator.home
    sheets = parcel.characters
    if sheets and (home.role is None or (home.role is Role.PLAYER and len(sheets) == 1)):
        session.navigator.go_beneath(replace(home, role=Role.PLAYER, character=sheets[0].id))
    session.navigator.swap(routes.Received())
    session.inbox.received = merges
