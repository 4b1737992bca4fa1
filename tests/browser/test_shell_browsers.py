"""Starting on an iPad, in an old browser, and under an odd system."""

import re

import pytest

from pwa.page import SHELL
from tests.browser.driver import WITHOUT_SKWASM
from tests.browser.imposed import before_worker, in_worker

MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605"
NOTE_GUARDED_MODULES = """
Object.defineProperty(navigator, "platform", { value: "MacIntel" });
self.guarded = [];
for (const name of ["compile", "Instance"]) {
  WebAssembly[name] = new Proxy(WebAssembly[name], {
    apply: (...args) => (guarded.push(name), Reflect.apply(...args)),
    construct(target, args) {
      const made = new target(...args);
      if (made.exports.trampoline_call) guarded.push(name);
      return made;
    },
  });
}"""
"""Pyodide's guard keeps two small modules from an iPad: one is compiled, one instantiated."""
NO_LOOKBEHIND = """RegExp = new Proxy(RegExp, {
  construct: (Real, [source, flags]) => new Real(String(source).replace("(?<=", "(?"), flags),
})"""


def navigator_says(**facts):
    define = "Object.defineProperty(Object.getPrototypeOf(navigator), {!r}, {{get: () => {!r}}});"
    return "".join(define.format(*fact) for fact in facts.items())


@pytest.mark.parametrize(
    ("touch_points", "modules"), [(5, []), (0, ["compile", "Instance"])], ids=["iPad", "Mac"]
)
def test_pyodide_tells_an_ipad_from_a_mac(new_app, site, touch_points, modules):
    script = navigator_says(maxTouchPoints=touch_points)
    app = new_app(user_agent=MAC, init_script=script)
    before_worker(app, site, NOTE_GUARDED_MODULES).launch().tap("Draw")
    app.wait_for("count=1;")
    assert in_worker(app, "guarded") == modules


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"user_agent": "Mozilla/5.0 (Linux; Android 9) Chrome/111.0.0.0"}, "troppo vecchio"),
        ({"user_agent": "Mozilla/5.0 Gecko/113.0 Firefox/113.0", "locale": "en"}, "too old"),
        ({"init_script": NO_LOOKBEHIND}, "troppo vecchio"),
        ({"init_script": "delete window.WebAssembly"}, "WebAssembly disattivato"),
    ],
    ids=["Chrome", "Firefox", "Safari", "Lockdown Mode"],
)
def test_a_browser_that_is_too_old_is_told_before_any_download(new_app, host, options, words):
    app = new_app(**options).start_browser()
    app.page.goto(host.url, wait_until="networkidle")
    assert re.search(f"{words}.*Safari 16.4.*Chrome 112.*Firefox 114", app.text())
    assert [name for name in host.sent if name.endswith(("js", ".wasm", ".bin"))] == []


def test_the_age_check_has_none_of_the_syntax_that_old_browsers_lack():
    source = (SHELL / "too-old.js").read_text(encoding="utf-8")
    assert not re.findall(r"=>|`|\?\.|\?\?|\.\.\.|\b(?:const|let|class|async)\b|catch {", source)


@pytest.mark.parametrize(("system", "language"), [("C", "en"), ("it_IT@euro", "it-IT")])
def test_an_odd_system_locale_does_not_stop_the_app(new_app, site, system, language):
    odd = navigator_says(language=system, languages=[system, ""])
    app = new_app(init_script=f"{odd}{WITHOUT_SKWASM}", installed=True)
    before_worker(app, site, odd).launch().wait_for(f"language={language};")


def test_a_failed_start_shows_the_error_and_not_its_stack(new_app):
    broken = "ResizeObserver = function () { throw new RangeError('No observer today') };"
    app = new_app(installed=True, init_script=broken + WITHOUT_SKWASM).start_browser()
    app.page.goto(app.url)
    app.wait_for("non è riuscita ad avviarsi")
    assert "No observer today" in app.text()


def test_a_launch_that_hangs_offers_another_try(new_app, site):
    hurry = "{ const every = setInterval; setInterval = (callback) => every(callback, 1) }"
    app = new_app(init_script=hurry, installed=True)
    before_worker(app, site, "await new Promise(() => {})").page.goto(app.url)
    app.wait_for("più lento del solito")
    app.page.unroute_all()
    with app.page.expect_event("domcontentloaded"):
        app.tap("Riprova")
    # The hurried clock finds this launch slow too, and it goes on all the same.
    app.page.wait_for_selector("#loading", state="detached")
    app.wait_until_started().wait_for("count=0;")
