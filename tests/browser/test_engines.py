"""The app plays, saves and relaunches offline in the engines of Safari and Firefox."""

from contextlib import ExitStack

import pytest

from core.cards import Major, Rank
from tests.browser import saves
from tests.browser.driver import RECORDS, TABLET
from tests.browser.engines import EngineWindow, Firefox, WebKit
from tests.browser.steps import saved, screen, sees


@pytest.fixture(params=[WebKit, Firefox], ids=["webkit", "firefox"])
def window(request, tmp_path):
    with ExitStack() as stack:
        yield EngineWindow(request.param(stack, tmp_path, TABLET))


def test_a_round_at_the_table_resumes_mid_attack_with_the_server_gone(window, host):
    save = saves.fight(morti=1, language="it").dealing(Rank.TWO, Major.MORTE, Rank.TWO, Major.PAPA)
    window.page.goto(host.url + "CREDITS.txt")
    window.page.evaluate(RECORDS, list(save.as_records().items()))
    window.launch(host.url)
    window.wait_until_cached()

    window.play("Pesca per Ada", "Mira a Putrefatto", "Pesca il danno")
    sees(window, "5 Morte + 1 Pistola + 1 Putrefatto = 7")
    window.play("Ha mancato", "Ha mancato", "Ha mancato", "Mira a Bruno", "Pesca")
    sees(window, "Colpito", "Pesca il danno")
    halfway = screen(window)

    window.page.restart()
    host.stop()
    window.launch(host.url)
    window.until(lambda: screen(window) == halfway, "the attack to resume")
    window.play("Pesca il danno", "Nuovo round")
    sees(window, "Round 2", "Bruno 6 PV")
    assert saved(window).sheet("Bruno").pv == 6
