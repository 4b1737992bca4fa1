"""Saving: nothing shown is lost, nothing is half applied, and windows never overwrite."""

import json
import random

from tests.browser.economy import WHOLE
from tests.browser.imposed import play_without_saving
from tests.browser.steps import SNAPSHOT_FILE

OPEN = """(version) => new Promise((resolve) => {
  const request = indexedDB.open("sine-requie", version);
  request.onsuccess = () => resolve(request.result);
})"""
OCCUPY_THE_DISK = f"""async () => {{
  const store = (await ({OPEN})()).transaction("records", "readwrite").objectStore("records");
  window.busy = true;
  const again = () => window.busy && (store.get("count").onsuccess = again);
  again();
}}"""
TAKE_OVER_SILENTLY = f"""async () => {{
  const transaction = (await ({OPEN})()).transaction("fences", "readwrite");
  const fences = transaction.objectStore("fences");
  fences.count().onsuccess = (event) => fences.add(true, event.target.result);
  await new Promise((resolve) => (transaction.oncomplete = resolve));
}}"""
REMEMBER_ALL_TEXT = """() => {
  window.shown = "";
  const options = { subtree: true, childList: true, characterData: true };
  new MutationObserver(() => (shown += app.textContent)).observe(app, options);
}"""

SNAPSHOT_SIZE = f"async () => (await {SNAPSHOT_FILE}.getFile()).size"


def set_quota(app, size):
    session = app.context.new_cdp_session(app.page)
    session.send("Storage.overrideQuotaForOrigin", {"origin": app.origin, "quotaSize": size})


def test_what_was_shown_survives_a_kill(new_app):
    app = new_app(installed=True, alone=True).launch()
    for count in (1, 2, 3):
        app.tap("Draw")
        app.wait_for(f"count={count};")
    app.kill()
    app.launch().wait_for("count=3;")
    assert app.records() == {"count": "3", "log/1": "é😀", "log/2": "é😀", "log/3": "é😀"}
    assert app.errors == []


def test_thousands_of_records_are_listed_and_deleted(new_app):
    log = {f"log/{number}": "x" * 200 for number in range(7000)}
    app = new_app(installed=True).seed({**log, "count": "7000"}).launch()
    app.wait_for("logged=7000;")
    app.tap("Forget")
    app.wait_for("logged=0;")
    assert app.records() == {"count": "7000"}


def test_a_record_of_megabytes_is_read_at_launch(new_app):
    log = {f"log/{number}": random.Random(number).randbytes(2**21).hex() for number in range(3)}
    app = new_app(installed=True).seed(log).launch()
    app.wait_for("logged=3;")
    assert app.errors == []


def test_a_result_is_not_shown_until_it_is_saved(installed_app):
    app = installed_app
    app.page.evaluate(OCCUPY_THE_DISK)
    app.tap("Draw")
    app.frames(40)
    assert "count=0;" in app.text()
    app.page.evaluate("busy = false")
    app.wait_for("count=1;")


def cramped(new_app, quota, installed=True):
    app = new_app(installed=installed, alone=True).seed({"count": "5"})
    app.close()  # Chromium remembers for a while how much room it last found.
    set_quota(app.start_browser(), quota)
    return app


def test_play_goes_on_when_full_and_is_saved_whole_once_there_is_room(new_app):
    app = cramped(new_app, 100_000, installed=False)
    app.launch().tap("Bulk")
    app.wait_for("saving=full;")
    app.tap("Draw")
    app.wait_for("count=6;")
    assert app.records() == {"count": "5"}

    set_quota(app, 10**9)
    app.tap("Draw")
    app.wait_for("saving=ok;")
    assert app.records().keys() == {"bulk", "count", "log/6", "log/7"}


def test_a_snapshot_that_does_not_fit_leaves_its_room_to_the_records(new_app):
    app = new_app(snapshot=True)
    set_quota(app.start_browser(), 45_000_000)
    app.launch().until(lambda: len(app.page.workers) == 2, "the snapshot to be begun")
    app.until(lambda: len(app.page.workers) == 1, "it to be given up", every_ms=200)
    assert app.page.evaluate(SNAPSHOT_SIZE) == 0
    app.tap("Bulk")
    app.until(lambda: "bulk" in app.records())


def test_what_did_not_fit_outlives_a_restart(new_app):
    app = cramped(new_app, 1)
    for count in (6, 7):
        app.launch().tap("Draw")
        app.wait_for(f"count={count};")
    assert app.records() == {"count": "5"}

    set_quota(app, 10**9)
    app.tap_to_restart("Restart").wait_for("saving=ok;")
    assert app.records().keys() == {"count", "log/6", "log/7"}


def test_records_can_be_read_when_there_is_no_room_at_all(new_app):
    app = cramped(new_app, 1)
    app.launch().wait_for("saving=full;")
    app.wait_for("count=5;")

    set_quota(app, 10**9)
    app.tap("Draw")
    app.wait_for("saving=ok;")
    assert app.records()["count"] == "6"


def test_a_database_that_cannot_be_read_is_left_alone(new_app):
    app = new_app(installed=True).seed({"count": "5"})
    app.page.evaluate(f"async () => (await ({OPEN})(2)).close()")
    play_without_saving(app).wait_for("saving=unavailable;")
    app.tap("Draw")
    app.wait_for("count=1;")
    app.wait_for("unsaved=True;")
    on_disk = f"""async () => {{
      const store = (await ({OPEN})(2)).transaction("records").objectStore("records");
      const request = store.getAll();
      return new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    }}"""
    assert app.page.evaluate(on_disk) == ["5"]


def test_it_plays_in_a_browser_that_forbids_all_site_data(new_app):
    app = new_app(**WHOLE)
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (app.profile / "Default").mkdir(parents=True)
    (app.profile / "Default" / "Preferences").write_text(json.dumps(blocked))
    play_without_saving(app).wait_for("saving=unavailable;")
    app.wait_for("offline=impossible;")
    app.tap("Draw")
    app.wait_for("count=1;")


def test_the_newest_window_takes_over_until_the_older_one_restarts(installed_app):
    app = installed_app
    app.tap("Draw")
    app.wait_for("count=1;")
    newer = app.new_window()
    newer.tap("Draw")
    newer.wait_for("count=2;")
    app.page.bring_to_front()
    app.wait_for("saving=elsewhere;")
    app.tap("Forget")
    app.wait_for("note=forgotten;")
    assert app.records().keys() == {"count", "log/1", "log/2"}

    app.tap_to_restart("Restart").wait_for("count=2;")
    newer.page.bring_to_front()
    newer.wait_for("saving=elsewhere;")


def test_a_window_that_missed_the_takeover_neither_saves_nor_shows_its_result(installed_app):
    app = installed_app
    app.page.evaluate(TAKE_OVER_SILENTLY)
    app.page.evaluate(REMEMBER_ALL_TEXT)
    app.tap("Draw")
    app.wait_for("saving=elsewhere;")
    shown = app.page.evaluate("shown")
    assert "count=hidden;" in shown
    assert "count=1;" not in shown
    assert app.records() == {}


def test_persistent_storage_is_asked_for_and_the_answer_is_reported(new_app):
    undecided = (
        "StorageManager.prototype.persist = () => new Promise((yes) => (window.grant = yes))"
    )
    app = new_app(installed=True, alone=True, init_script=undecided).launch()
    app.wait_for("persistent=False;")
    app.page.evaluate("grant(true)")
    app.wait_for("persistent=True;")
