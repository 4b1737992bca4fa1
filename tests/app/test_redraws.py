"""After any redraws, the client holds what Flet itself would send for the screen as a whole."""

import asyncio
import random
from dataclasses import fields, replace

import flet as ft
import msgpack
import pytest
from flet.components.component import Component
from flet.controls.object_patch import Operation
from flet.messaging.protocol import MessageAction, configure_encode_object_for_msgpack

from app.flet_internals import controls, unplugged
from app.ui import kit
from tests.app.harness import PHONE, RecordingDevice, User, cartomante, player
from tests.app.test_controls import CHILDREN, LEAN, declared, sample


def encoded(value):
    packed = msgpack.packb(value, default=configure_encode_object_for_msgpack(ft.BaseControl))
    return msgpack.unpackb(packed, strict_map_key=False)


def nodes(tree):
    if isinstance(tree, dict) and "_i" in tree:
        yield tree
    if isinstance(tree, dict | list):
        for each in tree.values() if isinstance(tree, dict) else tree:
            yield from nodes(each)


def without_defaults(tree):
    """A property that is back at its default is the same to the client as one never sent."""
    if isinstance(tree, list):
        return [without_defaults(each) for each in tree]
    if not isinstance(tree, dict):
        return tree
    kind = getattr(ft, tree.get("_c", ""), None)
    defaults = {field.name: field.default for field in fields(kind)} if kind else {}
    given = {name: value for name, value in tree.items() if value or value == 0}
    return {
        name: without_defaults(value)
        for name, value in given.items()
        if value is not False and value != defaults.get(name)
    }


class Client:
    """Applies patches as Flet's client does."""

    def __init__(self):
        self.page = None
        self.operations = []

    def send_message(self, message):
        body = encoded(message.body)
        if self.page is None:
            self.page = body
        elif message.action is MessageAction.PATCH_CONTROL:
            self._apply(self.control(body["id"]), *body["patch"])

    def control(self, number):
        [found] = (node for node in nodes(self.page) if node["_i"] == number)
        return found

    def _apply(self, control, paths, *operations):
        ways = {}

        def note(way, number, below=None):
            ways[number] = way
            for step, rest in (below or {}).items():
                note([*way, step], *rest)

        def target(number):
            found = control
            for step in ways[number]:
                found = found[step]
            return found

        note([], *paths)
        self.operations += operations
        for kind, number, place, *rest in operations:
            match Operation(kind):
                case Operation.Replace:
                    target(number)[place] = rest[0]
                case Operation.Add:
                    target(number).insert(place, rest[0])
                case Operation.Remove:
                    del target(number)[place]
                case Operation.Move:
                    target(rest[0]).insert(rest[1], target(number).pop(place))


@pytest.fixture
def client(monkeypatch):
    client = Client()
    monkeypatch.setattr(unplugged._Unplugged, "send_message", client.send_message)
    return client


def assert_in_step(client, session):
    root = session.page.views[0].controls
    shown = client.control(root._i)
    assert without_defaults(shown) == without_defaults(encoded(root))
    drawn = {node["_i"]: node for node in nodes(shown)}
    listening = {n for n, node in drawn.items() if node.get("on_click") or node.get("on_tap")}
    known = {n: control for n, control in session.index.items() if n > root._i}
    assert listening <= known.keys()
    for number, control in known.items():
        if isinstance(control, controls.Lean | Component):
            assert without_defaults(encoded(control)) == without_defaults(drawn[number])


def mounted(draw):
    session = unplugged.UnpluggedPage(*PHONE)
    contents = [lambda: None]
    session.page.render(ft.component(lambda: controls.Box(content=contents[-1]())))
    session.page.update()
    contents.append(draw)
    session.page.views[0].controls.update()
    return session, session.page.views[0].controls


@kit.component
def random_part(seeds, place):
    return random_control(seeds, place)


@kit.stateful
def random_component(seeds, place):
    return controls.Box(content=random_control(seeds, place))


@kit.stateful
def stock_component(text):
    return ft.Container(content=controls.Text(value=text))


def random_control(seeds, place=""):
    """Each place in the tree has its own seeds, so that one screen is much like the last."""
    shape, details = (random.Random(f"{place} {seeds(f'{place} {n}')}") for n in range(2))
    if len(place) == 5:
        return shape.choice([controls.Text, ft.Text])(value=details.choice("ab"))
    if shape.random() < 0.05:
        return ft.Container(content=stock_component(details.choice("ab")))
    if shape.random() < 0.3:
        # With `len` for its seeds, a part gets the same arguments each time.
        own = shape.choice([seeds, len])
        return shape.choice([random_part, random_component])(own, f"{place}c")
    kind = shape.choice([controls.Box, controls.Column, controls.Row, shape.choice(LEAN)])
    names = sorted(declared(kind).keys() - CHILDREN - {"action"})
    values = {n: sample(kind, n, details.randint(2, 3)) for n in names if details.random() < 0.4}
    if "controls" in declared(kind):
        rows = [n for n in range(4) if details.random() < 0.6]
        values["controls"] = [random_control(seeds, f"{place}{n}") for n in rows]
    elif "content" in declared(kind) and details.random() < 0.9:
        values["content"] = random_control(seeds, f"{place}b")
    return kind(**values, key=details.choice([None] * 9 + [place]))


