"""Pieces of a screen that are built only when their arguments change.

Flet's components do the same, but each is a control of its own, with hooks and subscriptions.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple, cast

from app.flet_internals.controls import Control


class Deferred(NamedTuple):
    """Stands in a lean control's children until a redraw puts a control in its place."""

    function: Callable[..., Control]
    arguments: tuple[Any, ...]
    keywords: dict[str, Any]


def part[**P](function: Callable[P, Control]) -> Callable[P, Control]:
    @wraps(function)
    def defer(*arguments: P.args, **keywords: P.kwargs) -> Control:
        return cast("Control", Deferred(function, arguments, keywords))

    return defer


def built(control: Any) -> Any:
    """The control that a part gives, which remembers where it came from."""
    if type(control) is not Deferred:
        return control
    body = built(control.function(*control.arguments, **control.keywords))
    body._part = control
    return body
