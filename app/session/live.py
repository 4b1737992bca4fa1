"""The link inside the running app: its heartbeat, and what its news does to the screen."""

import traceback
from collections.abc import Callable
from dataclasses import replace
from time import monotonic
from urllib.parse import urlsplit

from app.i18n import _, mark
from app.link import invitations
from app.link.invitations import Directions, Handshake, NotAnInvitationError, VersionError
from app.link.link import Link
from app.link.messages import Denial, Ending, View, Wish
from app.link.state import Hosting, Pairing, Sitting
from app.link.wire import HEARTBEAT, News
from app.model import routes
from app.model.navigation import Role
from app.session import library
from app.session.actions import do
from app.session.session import Session, refusal_text
from app.storage.input_checks import InputError
from app.text import linking as words
from core.commands import Command
from core.events import Result, face_up

_AFTERWARDS = 0.04
"""Seconds for which the others wait, so that whoever tapped sees the result first."""
_DENIALS = {
    Denial.LATE: mark("Troppo tardi: il tavolo è già andato avanti."),
    Denial.FORBIDDEN: mark("Questo, adesso, spetta al Cartomante."),
    Denial.TAKEN: mark("Quel posto non è libero."),
    Denial.INVALID: mark("Il tavolo non ha accettato questa scheda."),
}
_ENDINGS = {
    Ending.CLOSED: mark("Il Cartomante ha chiuso il tavolo."),
    Ending.WRONG_KEY: mark("Questo codice non apre il tavolo."),
}


