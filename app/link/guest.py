"""A phone's side of the protocol. It asks, and shows only what the table sends back."""

from collections import deque
from dataclasses import replace

from app.game import ticket as tickets
from app.game.game import Game
from app.link import invitations, messages
from app.link.handset import Handset
from app.link.invitations import Handshake, VersionError
from app.link.messages import Call, Denial, Edit, Ending, Reply, Request, View, Wish
from app.link.wire import PAIRING, SILENCE, Clock, Wire
from app.model.link import Ticket
from app.storage import record_checks
from app.storage.codec import UnreadableError
from core import commands as c
from core.fight import Check
from core.outcomes import Purpose
from core.play import Refusal

_MOST_WAITING = 4
_MOST_ARRIVALS = 32
_REACTION = 0.25
"""Seconds. A tap that comes sooner after the table's news was meant for the screen before it."""


class Guest:
    def __init__(self, game: Game, ticket: Ticket, wire: Wire, clock: Clock) -> None:
        self._game, self._clock = game, clock
        self._key, self._secret = ticket.key, ticket.secret
        self.view: View | None = None
        self.verdict: Denial | Refusal | None = None
        """Why the last request was turned down, until someone has said so."""
        self.ending: Ending | None = None
        self.mismatch: VersionError | None = None
        self.claim = ""
        """Sent as soon as the table is within reach."""
        self._own_test: c.StartCheck | None = None
        """It waits for its real card here, where it holds up nobody."""
        self._revision = 0
        self._arrivals: deque[tuple[float, int]] = deque(maxlen=_MOST_ARRIVALS)
        """From when on a tap answers each of the latest revisions."""
        self._requests = 0
        self._waiting: deque[Request] = deque()
        self._heard_at: float | None = None
        self._began = clock()
        self.handset = Handset(wire, clock, self, ticket.key)
        if ticket.relayed:
            self.handset.dial()

    @property
    def _ticket(self) -> Ticket:
        return self._game.saved.ticket or Ticket(self._key, self._secret)

    @property
    def in_touch(self) -> bool:
        return self._heard_at is not None and self._clock() - self._heard_at <= SILENCE

    @property
    def is_starting(self) -> bool:
        """It has only just begun to dial, and has no reason yet to think itself cut off."""
        return self.view is None and self.handset.relayed and self._clock() - self._began <= SILENCE

    @property
    def is_overdue(self) -> bool:
        return not self.in_touch and self._clock() - self._began > PAIRING

    @property
    def shown(self) -> View | None:
        view, test = self.view, self._own_test
        if view is None or test is None or view.you != test.who:
            return view
        details = (test.characteristic, test.skill, test.difficulty, test.waived)
        fight = replace(view.fight, pending=(Check(test.who, Purpose.FREE, *details),))
        return replace(view, fight=fight, awaited=view.you)

    def dial(self) -> None:
        self._began = self._clock()
        self.handset.dial()

    def take(self, offer: Handshake) -> None:
        self._began = self._clock()
        self.handset.take(offer)

    def use_spare(self) -> None:
        try:
            offer = invitations.read(self._ticket.spare)
        except ValueError:
            return
        if isinstance(offer, Handshake):
            self.take(offer)

    def play(self, commands: tuple[c.Command, ...]) -> bool:
        """False if the table is out of reach."""
        test = self._own_test if self.shown is not self.view else None
        match commands:
            case [c.StartCheck(draw=False) as started]:
                self._own_test = started
                return True
            case [c.Draw()] if test:
                commands = (replace(test, draw=True),)
            case [c.Waive(waived=waived, term=term)] if test:
                self._own_test = replace(test, waived=(term,) if waived else ())
                return True
            case [c.EnterMinor() | c.Declare()] if test:
                commands = (test, *commands)
            case [_] if test:
                # Anything else gives the test up, and must not answer what lies beneath it.
                self._own_test = None
                return True
        self._own_test = None
        return self.ask(Wish(commands))

    def ask(self, wish: Wish) -> bool:
        """False if the table is out of reach. A wish that is already on its way is not repeated."""
        if not (self.in_touch and self.handset.line and self._revision):
            return False
        if len(self._waiting) < _MOST_WAITING and all(r.wish != wish for r in self._waiting):
            self._requests += 1
            self._waiting.append(Request(self._requests, self._answering(), wish))
            if len(self._waiting) == 1:
                self._call()
        return True

    def _answering(self) -> int:
        now = self._clock()
        return max((revision for since, revision in self._arrivals if since <= now), default=0)

    def leave(self) -> None:
        self.handset.send(messages.write(Call(self._key, self._secret, leaving=True)))
        self.handset.hang_up()

    def tick(self) -> None:
        self.handset.tick()
        if not self.in_touch:
            # The player has been told, and may be drawing alone: the tap must not land later.
            self._waiting.clear()
        ticket = self._ticket
        edited = None if self._waiting else tickets.edited(self._game.saved, ticket)
        if not (edited and ticket.sheet and self.ask(Wish(edit=Edit(ticket.sheet, edited)))):
            self._call()

    def connected(self) -> None:
        self._revision = 0
        self._arrivals.clear()
        self._waiting.clear()
        self._call()

    def heard(self, text: str) -> None:
        try:
            reply = messages.read(text, Reply)
            if view := reply.view:
                sheets = filter(None, (view.absent, *view.free))
                checked = self.view.fight.combatants if self.view else ()
                record_checks.check_received(view.fight, sheets, view.rules, checked)
        except VersionError as error:
            self.mismatch = error
        except UnreadableError:
            pass  # No sign of life: if it goes on, the phone says that it is cut off.
        else:
            self._take(reply)

    def _take(self, reply: Reply) -> None:
        self.mismatch = None
        if reply.ending:
            self.ending = reply.ending
            return
        if reply.view and reply.revision > self._revision:
            asked_for = self._waiting and reply.answered >= self._waiting[0].number
            delay = 0 if asked_for or not self._revision else _REACTION
            self._arrivals.append((self._clock() + delay, reply.revision))
            self.view, self._revision = reply.view, reply.revision
            ticket = replace(self._ticket, spare=reply.spare or self._ticket.spare)
            tickets.follow(self._game, ticket, reply.view.sheet)
        if reply.revision != self._revision:
            return
        self._heard_at = self._clock()
        if self._waiting and reply.answered >= self._waiting[0].number:
            self._settle(self._waiting.popleft(), reply.denial or reply.refusal)
        if self.claim:
            self.ask(Wish(claim=self.claim))

    def _settle(self, request: Request, verdict: Denial | Refusal | None) -> None:
        if request.wish.claim:
            self.claim = ""
        if verdict:
            # Later taps counted on this one, as a draw does on the choice of its victim.
            self._waiting.clear()
            self.verdict = verdict
            if request.wish.edit:
                tickets.drop_edits(self._game, self._ticket)
        elif self._waiting:
            self._call()

    def _call(self) -> None:
        request = self._waiting[0] if self._waiting else None
        self.handset.send(messages.write(Call(self._key, self._secret, self._revision, request)))
