"""What Safari is documented to do, and a laptop's hotspot, imposed on Chromium."""

from tests.browser.driver import IPHONE

SHARE_SHEET = """
window.shared = [];
window.answers = [];
navigator.canShare = () => true;
navigator.share = async ({ text, files = [] }) => {
  const refusal = answers.shift();
  if (refusal) throw new DOMException("", refusal);
  shared.push(files.length ? [files[0].name, await files[0].text()] : text);
};"""
"""Fails with each error name that a test puts in `answers`, and otherwise adds to `shared`."""
INSTALLED_IPHONE = IPHONE | {
    "init_script": f"{IPHONE['init_script']}; navigator.standalone = true; {SHARE_SHEET}"
}
CLIPBOARD_ONLY_IN_A_TAP = """
const inTap = () => window.event?.type === "click";
for (const name of ["readText", "writeText"]) {
  const original = Clipboard.prototype[name];
  Clipboard.prototype[name] = async function (...args) {
    if (!inTap()) throw new DOMException("", "NotAllowedError");
    return original.apply(this, args);
  };
}
const { execCommand } = document;
document.execCommand = (name) => inTap() && execCommand.call(document, name);"""
NO_SPARE_COPY = """Storage.prototype.setItem = () => {
  throw new DOMException("", "QuotaExceededError");
};"""

CLOSE_THE_CONNECTION = """() => {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...args) {
    IDBDatabase.prototype.transaction = transaction;
    this.close();
    return this.transaction(...args);
  };
}"""
LOSE_THE_SERVER = f"""() => {{
  ({CLOSE_THE_CONNECTION})();
  self.reopen = () => delete indexedDB.open;
  indexedDB.open = () => {{
    throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
  }};
}}"""
"""No connection works again in this worker, until it calls `reopen`."""


def on_a_hotspot(host):
    """The options of a device that reaches `host` at an address that is not secure."""
    return {
        "url": host.url.replace("127.0.0.1", "hotspot.test"),
        "flags": ["--host-resolver-rules=MAP hotspot.test 127.0.0.1", "--no-proxy-server"],
    }


def in_worker(app, script):
    """Evaluate `script` in the worker that plays."""
    [worker] = (each for each in app.page.workers[:1] if "play" in each.evaluate("name"))
    return worker.evaluate(script)


def before_worker(app, site, script):
    """Run `script` first in each new worker, until the page's `unroute_all`."""
    body = f"{script};\n{(site / 'worker.js').read_text(encoding='utf-8')}"
    page = app.start_browser().page
    session = app.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.setBypassServiceWorker", {"bypass": True})
    page.route(
        "**/worker.js", lambda route: route.fulfill(body=body, content_type="text/javascript")
    )
    return app


def play_without_saving(app):
    app.start_browser().page.goto(app.url)
    app.tap("Gioca senza salvare")
    return app.wait_until_started()


def show_keyboard(app, top, height):
    """Shrink the visual viewport and leave the page its size, as Safari does."""
    shrink = """(box) => {
      for (const [name, value] of Object.entries(box))
        Object.defineProperty(visualViewport, name, { value, configurable: true });
      visualViewport.dispatchEvent(new Event("resize"));
    }"""
    app.page.evaluate(shrink, {"offsetTop": top, "height": height})


def in_view(control, top, height):
    """Whether `control` is whole, and within this band of the page."""
    box = control.bounding_box() if control.count() else None
    return bool(box) and box["height"] > 30 and top <= box["y"] <= top + height - box["height"] + 1


def pasted_by_hand(app):
    """What the clipboard holds, found with no permission and no secure origin."""
    page = app.context.new_page()
    page.set_content("<textarea autofocus></textarea>")
    page.press("textarea", "ControlOrMeta+v")
    text = page.input_value("textarea")
    page.close()
    return text
