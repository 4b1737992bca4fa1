"""Saving outlives a lost database connection, and a launch never hangs on one."""

import pytest

from tests.browser.imposed import (
    CLOSE_THE_CONNECTION,
    INSTALLED_IPHONE,
    LOSE_THE_SERVER,
    NO_SPARE_COPY,
    before_worker,
    in_worker,
)

HURRY = """{
  const { setInterval: every } = self;
  self.setInterval = (callback, ms) => every(callback, ms / 5);
}"""
SWALLOW_A_TRANSACTION = f"""() => {{
  {HURRY}
  const {{ transaction }} = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = () => {{
    IDBDatabase.prototype.transaction = transaction;
    const ignore = () => {{}};
    const store = {{ add: ignore, put: ignore, delete: ignore }};
    return {{ objectStore: () => store, commit: ignore }};
  }};
}}"""
COUNT_OVERLAPS = """{
  const { transaction } = IDBDatabase.prototype;
  let running = 0;
  self.alongside = [];
  IDBDatabase.prototype.transaction = function (...args) {
    alongside.push(running++);
    const made = transaction.apply(this, args);
    made.addEventListener("complete", () => running--);
    return made;
  };
}"""
TWO_DRAWS = {"count": "2", "log/1": "é😀", "log/2": "é😀"}


def draw(app, count):
    app.tap("Draw")
    app.wait_for(f"count={count};")


def test_a_closed_or_silent_connection_is_made_again_unnoticed(installed_app):
    app = installed_app
    for count, mishap in enumerate([CLOSE_THE_CONNECTION, SWALLOW_A_TRANSACTION], 1):
        in_worker(app, mishap)
        draw(app, count)
        assert app.records()["count"] == str(count)
    assert "saving=ok;" in app.text()
    assert app.page.evaluate("performance.getEntriesByType('navigation')[0].type") == "navigate"


def test_a_database_that_the_browser_emptied_is_filled_again(installed_app):
    app = installed_app
    draw(app, 1)
    cleared = {"origin": app.origin, "storageTypes": "indexeddb"}
    app.context.new_cdp_session(app.page).send("Storage.clearDataForOrigin", cleared)
    draw(app, 2)
    assert app.records() == TWO_DRAWS


def test_a_connection_lost_for_good_restarts_the_app_with_the_unsaved_tap(installed_app):
    app = installed_app
    draw(app, 1)
    in_worker(app, LOSE_THE_SERVER)
    app.tap_to_restart("Draw").wait_for("count=2;")
    assert "saving=ok;" in app.text()
    assert app.records() == TWO_DRAWS
    assert app.page.evaluate("localStorage.length") == 0

    in_worker(app, LOSE_THE_SERVER)
    with app.page.expect_event("domcontentloaded"):
        app.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    app.wait_until_started().wait_for("count=2;")


def test_a_spare_copy_never_overwrites_later_play(new_app):
    """A browser that is killed may forget that the copy was removed."""
    app = new_app(installed=True, init_script="Storage.prototype.removeItem = () => {}").launch()
    in_worker(app, LOSE_THE_SERVER)
    app.tap_to_restart("Draw")
    draw(app, 2)
    assert app.page.evaluate("localStorage.length") == 1
    app.reload().wait_for("count=2;")


def test_with_no_spare_copy_the_app_stays_up_until_the_play_is_saved(new_app):
    app = new_app(installed=True, init_script=NO_SPARE_COPY).launch()
    in_worker(app, LOSE_THE_SERVER)
    draw(app, 1)
    app.wait_for("unsaved=True;")
    app.tap("Restart")
    app.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    app.wait_for("screen_lost=True;")
    in_worker(app, "reopen()")
    draw(app, 2)
    app.wait_for("unsaved=False;")
    assert app.records() == TWO_DRAWS


def test_a_restart_waits_until_the_backup_has_really_left(new_app):
    app = new_app(installed=True, **INSTALLED_IPHONE).launch()
    app.page.evaluate("answers.push('AbortError')")
    app.tap("Rescue")
    app.tap("Salva un backup")
    app.until(lambda: not app.page.evaluate("answers.length"))
    assert "riavvia" not in app.text().split("Salva un backup")[-1]
    app.tap("Salva un backup")
    app.wait_for("Ho il backup: riavvia")
    assert app.page.evaluate("shared") == [["copia.json", "Niccolò 😀"]]
    app.tap_to_restart("Ho il backup: riavvia")


@pytest.mark.parametrize(
    ("mishap", "detail"),
    [
        (f"({LOSE_THE_SERVER})()", "server lost"),
        (f"{HURRY} indexedDB.open = () => ({{}})", "No answer"),
    ],
    ids=["fails", "hangs"],
)
def test_a_database_that_will_not_open_offers_another_try(new_app, site, mishap, detail):
    app = before_worker(new_app(installed=True).seed({"count": "5"}), site, mishap)
    app.page.goto(app.url)
    app.wait_for("Non riesco ad aprire i dati salvati")
    assert detail in app.text()
    app.page.unroute_all()
    app.tap_to_restart("Riprova").wait_for("count=5;")


def test_a_launch_runs_one_transaction_at_a_time(new_app, site):
    app = before_worker(new_app(installed=True), site, COUNT_OVERLAPS).launch()
    draw(app, 1)
    assert set(in_worker(app, "alongside")) == {0}