class Live:
    def __init__(self, session: Session) -> None:
        self._session = session
        device = session.device
        self.link = Link(session.game, device.tell_link, monotonic, device.status.address)
        self._drawn: Hosting | Sitting | None = None
        self._results: tuple[Result, ...] | None = None
        self._requests = 0
        self._due: set[Callable[[], None]] = set()
        self.changed()

    def state(self) -> Hosting | Sitting | None:
        """For a screen that is about to be drawn."""
        self._drawn = self.link.state()
        return self._drawn

    def changed(self) -> None:
        """Something was done on this device."""
        if self._session.device.status.saving == "elsewhere":
            self.link.hang_up()
        if self.link.host or self.link.guest:
            self._soon(HEARTBEAT, self._beat)
            self._soon(_AFTERWARDS, self._catch_up)

    def hear(self, text: str) -> None:
        news = News.read(text)
        if news.kind == "invited":
            self._session.act(do(lambda _session: self.read(news.text)))
        else:
            self._guarded(lambda: self._hear(news))

    def read(self, text: str) -> None:
        """Act on a code that was scanned, pasted or opened."""
        session = self._session
        try:
            self._follow(invitations.read(text))
        except NotAnInvitationError:
            reason = _("Questo non è il codice di un tavolo, oppure è incompleto.")
        except VersionError as error:
            reason = words.versions(other_is_newer=error.is_newer)
        except InputError as error:
            reason = str(error)
        else:
            session.inbox.pasted = reason = ""
        if isinstance(session.navigator.now.top, routes.Linking):
            session.feedback.refusal = reason
        elif reason:
            session.feedback.say(reason)

    def _follow(self, code: Directions | Handshake) -> None:
        session, host = self._session, self.link.host
        if isinstance(code, Handshake) and code.is_answer:
            if host is None:
                raise InputError(_("Questo codice va inquadrato dal Cartomante."))
            if not host.lines.direct.accept(code):
                raise InputError(_("Codice scaduto: il telefono deve inquadrare quello qui sotto."))
            return
        table = session.saved.table
        if host and table and (table.seats or code.key == host.key):
            raise InputError(_("Questo dispositivo tiene un tavolo: per sederti, prima chiudilo."))
        own = urlsplit(session.device.status.address).netloc
        if isinstance(code, Directions) and urlsplit(code.address).netloc != own:
            message = _("Questo tavolo è a un altro indirizzo: apri il codice con la fotocamera.")
            raise InputError(message)
        self.link.join(code)
        session.navigator.go(replace(session.navigator.home, role=Role.PLAYER))
        if isinstance(code, Handshake):
            session.navigator.open(routes.Joining())

    @property
    def is_seat(self) -> bool:
        """Whether this device's commands go to the table."""
        playing = self._session.navigator.home.role is Role.PLAYER
        return playing and self.link.guest is not None and not self.link.alone

    @property
    def view(self) -> View | None:
        return self.link.guest.shown if self.link.guest and self.is_seat else None

    def play(self, commands: tuple[Command, ...]) -> None:
        self._require(self.link.guest is not None and self.link.guest.play(commands))

    def ask(self, wish: Wish) -> None:
        self._require(self.link.guest is not None and self.link.guest.ask(wish))

    def _require(self, sent: bool) -> None:
        if not sent:
            raise InputError(_("Il tavolo non risponde: non è successo niente."))

    def end(self) -> None:
        session, was_guest = self._session, self.link.guest is not None
        self.link.end()
        session.navigator.show()
        if was_guest and session.navigator.home.role is Role.PLAYER:
            library.take_role(session, Role.PLAYER)

    def _hear(self, news: News) -> None:
        self.link.hear(news)
        if host := self.link.host:
            if host.requests != self._requests or self.link.state() != self._drawn:
                self._soon(_AFTERWARDS, self._catch_up)
        else:
            self._catch_up()

    def _beat(self) -> None:
        if self.link.host or self.link.guest:
            self._soon(HEARTBEAT, self._beat)
            self.link.tick()
            if self.link.state() != self._drawn:
                self._catch_up()

    def _catch_up(self) -> None:
        asked = self._serve() if self.link.host else self._sit()
        if asked or self.link.state() != self._drawn:
            self._session.render()

    def _serve(self) -> bool:
        """Tell the phones. True if one of them has changed something."""
        host, state, session = self.link.host, self.link.state(), self._session
        if host is None or not isinstance(state, Hosting):
            return False
        host.publish()
        top = session.navigator.now.top
        offering = isinstance(top, routes.LiveTable) and state.is_direct(chosen=top.direct)
        if offering and state.pairing is not Pairing.IMPOSSIBLE:
            host.lines.direct.prepare()
        asked, self._requests = host.requests != self._requests, host.requests
        self._turn_card(session.saved.fight_head(session.navigator.home.fight).last_results, asked)
        return asked

    def _sit(self) -> bool:
        """Take in what the table has said. True if that needs a redraw of its own."""
        guest, session = self.link.guest, self._session
        if guest is None:
            return False
        if guest.ending:
            self.end()
            session.feedback.say(_(_ENDINGS[guest.ending]))
            return True
        navigator, ticket = session.navigator, session.saved.ticket
        if ticket and ticket.character and navigator.home.character != ticket.character:
            navigator.go_beneath(replace(navigator.home, character=ticket.character))
        was_cut_off = isinstance(self._drawn, Sitting) and not self._drawn.in_touch
        if was_cut_off and guest.in_touch and isinstance(navigator.now.top, routes.Joining):
            navigator.close()
        if guest.view:
            self._turn_card(guest.view.fight.last_results, True)
        verdict, guest.verdict = guest.verdict, None
        if verdict:
            session.feedback.say(
                _(_DENIALS[verdict]) if isinstance(verdict, Denial) else refusal_text(verdict)
            )
        return verdict is not None

    def _turn_card(self, results: tuple[Result, ...], from_elsewhere: bool) -> None:
        before, self._results = self._results, results
        if from_elsewhere and before is not None and results != before and face_up(results):
            self._session.feedback.turn_card()

    def _soon(self, delay: float, work: Callable[[], None]) -> None:
        def run() -> None:
            self._due.discard(work)
            self._guarded(work)

        if work not in self._due:
            self._due.add(work)
            self._session.loop.call_later(delay, run)

    def _guarded(self, work: Callable[[], None]) -> None:
        try:
            work()
        except Exception:
            self._session.feedback.crash = traceback.format_exc()
            self._session.render()
