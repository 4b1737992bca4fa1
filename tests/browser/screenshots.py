"""Makes the README's pictures from the built site: `python -m tests.browser.screenshots`."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from pwa.pack import build_site
from tests.browser.driver import TABLET, App
from tests.browser.host import Host
from tests.browser.steps import play

IMAGES = Path(__file__).parents[2] / "docs" / "images"
PHONE = (375, 768)
SCENES = {
    "phone": (PHONE, ["Player", "Real cards", "Real card: 6", "Death", "Real cards"]),
    "table": (
        TABLET,
        [
            *("Cartomante", "Example fight", "Aim at Soldier 1", "Moon"),
            *("Aim at Putrefatto 1", "Devil"),
        ],
    ),
}


def main():
    host = Host(build_site()).start()
    IMAGES.mkdir(exist_ok=True)
    with sync_playwright() as playwright:
        for name, (viewport, taps) in SCENES.items():
            with (
                TemporaryDirectory() as profile,
                closing(App(playwright, host.url, profile, viewport, "en-GB")) as app,
            ):
                app.launch().wait_until_cached()
                play(app, *taps)
                app.page.mouse.move(0, 0)
                app.screenshot(IMAGES / f"{name}.png")


if __name__ == "__main__":
    main()
