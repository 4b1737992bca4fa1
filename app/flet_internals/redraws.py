"""Redraws and taps of the lean controls, in the messages that Flet's client expects.

Flet's comparison takes any dataclass, and was over half of Python's work on a tap. This one knows
that a lean control is a few values and its children. It leaves stock controls to Flet.
"""

from typing import Any, override
from weakref import ref

import flet as ft
from flet.components.component import Component, Renderer
from flet.controls.base_control import BaseControl
from flet.controls.context import _context_page
from flet.controls.control_event import Event
from flet.controls.object_patch import ObjectPatch, Operation
from flet.messaging.protocol import (
    Message,
    MessageAction,
    PatchControlBody,
    configure_encode_object_for_msgpack,
)
from flet.messaging.session import Session

from app.flet_internals.controls import Lean
from app.flet_internals.parts import Deferred, built

type _Paths = dict[str | int, list[Any]]
"""The way down to what has changed: by property or position, a number and the way on from there.

An operation names its target by that number, which here is a control's id, or minus that id for
the control's list of children.
"""

_REPLACE, _ADD, _REMOVE = Operation.Replace.value, Operation.Add.value, Operation.Remove.value
_CONSTANTS = (ft.Alignment, ft.Border, ft.BorderSide, ft.Padding, ft.TextStyle)
_HOLDING_CONSTANTS = frozenset({"alignment", "border", "padding", "style"})
_encode = configure_encode_object_for_msgpack(BaseControl)  # type: ignore[no-untyped-call]


class LeanSession(Session):
    @override
    def patch_control(
        self,
        control: Any,
        prev_control: Any = None,
        parent: Any = None,
        path: list[Any] | None = None,
        frozen: bool = False,
    ) -> None:
        if not isinstance(parent, Component):
            super().patch_control(control, prev_control, parent, path, frozen)
            return
        redraw = _Redraw(self)
        paths: _Paths = {}
        # A part may hold one of Flet's components, which needs a renderer to be made.
        with Renderer().with_context():  # type: ignore[no-untyped-call]
            redraw.child(parent, parent._i, "_b", prev_control["_b"], control["_b"], paths)
        if redraw.operations:
            body = PatchControlBody(parent._i, [[parent._i, paths], *redraw.operations])
            self.connection.send_message(Message(MessageAction.PATCH_CONTROL, body))
        for gone in redraw.gone:
            self.index.pop(gone._i, None)
            gone.will_unmount()
        for added in redraw.added:
            self.index[added._i] = added
            added.did_mount()

    @override
    async def dispatch_event(self, control_id: int, event_name: str, event_data: Any) -> None:
        """Flet would inspect the handler at every tap, and then the page."""
        control = self.index.get(control_id)
        if not isinstance(control, Lean):
            await super().dispatch_event(control_id, event_name, event_data)
        elif handler := control._values.get(f"on_{event_name}"):
            _context_page.set(self.page)
            handler(Event(event_name, control=control))


def _alike(old: Any, new: Any) -> bool:
    """Whether `new` can be drawn by changing `old`."""
    if type(new) is Deferred:
        was = getattr(old, "_part", None)
        return was is not None and was.function is new.function
    return (
        type(old) is type(new)
        and old is not None
        and old._values.get("key") == new._values.get("key")
        and (type(old) is not Component or old.fn is new.fn)
    )


def _encoded(value: Any) -> object:
    """A border, a padding or a style as plain data. The same few are sent over and over."""
    if not isinstance(value, _CONSTANTS):
        return value
    kept = vars(value)
    if "_encoded" not in kept:
        kept["_encoded"] = {name: _encoded(each) for name, each in _encode(value).items()}
    return kept["_encoded"]


