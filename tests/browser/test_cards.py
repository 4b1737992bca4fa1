"""The card on the table is always the right one, whether drawn or copied."""

import pytest

from app.ui import glyphs
from core.cards import Major, Rank, Suit
from tests.browser import saves
from tests.browser.driver import PAINTED, TABLET, WITHOUT_SKWASM
from tests.browser.steps import button, play, start

TWO = glyphs.minor(Rank.TWO, Suit.CUORI)
MATTO, MORTE = glyphs.major(Major.MATTO), glyphs.major(Major.MORTE)
CANDIDATES = [TWO, glyphs.minor(Rank.TWO, Suit.QUADRI), *map(glyphs.major, Major), glyphs.BACK]
# The browser draws each candidate by itself, and both pictures are shrunk before comparing.
_DIFFERENCES = """async ([png, characters, ratio]) => {
  const font = await (await fetch("assets/fonts/Art-400.ttf")).arrayBuffer();
  document.fonts.add(await new FontFace("Reference", font).load());
  const pixels = async (source) => {
    const size = { resizeWidth: 24, resizeHeight: 40, resizeQuality: "high" };
    const context = new OffscreenCanvas(24, 40).getContext("2d");
    context.drawImage(await createImageBitmap(source, size), 0, 0);
    return context.getImageData(1, 1, 22, 38).data;
  };
  const seen = await pixels(new Blob([Uint8Array.from(png)]));
  return Promise.all(characters.map(async (character) => {
    const context = new OffscreenCanvas(250 * ratio, 250).getContext("2d");
    context.font = "250px Reference";
    context.fillText(character, 0, 250);
    const drawn = await pixels(context.canvas);
    return drawn.reduce((sum, value, at) => sum + Math.abs(value - seen[at]), 0) / drawn.length;
  }));
}"""
_LISTEN = """window.said = "";
window.Worker = class extends Worker {
  constructor(...args) {
    super(...args);
    this.addEventListener("message", ({ data }) => {
      for (const { packet } of data) said += new TextDecoder().decode(packet);
    });
  }
}"""
# As Firefox does when it resists fingerprinting.
_WITHHOLD_PIXELS = "WebGL2RenderingContext.prototype.readPixels = () => {}"


def shows(app, character):
    def matches():
        png = app.page.screenshot(clip=button(app, "Carta:").bounding_box())
        differences = app.page.evaluate(_DIFFERENCES, [list(png), CANDIDATES, glyphs.CARD_RATIO])
        difference, likeliest = min(zip(differences, CANDIDATES, strict=True))
        return likeliest == character and difference < 10

    app.until(matches, "the card's picture")
    app.page.wait_for_timeout(500)
    assert matches(), "The picture did not last."


@pytest.mark.parametrize(
    ("script", "copied"),
    [
        (_WITHHOLD_PIXELS, True),
        (WITHOUT_SKWASM, True),
        (f"{WITHOUT_SKWASM};{_WITHHOLD_PIXELS}", False),
    ],
    ids=["skwasm", "canvaskit", "canvaskit-withholding"],
)
def test_the_picture_follows_draws_undos_sheets_and_the_window(new_app, script, copied):
    save = saves.player().dealing(Rank.TWO, Major.MORTE)
    app = start(new_app, save, init_script=f"{script};{_LISTEN}", device_scale_factor=1.5)
    play(app, "Pesca")
    shows(app, TWO)
    play(app, "Pesca il danno", "Menu", "Chiudi")
    shows(app, MORTE)
    assert ("capture" in app.page.evaluate("said")) == copied
    # Quickly, so that some captures are overtaken.
    for pause in (0, 40, 70, 80, 100, 120, 150):
        app.page.keyboard.press("z")
        app.page.wait_for_timeout(pause)
        app.page.keyboard.press("y")
        app.page.wait_for_timeout(pause)
    app.page.keyboard.press("z")
    shows(app, TWO)
    app.page.set_viewport_size({"width": TABLET[0], "height": TABLET[1]})
    shows(app, TWO)
    assert app.errors == []


def test_a_card_stays_captured_while_sheets_come_and_go(new_app):
    app = start(
        new_app, saves.fight().dealing(Rank.TWO), viewport=TABLET, init_script=_LISTEN, **PAINTED
    )
    play(app, "Pesca")
    app.until(lambda: "capture" in app.page.evaluate("said").partition(TWO)[2], "the capture")
    app.page.evaluate("said = ''")
    play(app, "Menu", "Chiudi", "Mira a Putrefatto 1")
    shows(app, TWO)
    assert TWO not in app.page.evaluate("said")


def test_a_card_that_changes_size_is_captured_again(new_app):
    save = saves.fight().dealing(Rank.TWO, Major.MATTO)
    app = start(new_app, save, viewport=TABLET, init_script=_LISTEN, **PAINTED)
    play(app, "Pesca", "Mira a Putrefatto 1", "Pesca il danno")
    for choice in ("Testa", "Danno base 1"):
        shows(app, MATTO)
        app.page.evaluate("said = ''")
        play(app, choice)
        app.until(lambda: "capture" in app.page.evaluate("said"), "the capture")
    shows(app, MATTO)
    assert app.errors == []
