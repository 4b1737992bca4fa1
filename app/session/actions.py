"""The actions that screens put on their controls. Only the session carries one out.

A bare command is an action too: it is played in the fight that is open.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from app.game.game import Game
from app.model.routes import Route
from app.storage.input_checks import parse_number
from app.ui.actions import Action
from core.commands import Command

if TYPE_CHECKING:
    from app.session.session import Session


@dataclass(frozen=True, slots=True)
class Do:
    """Calls `function(session, *arguments)`."""

    function: Callable[..., object]
    arguments: tuple[Any, ...]

    def given(self, value: object) -> Do:
        return Do(self.function, (*self.arguments, value))


def do[*Arguments](function: Callable[[Session, *Arguments], object], *arguments: *Arguments) -> Do:
    return Do(function, arguments)


def takes[*Arguments, V](
    function: Callable[[Session, *Arguments, V], object], *arguments: *Arguments
) -> Do:
    """For a field, whose value will be the last argument."""
    return Do(function, arguments)


def changes[*Arguments](
    operation: Callable[[Game, *Arguments], object], *arguments: *Arguments
) -> Do:
    """An operation of `app.game`."""
    return Do(_change, (operation, *arguments))


def sets[*Arguments, V](
    operation: Callable[[Game, *Arguments, V], object], *arguments: *Arguments
) -> Do:
    """The same, for a field."""
    return Do(_change, (operation, *arguments))


def all_of(*actions: Action) -> Do:
    """In order, as one step."""
    return Do(_each, actions)


def as_number(action: Do, low: int, high: int) -> Do:
    """For a field whose text must be a number within these limits."""
    return Do(_number, (action, low, high))


def opens(route: Route) -> Do:
    return Do(_open, (route,))


def chooses(**choices: object) -> Do:
    """Sets keyword fields of the open screen's route."""
    return Do(_choose, tuple(choices.items()))


def sets_choice(name: str) -> Do:
    """The same, for a field."""
    return Do(_choose_one, (name,))


def says(message: str) -> Do:
    return Do(_say, (message,))


def prefers(name: str, value: object) -> Do:
    return changes(Game.prefer, name, value)


def finishes(command: Command) -> Do:
    """Play a command and go back to the fight, to see it happen."""
    return all_of(command, CLOSE_ALL)


def _change(session: Session, operation: Callable[..., object], *arguments: object) -> None:
    operation(session.game, *arguments)


def _each(session: Session, *actions: Action) -> None:
    for action in actions:
        session.perform(action)


def _number(session: Session, action: Do, low: int, high: int, text: str) -> None:
    session.perform(action.given(parse_number(text, low, high)))


def _open(session: Session, route: Route) -> None:
    session.navigator.open(route)


def _close(session: Session) -> None:
    session.navigator.close()


def _close_all(session: Session) -> None:
    session.navigator.show()


def _choose(session: Session, *choices: tuple[str, object]) -> None:
    session.navigator.choose(**dict(choices))


def _choose_one(session: Session, name: str, value: object) -> None:
    _choose(session, (name, value))


def _say(session: Session, message: str) -> None:
    session.feedback.say(message)


CLOSE = do(_close)
CLOSE_ALL = do(_close_all)
NOTHING = all_of()
"""For a button whose gesture does all the work."""
