"""What the tests of the real app do over and over."""

import re
from contextlib import contextmanager

from tests.browser.saves import Save

TROUBLE = "Qualcosa è andato storto"
READY = "Pronta per l’uso offline."
CLIPBOARD = ["clipboard-read", "clipboard-write"]
SNAPSHOT_FILE = "(await (await navigator.storage.getDirectory()).values().next()).value"
"""A JavaScript expression for the handle of the start-up snapshot."""
TAPPABLE = ["button", "tab", "checkbox", "switch", "radio", "menuitem", "link"]

_SCREEN = """() => [...document.querySelectorAll("flt-semantics-host *")].flatMap((element) => {
  const own = [...element.childNodes].map((node) => node.data ?? "").join("");
  const chosen = [element.ariaCurrent, element.ariaSelected].includes("true") ? "(chosen)" : "";
  return `${element.ariaLabel ?? ""} ${own} ${chosen}`.replace(/\\s+/g, " ").trim() || [];
}).join("\\n")"""
_CONTROLS = """(roles) => [...document.querySelectorAll("flt-semantics-host *")]
  .filter((element) => roles.includes(element.role)
    || element.matches("input, textarea, [flt-tappable], [tabindex='0']"))
  .map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    // For a while after a pointer event, Flutter hides the overflow of what scrolls.
    const scrolls = ({ style }) => /scroll|hidden/.test(style.overflowX + style.overflowY);
    const sideways = (scroller) => scroller.clientHeight < 96; // Only single rows scroll so.
    const scrollers = [];
    for (let parent = element; (parent = parent.parentElement.closest("flt-semantics")); )
      if (scrolls(parent)) scrollers.push(parent);
    // Flutter trims the box of a control that crosses the edge of what scrolls.
    const cut = scrollers.some((scroller) => {
      const { left, right, top, bottom } = scroller.getBoundingClientRect();
      const [start, size, first, last, scrolled] = sideways(scroller)
        ? [x, width, left, right, scroller.scrollLeft]
        : [y, height, top, bottom, scroller.scrollTop];
      const atEdge = (start < first + 1 && scrolled > 0) || start + size > last - 1;
      return (atEdge && size < 47.5) || start < first - 1 || start + size > last + 1;
    });
    const field = element.matches("input, textarea");
    return {
      name: (element.ariaLabel || (field ? "" : element.textContent)).replace(/\\s+/g, " ").trim(),
      role: field ? "textbox" : element.role,
      enabled: element.ariaDisabled !== "true" && !element.disabled,
      focused: element === document.activeElement,
      scrolls_sideways: scrollers.some(sideways),
      in_sight: !cut && x > -1 && y > -1
        && x + width < innerWidth + 1 && y + height < innerHeight + 1,
      cut, x, y, width, height,
    };
  })"""


def start(new_app, save, **options):
    """A device that has the app installed and holds `save`, launched."""
    return (
        new_app(**{"installed": "url" not in options, **options}).seed(save.as_records()).launch()
    )


def start_again(app, save, semantics=True):
    """Launch the same browser with `save` in place of all that it holds."""
    app.pause()  # A tap that closed a sheet moves the history, which would end a navigation.
    return app.seed(dict.fromkeys(app.records()) | save.as_records()).launch(semantics)


def saved(app):
    return Save(app.records())


def screen(app):
    """What a screen reader finds on screen, one thing to a line, without its announcements."""
    return app.page.evaluate(_SCREEN)


def controls(app):
    """The name, role, state and box of everything that can be operated, in reading order."""
    return app.page.evaluate(_CONTROLS, TAPPABLE)


def centre(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def sees(app, *texts):
    app.until(lambda: all(map(screen(app).__contains__, texts)), f"{texts} to show")


def outwait_first_toast(app):
    """On a first visit. The welcome screen says the same, and goes on saying it."""
    app.wait_for(READY)
    app.until(lambda: screen(app).count(READY) == 1, "the toast to go")


def named(beginning):
    """Matches the names that begin with these words."""
    words = r"\s+".join(re.escape(word).replace("/", r"\/") for word in beginning.split())
    return re.compile(rf"^\s*{words}(\s|$)")


def button(app, name):
    """The control called `name`, or else the only one whose name begins with it."""
    loose, exact = app.control(named(name)), app.control(name)
    several = app.until(loose.count, f"a control called {name!r}") > 1
    return exact if several and exact.count() else loose


def tap(app, name):
    app.tap_on(button(app, name))


@contextmanager
def answered(app):
    """Wait for the screen to answer what the block does."""

    def shown():
        # That toast comes and goes by itself.
        return [line for line in screen(app).splitlines() if line != READY]

    before = shown()
    yield
    app.until(lambda: shown() != before, "the screen to change")


def play(app, *names):
    """Tap each of these in turn."""
    for name in names:
        with answered(app):
            tap(app, name)


def press(app, *keys):
    for key in keys:
        app.pause()
        with answered(app):
            app.page.keyboard.press(key)


def within(app, budget, *names):
    """Do a task in at most `budget` taps, where having to scroll counts as one more."""
    spent = 0
    for name in names:
        button(app, name)
        in_sight = any(c["in_sight"] and named(name).match(c["name"]) for c in controls(app))
        spent += 1 if in_sight else 2
        play(app, name)
    assert spent <= budget, names


def close_sheets(app):
    while saved(app).overlays:
        press(app, "Escape")


def download(app, name):
    """The file that tapping `name` hands over."""
    with app.page.expect_download() as handed:
        tap(app, name)
    return handed.value.path()


def clipboard(app):
    """Needs the permissions in `CLIPBOARD`."""
    return app.until(lambda: app.page.evaluate("navigator.clipboard.readText()"), "a copy")


def pick_file(app, content):
    with app.page.expect_file_chooser() as chooser:
        tap(app, "Ripristina da un file")
    chooser.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": content})
