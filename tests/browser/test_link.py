"""A round with a tablet and two phones over each carrier, and all that can interrupt it."""

import re

import pytest

from core.cards import Major, Rank
from tests.browser.driver import PAINTED, TABLET
from tests.browser.isolation import in_own_network
from tests.browser.linking import (
    frozen,
    hold_up,
    pair,
    saved_fight,
    shown_code,
    table_records,
    tap,
    with_camera,
)
from tests.link.serving import Server

PHONE = (360, 640)
CARDS = (Rank.TWO, Major.DIAVOLO, Rank.THREE, Major.PAPA)


@pytest.fixture
def server(site):
    running = Server(site).start()
    yield running
    running.stop()


def open_table(new_app, **options):
    tablet = new_app(viewport=TABLET, **options).seed(table_records(2, 2, CARDS)).launch()
    tap(tablet, "Collega")
    return tablet


def play_a_round(tablet, first, second, come_back):
    """`come_back(phone)` does what the carrier needs after a phone's relaunch."""
    tap(first, "Eroe 0")
    tap(second, "Eroe 1")
    tablet.page.keyboard.press("Escape")
    tablet.wait_for("2 su 2 in linea")
    first.wait_for("Tocca a te")
    tap(first, "Pesca")
    second.wait_for("Colpito")

    first.kill()
    come_back(first.launch())
    with frozen(second):
        tap(first, "Morto 1", "Pesca il danno")
        damage = first.wait_for(re.compile(r"\d+ danni"))[0]
        tablet.wait_for(damage)
        tablet.wait_for("1 su 2 in linea")
    second.wait_for("Tocca a te")
    assert damage in second.text()

    tap(second, "Pesca")
    second.wait_for("Colpito")
    come_back(second.reload())
    tap(second, "Morto 2", "Pesca il danno")
    first.wait_for("Tocca a Morto 1")
    fight = saved_fight(tablet)
    assert [who.done for who in fight.combatants] == [1, 1, 0, 0]
    assert all(who.sheet.health.lost for who in fight.combatants[2:])


def test_a_round_through_the_server(new_app, server, tmp_path):
    film = tmp_path / "camera.y4m"
    tablet = open_table(new_app, url=server.url, **PAINTED)
    # Any name but the loopback's gives a page with no camera or service worker, as `--lan` does.
    plain = server.url.replace("127.0.0.1", "tavolo.test")
    first = new_app(
        plain, viewport=PHONE, flags=["--no-proxy-server", "--host-resolver-rules=MAP * 127.0.0.1"]
    )
    first.url = shown_code(tablet).replace(server.url, plain)
    first.launch().wait_for("Chi sei?")
    first.url = plain
    assert (first.page.url, first.page.evaluate("isSecureContext")) == (plain, False)

    hold_up(tablet, film)
    second = new_app(server.url, viewport=PHONE, **with_camera(film)).launch()
    tap(second, "Giocatore")
    loaded = second.page.evaluate("performance.getEntries().map(({ name }) => name).join()")
    assert "link.js" not in loaded
    tap(second, "Collega")
    play_a_round(tablet, first, second, come_back=lambda phone: phone.wait_for("Tocca a te"))

    server.stop()
    first.wait_for("Il tavolo non risponde")
    server.start()
    tablet.reload().wait_for("2 su 2 in linea")
    first.wait_for("Tocca a Morto 1")


@in_own_network
def test_a_round_with_no_server(new_app, site, tmp_path, request):
    film = tmp_path / "camera.y4m"
    tablet = open_table(new_app, installed=True, **with_camera(film))
    options = {"installed": True, "viewport": PHONE, **with_camera(film)}
    phones = [new_app(**options).launch() for _ in range(2)]
    for phone in phones:
        tap(phone, "Giocatore")
        pair(tablet, phone, film)
        phone.wait_for("Chi sei?")

    def come_back(phone):
        tap(phone, "Ricollega")
        hold_up(phone, film)
        tap(tablet, "Collega", "Inquadra il telefono")
        phone.wait_for("Tocca a te")
        tablet.page.keyboard.press("Escape")

    play_a_round(tablet, *phones, come_back)
