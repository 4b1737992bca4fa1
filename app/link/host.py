"""The table's side of the protocol. It alone applies requests, and it saves before it tells."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from hmac import compare_digest

from app.game import table as seating
from app.game.game import Game
from app.game.play import play
from app.link import messages
from app.link.invitations import VersionError, seat_claim, table_key
from app.link.messages import Call, Denial, Ending, Reply, Request, View
from app.link.switchboard import Peer, RelayState, Switchboard
from app.link.views import Views
from app.link.wire import SILENCE, Clock, Wire
from app.model.link import SECRET, Table
from app.storage.codec import UnreadableError
from app.storage.input_checks import InputError
from core import commands as c
from core import seats
from core.events import Result
from core.play import Refusal, RefusedError

_FORGOTTEN = 15.0
"""Seconds of silence after which a connection through the server is given up."""


@dataclass(slots=True)
class _Caller:
    secret: str
    heard_at: float
    view: View | None = None
    spare: str = ""
    revision: int = 0
    cue: Hashable = None
    cue_since: int = 0
    """The first revision that showed the present cue."""
    sent: int = 0
    answered: int = 0
    verdict: Denial | Refusal | None = None


class Host:
    def __init__(self, game: Game, table: Table, wire: Wire, clock: Clock) -> None:
        self._game, self._clock = game, clock
        self.key = table_key(table.secret)
        self._callers: dict[Peer, _Caller] = {}
        self._drawn_by_player: tuple[Result, ...] = ()
        self._latest_views: Views | None = None
        self.requests = 0
        """How many have been applied."""
        self.mismatch: VersionError | None = None
        """A phone with another version has called."""
        self.lines = Switchboard(wire, clock, self, table.secret, has_relay=table.has_relay)

    @property
    def _table(self) -> Table:
        return self._game.saved.table or Table("")

    def present(self) -> frozenset[str]:
        """The secrets of the phones that are within reach."""
        return frozenset(each.secret for each in self._callers.values() if self._is_near(each))

    def _is_near(self, caller: _Caller) -> bool:
        return self._clock() - caller.heard_at <= SILENCE

    def tick(self) -> None:
        self.lines.tick()
        if self.lines.relay.state is RelayState.UP and not self._table.has_relay:
            seating.keep(self._game, replace(self._table, has_relay=True))
        for peer, caller in list(self._callers.items()):
            # A direct line is kept, since it comes back by itself when its phone wakes.
            if peer.guest and self._clock() - caller.heard_at > _FORGOTTEN:
                self._drop(peer)

    def publish(self) -> None:
        """Send each phone within reach its view, if that has changed."""
        if not self._callers:
            return
        views = self._views()
        for peer, caller in self._callers.items():
            self._refresh(peer, caller, views)
            if caller.sent != caller.revision and self._is_near(caller):
                self._reply(peer, caller, with_view=True)

    def close(self) -> None:
        for peer in self._callers:
            self.lines.send(peer, messages.write(Reply(ending=Ending.CLOSED)))
        self.lines.hang_up()

    def gone(self, peer: Peer) -> None:
        self._callers.pop(peer, None)

    def heard(self, peer: Peer, text: str) -> None:
        try:
            call = messages.read(text, Call)
        except VersionError as error:
            self.mismatch = error
            self.lines.send(peer, messages.write(Reply()))
        except UnreadableError:
            self._drop(peer)
        else:
            if caller := self._admit(peer, call):
                self._answer(peer, caller, call)

    def _admit(self, peer: Peer, call: Call) -> _Caller | None:
        if not (
            compare_digest(call.key.encode(), self.key.encode()) and SECRET.fullmatch(call.secret)
        ):
            self._drop(peer, Ending.WRONG_KEY)
            return None
        caller = self._callers.get(peer)
        if caller is None:
            # A seat has one connection, so nothing that is late on an old one can still arrive.
            for other in [p for p, each in self._callers.items() if each.secret == call.secret]:
                self._drop(other)
            caller = self._callers[peer] = _Caller(call.secret, self._clock())
            if not peer.guest:
                self.lines.direct.prepare(call.secret)
        if caller.secret != call.secret:
            self._drop(peer)
            return None
        caller.heard_at = self._clock()
        return caller

    def _answer(self, peer: Peer, caller: _Caller, call: Call) -> None:
        if call.leaving:
            seating.free(self._game, self._table, caller.secret)
            self.lines.direct.withdraw(caller.secret)
            self._drop(peer)
            self.requests += 1
            return
        request = call.request
        if request and request.number > caller.answered:
            views = self._views()
            self._refresh(peer, caller, views)
            # Set first, so that a request which raises an error is not tried again.
            caller.answered, caller.verdict = request.number, Denial.INVALID
            caller.verdict = self._judge(caller, request, views)
            self.requests += caller.verdict is None
            self._game.start_saving()
        # A heartbeat from a phone that is in step costs no work.
        if request or caller.view is None or caller.spare != self._spare(peer, caller):
            self._refresh(peer, caller, self._views())
        self._reply(peer, caller, with_view=call.revision != caller.revision)

    def _judge(self, caller: _Caller, request: Request, views: Views) -> Denial | Refusal | None:
        game, table, fight, wish = self._game, self._table, views.fight, request.wish
        seat = table.seat(caller.secret)
        has_character = bool(caller.view and caller.view.sheet)
        try:
            if wish.play:
                return self._play(caller, request, views)
            if wish.edit and seat:
                seating.edit(game, fight, seat, wish.edit.before, wish.edit.after)
            elif wish.claim:
                claimed = (s for s in table.seats if seat_claim(s.secret) == wish.claim)
                seating.move(game, table, next(claimed, None), caller.secret)
            elif wish.bring and not has_character:
                seating.bring(game, table, fight, caller.secret, wish.bring)
            elif wish.sit is not None and not has_character:
                seating.sit(game, table, fight, caller.secret, wish.sit)
            else:
                return Denial.FORBIDDEN
        except seating.TakenError:
            return Denial.TAKEN
        except InputError:
            return Denial.INVALID
        except RefusedError as error:
            return error.reason
        return None

    def _play(self, caller: _Caller, request: Request, views: Views) -> Denial | None:
        fight, commands = views.fight, request.wish.play
        seat = self._table.seat(caller.secret)
        who = seating.combatant(fight, seat) if seat else None
        if not caller.cue_since <= request.answering <= caller.revision:
            return Denial.LATE
        if who is None or not seats.may_play(fight, views.veil, who, commands):
            return Denial.FORBIDDEN
        play(self._game, fight.id, *commands)
        if isinstance(commands[0], c.PlainMinor | c.PlainMajor):
            self._drawn_by_player = self._game.saved.fight_head(fight.id).last_results
        return None

    def _views(self) -> Views:
        saved = self._game.saved
        if self._latest_views is None or self._latest_views.revision != saved.revision:
            self._latest_views = Views(saved, self._table, self._drawn_by_player)
        return self._latest_views

    def _spare(self, peer: Peer, caller: _Caller) -> str:
        return "" if peer.guest else str(self.lines.direct.offer(caller.secret) or "")

    def _refresh(self, peer: Peer, caller: _Caller, views: Views) -> None:
        view, cue = views.of(caller.secret)
        spare = self._spare(peer, caller)
        if (view, cue, spare) != (caller.view, caller.cue, caller.spare):
            caller.revision += 1
            if cue != caller.cue:
                caller.cue_since = caller.revision
            caller.view, caller.cue, caller.spare = view, cue, spare

    def _reply(self, peer: Peer, caller: _Caller, *, with_view: bool) -> None:
        verdict = caller.verdict
        reply = Reply(
            caller.revision,
            caller.view if with_view else None,
            caller.spare if with_view else "",
            caller.answered,
            verdict if isinstance(verdict, Denial) else None,
            verdict if isinstance(verdict, Refusal) else None,
        )
        caller.sent = caller.revision
        self.lines.send(peer, messages.write(reply))

    def _drop(self, peer: Peer, ending: Ending | None = None) -> None:
        if ending:
            self.lines.send(peer, messages.write(Reply(ending=ending)))
        self.lines.drop(peer)
        self.gone(peer)
