"""Text and files that leave or enter the app, and the true outcome that Python is given."""

from tests.browser.imposed import (
    CLIPBOARD_ONLY_IN_A_TAP,
    INSTALLED_IPHONE,
    on_a_hotspot,
    pasted_by_hand,
)
from tests.browser.steps import CLIPBOARD

TEXT = "Niccolò 😀"


def answers(app, outcome, *taps):
    app.tap("Forget")
    app.wait_for("note=forgotten;")
    for name in taps:
        app.tap(name)
    app.wait_for(f"note={outcome!r};")


def test_an_installed_iphone_hands_files_to_the_share_sheet(new_app):
    app = new_app(installed=True, **INSTALLED_IPHONE, permissions=CLIPBOARD).launch()
    app.page.evaluate("HTMLAnchorElement.prototype.click = () => shared.push('download'), 0")
    answers(app, True, "Save")
    app.page.evaluate("answers.push('AbortError')")
    answers(app, False, "Save")

    app.page.evaluate("answers.push('NotAllowedError')")
    answers(app, False, "Save", "Chiudi")
    app.page.evaluate("answers.push('NotAllowedError')")
    answers(app, True, "Save", "Condividi")
    answers(app, True, "Share")
    assert app.page.evaluate("shared") == [["copia.json", TEXT], ["copia.json", TEXT], TEXT]

    app.page.evaluate("answers.push('NotAllowedError', 'NotAllowedError')")
    answers(app, True, "Save", "Condividi", "Copia come testo", "Copia")
    assert pasted_by_hand(app) == TEXT
    assert "download" not in app.page.evaluate("shared")


def test_copying_and_pasting_work_over_plain_http(new_app, host):
    app = new_app(**on_a_hotspot(host)).launch()
    assert not app.page.evaluate("isSecureContext")
    assert {"can_share=False;", "can_paste=False;"} <= set(app.text().split())
    answers(app, True, "Copy")
    assert pasted_by_hand(app) == TEXT

    app.tap("Paste")
    app.page.press("dialog textarea", "ControlOrMeta+v")
    app.wait_for(f"note={TEXT!r};")
    assert app.errors == []


def test_a_clipboard_that_wants_a_tap_of_its_own_gets_one(new_app):
    app = new_app(
        installed=True, init_script=CLIPBOARD_ONLY_IN_A_TAP, permissions=CLIPBOARD
    ).launch()
    app.wait_for("can_paste=True;")
    answers(app, False, "Copy", "Chiudi")
    answers(app, True, "Copy", "Copia")
    answers(app, None, "Paste", "Chiudi")
    answers(app, TEXT, "Paste", "Incolla")


def test_where_nothing_may_copy_the_text_is_copied_by_hand(new_app, host):
    app = new_app(**on_a_hotspot(host), init_script="document.execCommand = () => false").launch()
    app.tap("Copy")
    app.tap("Copia")
    app.wait_for("non mi lascia copiare")
    app.page.press("dialog textarea", "ControlOrMeta+c")
    app.wait_for("note=True;")
    assert pasted_by_hand(app) == TEXT

    app.tap("Show")
    app.wait_for("seleziona il testo")
    app.page.evaluate("history.back()")
    app.wait_for("note=False;")
