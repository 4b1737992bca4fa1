"""The lean controls must stay the same to Flutter as the stock ones that they stand for."""

from dataclasses import fields

import flet as ft
import pytest

from app.ui import controls

LEAN = [
    kind
    for kind in vars(controls).values()
    if isinstance(kind, type) and kind.__module__ == controls.__name__
]


def stock_for(lean):
    kind = getattr(ft, lean()._c)
    return kind(content=ft.Text()) if "content" in {f.name for f in fields(kind)} else kind()


def test_the_lean_controls_are_found():
    assert controls.Box in LEAN


@pytest.mark.parametrize("lean", LEAN)
def test_a_lean_control_declares_only_stock_properties(lean):
    stock = stock_for(lean)
    assert lean()._c == stock._c
    assert {f.name for f in fields(lean)} - {f.name for f in fields(stock)} == set()


@pytest.mark.parametrize("lean", LEAN)
def test_a_lean_control_has_the_stock_internals(lean):
    assert lean()._internals == stock_for(lean)._internals


@pytest.mark.parametrize("lean", LEAN)
def test_a_lean_default_is_the_stock_one(lean):
    """A value left at its default is not sent, so Flutter uses the stock default for it."""
    ours, stock = lean(), stock_for(lean)
    defaults = {f.name: getattr(ours, f.name) for f in fields(lean) if f.init}
    given = {name: value for name, value in defaults.items() if value not in (None, False, [])}
    assert given == {name: getattr(stock, name) for name in given}
