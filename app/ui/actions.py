"""What a tap does, as a value: equal actions let an unchanged widget skip its redraw."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVarTuple

from core.commands import Command

if TYPE_CHECKING:
    from app.session import App

Arguments = TypeVarTuple("Arguments")


class Do(NamedTuple):
    function: Callable[..., object]
    arguments: tuple[Any, ...]


Action = Do | Command


class Once(NamedTuple):
    """An action that a double tap must not repeat."""

    action: Action


def do(function: "Callable[[App, *Arguments], object]", *arguments: *Arguments) -> Do:
    return Do(function, arguments)


NOTHING = do(lambda _app: None)
"""For a button whose gesture does all the work."""
