"""The running app: an action is carried out, what it changed is saved, and then it is shown."""

import asyncio
import traceback
from collections.abc import Callable, Coroutine
from functools import partial
from typing import TYPE_CHECKING, Any

from app.device import Device
from app.game.game import Game
from app.game.play import play
from app.i18n import _, mark
from app.model.history import Origin
from app.model.navigation import Navigation
from app.model.routes import Tab
from app.session.actions import Do
from app.session.context import Inbox, Typed
from app.session.double_taps import DoubleTaps
from app.session.feedback import Feedback
from app.session.navigator import Navigator
from app.storage.input_checks import InputError
from app.ui.actions import Action, Repeatable
from core.cards import Major, Minor
from core.commands import Aim, Command
from core.events import Drew, Fumbled, Result, Tested, face_up
from core.fight import Fight
from core.play import Refusal, RefusedError

if TYPE_CHECKING:
    from app.session.live import Live

_REFUSALS = {
    Refusal.OUT_OF_TURN: mark("Non è il momento per questo."),
    Refusal.NO_VICTIM: mark("Prima scegli la vittima."),
    Refusal.NOBODY: mark("Non è più nello scontro."),
    Refusal.OUT_OF_RANGE: mark("Questa scelta non è possibile."),
    Refusal.CROWDED: mark("Lo scontro è al completo."),
    Refusal.CORRECTED: mark("Questa ferita è già stata corretta."),
}


def refusal_text(reason: Refusal) -> str:
    return _(_REFUSALS[reason])


class Session:
    def __init__(
        self, device: Device, draw: Callable[[], int], loop: asyncio.AbstractEventLoop
    ) -> None:
        """`draw` gives the number of overlays that still have something to show."""
        self.device = device
        self.loop = loop
        self.game = Game(device.storage)
        self.saved = self.game.saved
        self.navigator = Navigator(self.game)
        self.feedback = Feedback(device, loop, self.render)
        self.inbox = Inbox()
        self.typed: dict[str, Typed] = {}
        self.live: Live | None = None
        self.tapped = False
        self._draw = draw
        self._double_taps = DoubleTaps()
        self._typing: tuple[str, Action] | None = None
        """The field being typed in, and what its latest text does."""
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def fight(self) -> Fight:
        """The one in which commands are played."""
        view = self.live.view if self.live else None
        return view.fight if view else self.saved.fight(self.navigator.home.fight_id)

    def linked(self) -> Live:
        """The live table, whose code is imported only once a device has a use for it."""
        if self.live is None:
            from app.session.live import Live

            self.live = Live(self)
        return self.live

    def tap(self, action: Action) -> None:
        """A press on a control, or its key."""
        self.tapped = True
        if self._double_taps.admit(self.device.touch, repeats=isinstance(action, Repeatable)):
            self.act(action)

    def act(self, action: Action) -> None:
        """Something that the user did. It ends any typing, and clears what was being said."""
        self._typing, self.typed = None, {}
        said, self.feedback.refusal, self.feedback.toast = self.feedback.toast, "", ""
        refusal = self._attempt(action)
        # A seat's screen changes when the table answers, and a redraw would hold up the request.
        sent = isinstance(action, Command) and self.live and self.live.is_seat
        if not sent or said or refusal or self.feedback.crash:
            self._answer(refusal)

    def type(self, name: str, text: str, action: Action) -> None:
        """Each keystroke is saved in place of the one before, so a refused one leaves no trace."""
        if not isinstance(action, Do):
            raise TypeError(action)
        if self._typing and self._typing[0] == name:
            self.game.withdraw()
        self._typing = (name, action.given(text))
        self.typed[name] = Typed(text, self._attempt(self._typing[1], provisional=True))
        self.render()

    def run(self, action: Action) -> None:
        """Something that happened by itself. Any typing goes on as if it had come first."""
        if self._typing:
            self.game.withdraw()
        refusal = self._attempt(action, by_user=False)
        if self._typing:
            self._attempt(self._typing[1], provisional=True)
        self._answer(refusal)

    def _answer(self, refusal: str) -> None:
        if refusal:
            self.feedback.say(refusal)
        self.render()

    def spawn(self, work: Coroutine[Any, Any, Action]) -> None:
        """Wait for something, and then run the action that it gives."""

        async def finish() -> None:
            try:
                self.run(await work)
            except Exception:
                self.feedback.crash = traceback.format_exc()
                self.render()

        task = asyncio.ensure_future(finish())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def perform(self, action: Action) -> None:
        """Carry out a part of the action in progress."""
        match action:
            case Repeatable():
                self.perform(action.action)
            case Command():
                self.play(action)
            case Do():
                action.function(self, *action.arguments)
            case _:
                raise TypeError(action)

    def play(self, *commands: Command) -> None:
        """In the fight that is open, which for a linked phone is the table's."""
        if self.live and self.live.is_seat:
            self.live.play(commands)
            return
        events = play(self.game, self.navigator.home.fight_id, *commands)
        if any(isinstance(e, Drew | Fumbled) or (isinstance(e, Tested) and e.card) for e in events):
            self.feedback.turn_card()  # Even if the same card came up again.
        # On a narrow screen, the result and what comes next share one tab.
        onward = any(isinstance(each, Result | Aim) for each in (*events, *commands))
        if onward and self.navigator.now.main.tab is not Tab.ACTION:
            self.navigator.show_tab(Tab.ACTION)

    def render(self) -> None:
        self.game.start_saving()
        try:
            shown = self._draw()
        except Exception:
            self.feedback.crash = traceback.format_exc()
            shown = self._draw()
        overlays = self.navigator.now.overlays
        if shown < len(overlays):
            self._typing = None
            self.navigator.show(*overlays[:shown])
        self.game.save_damage()

    def _attempt(self, action: Action, *, by_user: bool = True, provisional: bool = False) -> str:
        """All of the action is saved, or none of it. Gives the reason if it was refused."""
        try:
            before, cards = self.navigator.now, self._face_up()
            with self.game.transaction(
                partial(self._origin, before, by_user), provisional=provisional
            ):
                self.perform(action)
            if self._face_up() != cards:
                self.feedback.turn_card()
            if self.live:
                self.live.changed()
        except RefusedError as error:
            return refusal_text(error.reason)
        except InputError as error:
            return str(error)
        except Exception:
            self.feedback.crash = traceback.format_exc()
        return ""

    def _face_up(self) -> tuple[Minor | Major, ...]:
        return face_up(self.saved.fight_head(self.navigator.home.fight_id).last_results)

    def _origin(self, before: Navigation, by_user: bool) -> Origin:
        """The outcome shows on the overlay now on top, and on the one tapped if that stays open."""
        after = self.navigator.now
        if not by_user and after == before:
            return Origin(before.home, after.home)
        tapped = before.top.bare
        showing = (r.bare for r in after.overlays[::-1] if r is after.top or r.bare == tapped)
        return Origin(before.home, after.home, tuple(showing))
