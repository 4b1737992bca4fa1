"""The lean controls must stay the same to Flutter as the stock ones that they stand for."""

import inspect
from dataclasses import fields

import flet as ft
import msgpack
import pytest
from flet.messaging.protocol import configure_encode_object_for_msgpack

from app.flet_internals import controls
from app.runtime.rehearsal import QuietDevice, Rehearsal
from tests.app.harness import PHONE

LEAN = controls.Lean.__subclasses__()
CHILDREN = {"content", "controls"}
SAMPLES = {
    "content": lambda n: ft.Text(f"child {n}"),
    "controls": lambda n: [ft.Text(f"child {i}") for i in range(n)],
    "on_click": lambda _n: print,
    "on_tap": lambda _n: print,
    "action": lambda n: ft.CopyToClipboard(f"text {n}"),
    "style": lambda n: ft.TextStyle(height=n),
    "scale": lambda n: ft.Scale(scale_x=n),
    "border": ft.Border.all,
}


def declared(lean):
    return inspect.get_annotations(lean)


def sample(lean, name, number):
    kind = str(declared(lean)[name])
    if name in SAMPLES:
        return SAMPLES[name](number)
    return True if "bool" in kind else f"value {number}" if "str" in kind else number


def pair(lean, **values):
    """A lean control and a stock one, each with its own copy of the values."""
    values = dict.fromkeys(CHILDREN & declared(lean).keys(), 1) | values
    return [
        kind(**{name: sample(lean, name, number) for name, number in values.items()})
        for kind in (lean, getattr(ft, lean._c))
    ]


def sent(message):
    packed = msgpack.packb(message, default=configure_encode_object_for_msgpack(ft.BaseControl))
    return msgpack.unpackb(
        packed,
        strict_map_key=False,
        object_hook=lambda found: {key: value for key, value in found.items() if key != "_i"},
    )


@pytest.fixture(autouse=True)
def any_value(monkeypatch):
    """The samples are placeholders, which a stock control would validate."""
    monkeypatch.setattr(ft.BaseControl, "_before_update_safe", lambda _self: None)


@pytest.fixture(autouse=True, scope="module")
def page():
    """A gesture binds itself to the page at hand."""
    return Rehearsal(QuietDevice(), PHONE)


def test_the_lean_controls_are_found():
    assert controls.Box in LEAN


@pytest.mark.parametrize("lean", LEAN)
def test_a_lean_control_declares_only_stock_properties(lean):
    assert declared(lean).keys() <= {field.name for field in fields(getattr(ft, lean._c))}


@pytest.mark.parametrize("lean", LEAN)
def test_a_lean_control_is_sent_as_the_stock_one_with_its_internals(lean):
    for values in ({}, *({name: 2} for name in declared(lean))):
        ours, stock = map(sent, pair(lean, **values))
        assert ours == stock
        assert values.keys() <= ours.keys()


@pytest.mark.parametrize("lean", LEAN)
def test_a_lean_default_is_the_stock_one(lean):
    """A value left at its default is not sent, so Flutter uses the stock default for it."""
    ours, stock = pair(lean)
    defaults = {name: getattr(ours, name) for name in declared(lean).keys() - CHILDREN}
    given = {name: value for name, value in defaults.items() if value}
    assert given == {name: getattr(stock, name) for name in given}