@pytest.mark.parametrize("seed", range(3))
def test_the_client_follows_random_screens(client, seed):
    chance = random.Random(seed)

    def seeds(_place):
        return chance.choices(range(9), [40] + [1] * 8)[0] + seed

    session, root = mounted(
        lambda: controls.Row(controls=[random_control(seeds, place) for place in "uvwxyz"])
    )
    for _ in range(100):
        root.update()
        assert_in_step(client, session)
    kinds = {Operation(operation[0]) for operation in client.operations}
    assert kinds >= {Operation.Add, Operation.Remove, Operation.Replace}


@pytest.mark.parametrize("start", [player, cartomante])
def test_the_client_follows_the_app(client, start):
    user, chance = start(), random.Random(7)
    for _ in range(60):
        buttons = [b for b in user.screen.buttons if b.enabled and b.name != "Collega"]
        user.press(chance.choice(buttons))
        assert_in_step(client, user.session)


def to_the_eye(tree):
    """Without ids, and without what only a screen reader gets."""
    if isinstance(tree, list):
        return [to_the_eye(each) for each in tree]
    if not isinstance(tree, dict):
        return tree
    if tree.get("_c") == "Semantics" and "content" in tree:
        return to_the_eye(tree["content"] | {k: tree[k] for k in ["expand"] if tree.get(k)})
    unseen = ("_i", "key", "semantics_label")
    return {k: to_the_eye(v) for k, v in tree.items() if k not in unseen and v is not None}


@pytest.mark.parametrize("start", [player, cartomante])
def test_with_no_screen_reader_the_screen_looks_the_same_and_regains_its_labels(client, start):
    user, chance = start(), random.Random(11)

    def switch(screen_reader):
        user.device.status = replace(user.device.status, screen_reader=screen_reader)
        user.act(user.device.on_status)
        assert_in_step(client, user.session)

    def drawn_anew(screen_reader):
        user.session.display._mounts += 1
        switch(screen_reader)
        return to_the_eye(encoded(user.session.page.views[0].controls))

    for _ in range(25):
        buttons = [b for b in user.screen.buttons if b.enabled and b.name != "Collega"]
        user.press(chance.choice(buttons))
        names = [b.name for b in user.screen.buttons]
        assert drawn_anew(screen_reader=True) == drawn_anew(screen_reader=False)
        assert user.screen.buttons == []
        switch(screen_reader=True)
        assert [b.name for b in user.screen.buttons] == names


def test_a_new_row_leaves_the_rows_around_it_alone(client):
    rows = [[controls.Text, controls.Box], [controls.Text, controls.SafeArea, controls.Box]]
    _session, root = mounted(lambda: controls.Column(controls=[row() for row in rows[0]]))
    for expected in (Operation.Add, Operation.Remove):
        rows.reverse()
        client.operations.clear()
        root.update()
        assert [(Operation(kind), at) for kind, _, at, *_ in client.operations] == [(expected, 1)]


def test_a_part_is_built_again_only_for_other_arguments(client):
    asked, builds = ["a"], []

    @kit.component
    def label(text):
        builds.append(text)
        return controls.Text(value=text)

    session, root = mounted(lambda: controls.Column(controls=[label(asked[-1])]))
    for text in "abba":
        asked.append(text)
        root.update()
        assert_in_step(client, session)
    assert builds == ["a", "b", "a"]


def test_a_tap_reaches_the_latest_handler_and_none_once_that_is_gone(client):
    taps = []
    handlers = [lambda _event: taps.append("first")]
    session, root = mounted(lambda: controls.Box(on_click=handlers[-1]))
    for handler in (lambda _event: taps.append("second"), None):
        handlers.append(handler)
        root.update()
        asyncio.run(session.dispatch_event(root._b.content._i, "click", None))
    assert taps == ["second"]


def test_an_overlay_locks_the_main_screen_once_keys_could_reach_it():
    user = User(RecordingDevice(pointer_only=True)).tap("Giocatore", "Menu")
    assert user.sees("Pesca")
    user.device.status = replace(user.device.status, pointer_only=False)
    user.act(user.device.on_status)
    assert not user.sees("Pesca")


def test_a_long_overlay_shows_what_is_in_sight_and_then_the_rest(monkeypatch):
    def editing(**status):
        return User(RecordingDevice(**status)).tap("Giocatore", "Personaggi", "Modifica")

    def labels(user):
        return [found.name for found in user.screen.fields]

    whole, timers = labels(editing()), []
    monkeypatch.setattr(unplugged._StoppedClock, "call_later", lambda *args: timers.append(args[2]))
    user = editing(pointer_only=True)
    assert "Karma" in labels(user)
    assert "Note" not in labels(user)
    user.act(timers.pop())
    assert labels(user) == whole