class _Redraw:
    def __init__(self, session: LeanSession) -> None:
        self._session = session
        self.operations: list[list[Any]] = []
        self.added: list[Any] = []
        self.gone: list[Any] = []

    def child(
        self, parent: Any, target: int, place: str | int, old: Any, new: Any, paths: _Paths
    ) -> Any:
        """Gives the control that is now in that place."""
        alike = _alike(old, new)
        if type(new) is Deferred:
            new = old if alike and old._part == new else built(new)
            alike = alike and _alike(old, new)
        if not alike:
            self._unmount(old)
            self.operations.append([_REPLACE, target, place, self._mount(new, parent)])
            return new
        new._parent = ref(parent)
        if old is new:
            return new
        before = len(self.operations)
        below: _Paths = {}
        if isinstance(new, Lean):
            self._lean(old, new, below)
        elif type(new) is Component:
            new._migrate_state(old)
            self._session.index[new._i] = new
            new.before_update()  # type: ignore[no-untyped-call]
            self.child(new, new._i, "_b", old._b, new._b, below)
        else:
            self._session.patch_control(new, old, frozen=True)
        if len(self.operations) > before:
            paths[place] = [new._i, below]
        return new

    def _lean(self, old: Lean, new: Lean, paths: _Paths) -> None:
        target = new._i = old._i
        were, are = old._values, new._values
        for name in were | are:
            was, value = were.get(name), are.get(name)
            if name == "content":
                if content := self.child(new, target, name, was, value, paths):
                    are[name] = content
            elif name == "controls":
                self._children(new, were[name], are[name], paths)
            elif was is not value and was != value:
                sent = getattr(new, name) if value is None else callable(value) or _encoded(value)
                self.operations.append([_REPLACE, target, name, sent])
        if not new._event_fields.isdisjoint(are):
            self._session.index[target] = new
        elif not old._event_fields.isdisjoint(were):
            self.gone.append(old)

    def _children(self, parent: Lean, old: list[Any], new: list[Any], paths: _Paths) -> None:
        """Rows come and go in the middle, so that those at both ends can stay as they are."""
        target, before = -parent._i, len(self.operations)
        spare = len(old) - len(new)
        if spare:
            shared = min(len(old), len(new))
            start = next((n for n in range(shared) if not _alike(old[n], new[n])), shared)
            stay = next((n for n in range(shared) if not _alike(old[~n], new[~n])), shared)
            at = max(start, shared - stay)
            for gone in old[at : at + max(0, spare)]:
                self._unmount(gone)
                self.operations.append([_REMOVE, target, at])
            for place in range(at, at - spare):
                new[place] = built(new[place])
                self.operations.append([_ADD, target, place, self._mount(new[place], parent)])
            old = [*old[:at], *new[at : at + max(0, -spare)], *old[at + max(0, spare) :]]
        below: _Paths = {}
        for place, control in enumerate(new):
            new[place] = self.child(parent, target, place, old[place], control, below)
        if len(self.operations) > before:
            paths["controls"] = [target, below]

    def _mount(self, control: Any, parent: Any) -> object:
        """What the client is sent for a new control."""
        if control is None:
            return None
        control._parent = ref(parent)
        if isinstance(control, Lean):
            values = control._values
            sent = {"_i": control._i, **control._override_props, **values}
            if "content" in values:
                values["content"] = built(values["content"])
                sent["content"] = self._mount(values["content"], control)
            elif "controls" in values:
                values["controls"] = [*map(built, values["controls"])]
                sent["controls"] = [self._mount(each, control) for each in values["controls"]]
            for name in _HOLDING_CONSTANTS.intersection(values):
                sent[name] = _encoded(values[name])
            for event in control._event_fields.intersection(values):
                sent[event] = True
                self._session.index[control._i] = control
            return sent
        if type(control) is Component:
            control.before_update()  # type: ignore[no-untyped-call]
            self.added.append(control)
            return {"_i": control._i, "_c": control._c, "_b": self._mount(control._b, control)}
        self.added += ObjectPatch.from_diff(None, control, BaseControl, parent, frozen=True)[1]
        return control

    def _unmount(self, control: Any) -> None:
        if isinstance(control, Lean):
            values = control._values
            if not control._event_fields.isdisjoint(values):
                self.gone.append(control)
            for each in values.get("controls") or [values.get("content")]:
                self._unmount(each)
        elif type(control) is Component:
            self._unmount(control._b)
            self.gone.append(control)
        elif control is not None:
            self.gone += ObjectPatch.from_diff(control, None, BaseControl, frozen=True)[2]
