"""Values to JSON text and back. Reading is strict: what does not fit is refused, not guessed."""

import json
import re
from collections.abc import Callable, Iterator
from enum import IntEnum, StrEnum
from functools import cache
from typing import Any, cast, get_args, get_origin

from cattrs import Converter
from cattrs.errors import ForbiddenExtraKeysError
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn
from cattrs.strategies import configure_tagged_union

from app.model.exchange import Shareable
from app.model.routes import Route
from core.commands import Command
from core.events import Event, Result
from core.fight import Attack, Check
from core.happenings import Happening

MAX_DEPTH = 32
MAX_CONTAINERS = 50_000
_TAG = "is"
_TAGGED = (Command, Route)
_MAX_INTEGER = 2**53
_NEXT_BRACKET = re.compile(r'(?:"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[^][{}"]++)*+([][{}]|\Z)')


class UnreadableError(ValueError):
    """The text is not a value of the expected type."""


def _exactly(kind: type, fits: Callable[[Any], object]) -> Callable[[Any, Any], Any]:
    def structure(value: Any, _: Any) -> Any:
        if type(value) is not kind or not fits(value):
            raise UnreadableError(kind.__name__)
        return value

    return structure


def _member(value: Any, kind: Any) -> Any:
    if type(value) not in (int, str):
        raise UnreadableError(kind.__name__)
    return kind(value)


def _is_tuple(kind: object) -> bool:
    return get_origin(kind) is tuple


def _tuple_reader(kind: Any) -> Callable[[Any, Any], Any]:
    """For `tuple[X, ...]` and `tuple[X, X]`, which cattrs would also read from any iterable."""
    item, *others = get_args(kind)
    size = None if others == [...] else 1 + len(others)
    read = converter.get_structure_hook(item)

    def structure(value: Any, _: Any) -> Any:
        if type(value) is not list or size not in (None, len(value)):
            raise UnreadableError("list")
        return tuple([read(element, item) for element in value])

    return structure


def _descendants(base: type) -> Iterator[type[Any]]:
    kinds: list[type[Any]] = base.__subclasses__()
    for kind in kinds:
        yield kind
        yield from _descendants(kind)


@cache
def _fields_writer(kind: type[Any]) -> Callable[[Any], dict[str, Any]]:
    return make_dict_unstructure_fn(kind, converter, _cattrs_omit_if_default=True)


@cache
def _fields_reader(base: type, name: str) -> tuple[type, Callable[[Any, Any], Any]]:
    kind = {each.__name__: each for each in _descendants(base)}[name]
    return kind, make_dict_structure_fn(kind, converter)


def _tag_subclasses(base: type) -> None:
    """As cattrs' own strategy, but each hook is made at its first use and not at every launch."""

    def structure(value: Any, expected: type) -> Any:
        kind, read = _fields_reader(base, value[_TAG])
        if not issubclass(kind, expected):
            raise UnreadableError(expected.__name__)
        return read({name: field for name, field in value.items() if name != _TAG}, kind)

    def unstructure(value: object) -> dict[str, Any]:
        kind: type = type(value)
        return {_TAG: kind.__name__, **_fields_writer(kind)(value)}

    converter.register_structure_hook(base, structure)
    converter.register_unstructure_hook(base, unstructure)


converter = Converter(omit_if_default=True, forbid_extra_keys=True, detailed_validation=False)
converter.register_structure_hook(bool, _exactly(bool, lambda _: True))
converter.register_structure_hook(int, _exactly(int, lambda number: abs(number) < _MAX_INTEGER))
# Encoding raises on half a surrogate pair, which JSON can spell and no screen can show.
converter.register_structure_hook(str, _exactly(str, lambda text: text.isascii() or text.encode()))
# Without hooks of their own, these would take those of `int` and `str`.
converter.register_structure_hook(IntEnum, _member)
converter.register_structure_hook(StrEnum, _member)
converter.register_structure_hook_factory(_is_tuple, _tuple_reader)
for _base in _TAGGED:
    _tag_subclasses(_base)
for _union in (Result, Event, Attack | Check, Happening, Shareable):
    configure_tagged_union(_union, converter, tag_name=_TAG)
converter.register_unstructure_hook(
    Shareable | None, lambda value: value and converter.unstructure(value, Shareable)
)
converter.register_structure_hook(
    Shareable | None,
    lambda value, _: None if value is None else _reader(Shareable)(value, Shareable),
)

# cattrs is slow to make a hook, and forgets them all whenever it meets a new kind of collection.
_writer: Callable[[Any], Callable[[Any], Any]] = cache(converter.get_unstructure_hook)
_reader: Callable[[Any], Callable[[Any, Any], Any]] = cache(converter.get_structure_hook)
encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


def prepare(*kinds: type) -> None:
    """Make now every hook that these kinds, or any command or route, would need later."""
    for kind in kinds:
        _writer(kind), _reader(kind)
    for base in _TAGGED:
        for name in {kind.__name__ for kind in _descendants(base)}:
            _fields_writer(_fields_reader(base, name)[0])


def dumps(value: object) -> str:
    return encode(_writer(type(value))(value))


def writable(text: str) -> str:
    """The text, with any half of a surrogate pair spelt out so that it can be encoded."""
    return text if text.isascii() else text.encode(errors="backslashreplace").decode()


def _too_intricate(text: str) -> bool:
    """Checked before parsing, since a stack overflow is fatal to Python in a browser."""
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return False
    depth = 0
    for count, found in enumerate(_NEXT_BRACKET.finditer(text)):
        depth += 1 if found[1] in ("[", "{") else -1
        if depth > MAX_DEPTH or count > 2 * MAX_CONTAINERS:
            return True
    return False


def parse(text: str) -> Any:
    """Plain JSON. Raises `ValueError`."""
    if _too_intricate(text):
        raise UnreadableError("too many lists and objects")
    return json.loads(text)


def loads[T](text: str, kind: type[T]) -> T:
    try:
        return cast("T", _reader(kind)(parse(text), kind))
    except (ValueError, TypeError, LookupError, AttributeError, ForbiddenExtraKeysError) as error:
        raise UnreadableError(str(error)) from error
