"""A tablet and phones in Chromium, which read each other's screens through the fake camera."""

import base64
import os
import re
import signal
from contextlib import contextmanager

from app.game import characters, fights
from app.game.game import Game
from app.game.play import keep_returned, play
from app.model.navigation import Home, Navigation, Role
from app.session.double_taps import DOUBLE_TAP
from app.storage.memory import MemoryStorage
from core import commands as c
from core.cards import Major, Rank
from core.decks import Rolls
from tests.browser.camera import HEIGHT, WIDTH
from tests.browser.driver import PAINTED
from tests.link.devices import MORTO, hero

_LUMA = """async ([png, width, height]) => {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const canvas = new OffscreenCanvas(width, height).getContext("2d");
  const scale = Math.min(width / image.width, height / image.height);
  canvas.drawImage(image, 0, 0, image.width * scale, image.height * scale);
  const { data } = canvas.getImageData(0, 0, width, height);
  const green = (_, pixel) => String.fromCharCode(data[4 * pixel + 1]);
  return btoa(Array.from({ length: width * height }, green).join(""));
}"""
_CODE = re.compile(r"http\S+#tavolo=\S+|SRT1\S+")


def table_records(heroes, enemies, cards, role=Role.CARTOMANTE):
    """Of a device whose next draws are these ranks and Majors."""
    storage = MemoryStorage()
    game = Game(storage)
    game.prefer("told_offline", True)
    party = tuple(map(hero, range(heroes)))
    for sheet in party:
        characters.create(game, sheet)
    fight_id = fights.create(game, "Scontro")
    play(game, fight_id, c.Join(party), c.Spawn(MORTO, enemies))
    home = Home(role, party[0].id, fight_id)
    game.navigate(Navigation(home))
    minors = tuple(card - 1 for card in cards if isinstance(card, Rank))
    majors = tuple(card.value for card in cards if isinstance(card, Major))
    with game.transaction() as records:
        keep_returned(records, home.fight_id, Rolls(minors, majors))
    return storage.records


def saved_fight(app):
    saved = Game(MemoryStorage(app.records())).saved
    return saved.fight(saved.navigation.home.fight_id)


def with_camera(film):
    """The options of a device whose camera sees this file."""
    flags = [f"--use-file-for-fake-video-capture={film}"]
    return {"flags": flags, "permissions": ["camera"], **PAINTED}


def shown_code(app):
    return app.wait_for(_CODE)[0]


def hold_up(app, film):
    """Put what is on this device's screen in front of the cameras."""
    shown_code(app)
    app.frames(10)
    png = base64.b64encode(app.page.screenshot()).decode()
    luma = base64.b64decode(app.page.evaluate(_LUMA, [png, WIDTH, HEIGHT]))
    header = f"YUV4MPEG2 W{WIDTH} H{HEIGHT} F10:1 Ip C420jpeg\nFRAME\n".encode()
    film.write_bytes(header + luma + bytes([128]) * (WIDTH * HEIGHT // 2))


def tap(app, *names):
    """Each by the start of its name, and never so soon as to be half of a double tap."""
    for name in names:
        app.control(re.compile(rf"^\s*{re.escape(name)}")).first.click()
        app.page.wait_for_timeout(1000 * DOUBLE_TAP + 30)


def pair(tablet, phone, film):
    """The two scans, with the tablet showing its offer."""
    offer = shown_code(tablet)
    hold_up(tablet, film)
    tap(phone, "Collega")
    hold_up(phone, film)
    tap(tablet, "Inquadra il telefono")
    tablet.wait_gone(offer)


@contextmanager
def frozen(app):
    """Stop every process of this device's browser, as a phone's sleep does."""
    group = app.process_group()
    os.killpg(group, signal.SIGSTOP)
    try:
        yield
    finally:
        os.killpg(group, signal.SIGCONT)
