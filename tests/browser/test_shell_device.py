"""What the page does for the app: back button, wake lock, installing, files, camera, layout."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.camera import camera_showing
from tests.browser.driver import IPHONE, IPHONE_AGENT, WITHOUT_SKWASM
from tests.browser.imposed import in_view, show_keyboard

FAKE_WAKE_LOCK = """
window.locks = [];
WakeLock.prototype.request = async () => {
  const lock = { released: false, release: async () => void (lock.released = true) };
  locks.push(lock);
  return lock;
};"""
OFFER_TO_INSTALL = """() => {
  const offer = new Event("beforeinstallprompt");
  offer.prompt = () => (window.prompted = true);
  dispatchEvent(offer);
}"""
ALPHANUMERIC = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:"


def guards(app):
    return app.page.evaluate("history.state?.guard ?? 0")


def test_back_is_caught_while_asked_for_and_then_leaves_in_one_step(installed_app):
    app = installed_app
    app.tap("Catch")
    app.until(lambda: guards(app))
    app.tap("Draw")
    for times in (1, 2, 3, 4):
        app.page.evaluate("history.back()")
        app.wait_for(f"backs={times};")
    app.tap("Release")
    app.until(lambda: not guards(app))
    assert "backs=4;" in app.text()
    app.page.go_back()
    assert app.page.url == "about:blank"


def test_a_reload_while_back_is_caught_leaves_no_dead_step(installed_app):
    app = installed_app
    app.tap("Catch")
    app.until(lambda: guards(app))
    app.reload()
    app.page.go_back()
    assert app.page.url == "about:blank"


def test_the_wake_lock_is_taken_again_on_return_and_let_go(new_app):
    app = new_app(installed=True, init_script=FAKE_WAKE_LOCK).launch()

    def locks_become(released):
        app.until(lambda: app.page.evaluate("locks.map((lock) => lock.released)") == released)

    app.tap("Wake")
    locks_become([False])
    app.page.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))")
    locks_become([True, False])
    app.tap("Sleep")
    locks_become([True, True])


def test_the_install_prompt_is_offered_once(new_app):
    app = new_app(installed=True).launch()
    app.wait_for("install=manual;")
    app.page.evaluate(OFFER_TO_INSTALL)
    app.wait_for("install=prompt;")
    app.tap("Install")
    app.wait_for("install=manual;")
    assert app.page.evaluate("window.prompted")
    app.page.evaluate("dispatchEvent(new Event('appinstalled'))")
    app.wait_for("install=installed;")


def test_an_iphone_is_recognised_and_gets_its_safe_area(new_app):
    app = new_app(**IPHONE, user_agent=IPHONE_AGENT).launch()
    app.wait_for("install=ios;")
    insets = {"top": 47, "bottom": 34, "left": 0, "right": 0}
    session = app.context.new_cdp_session(app.page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    safe = {"x": 0, "y": 47, "width": 390, "height": 844 - 47 - 34}
    app.until(lambda: app.page.locator("flutter-view").bounding_box() == safe)
    assert "viewport-fit=cover" in app.page.get_attribute("meta[name=viewport]", "content")
    app.tap("Draw")
    app.wait_for("count=1;")


def test_the_soft_keyboard_covers_neither_the_field_nor_its_button(new_app):
    app = new_app(installed=True, viewport=(390, 700), **IPHONE).launch()
    app.fill("Last", "Ada")
    field = app.page.get_by_role("textbox", name="Last")
    assert not in_view(field, 0, 300)
    # Safari may also push the page up.
    for top in (0, 120):
        show_keyboard(app, top, 300)
        app.until(
            lambda top=top: in_view(field, top, 300) and in_view(app.control("Done"), top, 300)
        )
    app.page.keyboard.type(" B")
    expect(field).to_have_value("Ada B")
    show_keyboard(app, 0, 700)
    app.until(lambda: app.page.locator("flutter-view").bounding_box()["height"] == 700)


def test_the_page_follows_the_look_and_the_app_follows_the_device(installed_app):
    app = installed_app
    app.tap("Look")
    app.until(lambda: app.page.get_attribute("html", "lang") == "en")
    assert app.page.locator("meta[name=theme-color]").first.get_attribute("content") == "#e9dfc8"
    assert app.page.title() == "Sine Requie"
    app.page.emulate_media(reduced_motion="reduce")
    app.wait_for("reduced_motion=True;")


def test_the_app_knows_its_width_even_if_that_changes_during_the_start(new_app):
    narrow_when_flutter_starts = """new MutationObserver(() => {
      if (document.querySelector("flutter-view") && location.search) app.style.width = "300px";
    }).observe(document, { subtree: true, childList: true })"""
    app = new_app(installed=True, init_script=narrow_when_flutter_starts).launch()
    app.wait_for("width=390;")
    app.url += "?narrow"
    app.launch().wait_for("width=300;")


def test_keys_reach_the_app_before_any_tap(installed_app):
    app = installed_app
    app.page.keyboard.press("F2")
    app.wait_for("note=key;")


def test_text_is_typed_and_a_file_is_handed_over(installed_app):
    app = installed_app
    app.fill("Name", "D'Annunzio")
    app.fill("Name", "Niccolò")
    app.wait_for("note=Niccolò;")
    with app.page.expect_download() as download:
        app.tap("Save")
    assert download.value.suggested_filename == "copia.json"
    assert download.value.path().read_text(encoding="utf-8") == "Niccolò 😀"


def test_a_long_code_is_scanned_offline(new_app, host, tmp_path):
    code = "".join(random.Random(1).choices(ALPHANUMERIC, k=1500))
    app = new_app(installed=True, flags=camera_showing(code, tmp_path), permissions=["camera"])
    host.stop()
    app.launch().tap("Scan")
    app.wait_for("note=scanned;")
    assert app.records() == {"scanned": code}


def test_giving_up_a_scan_turns_the_camera_off(new_app):
    app = new_app(installed=True, permissions=["camera"]).launch()
    app.tap("Scan")
    app.wait_for("Point at a code")
    stream = app.page.evaluate_handle("document.querySelector('video').srcObject")
    app.tap("Give up")
    app.wait_for("note=cancelled;")
    assert not stream.evaluate("(stream) => stream.active")


def test_back_closes_the_camera_and_goes_no_further(new_app):
    app = new_app(installed=True, permissions=["camera"]).launch()
    app.tap("Catch")
    app.tap("Scan")
    app.wait_for("Point at a code")
    stream = app.page.evaluate_handle("document.querySelector('video').srcObject")
    app.page.evaluate("history.back()")
    app.wait_for("note=cancelled;")
    assert not stream.evaluate("(stream) => stream.active")
    assert "backs=0;" in app.text()
    app.page.evaluate("history.back()")
    app.wait_for("backs=1;")


def test_a_refused_camera_is_an_error(new_app):
    app = new_app(installed=True)
    app.launch().tap("Scan")
    app.wait_for("note=no camera;")


@pytest.mark.parametrize("script", ["", WITHOUT_SKWASM], ids=["skwasm", "canvaskit"])
def test_an_idle_app_does_nothing_even_when_it_lacks_a_glyph(new_app, script):
    count_work = """
    window.work = 0;
    for (const name of ["requestAnimationFrame", "setTimeout", "fetch"]) {
      const original = window[name];
      window[name] = (...args) => (work++, original(...args));
    }"""
    app = new_app(installed=True, init_script=f"{count_work};{script}").launch()
    app.wait_until_cached()
    app.tap("Emoji")
    app.wait_for("漢字")

    def rests():
        before = app.page.evaluate("work")
        app.page.wait_for_timeout(1500)
        return app.page.evaluate("work") == before

    app.until(rests, "the page to rest")
    assert app.errors == []
