"""Makes the README's pictures from the built site: `python -m tests.browser.screenshots`."""

from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from pwa.pack import build_site
from tests.browser.driver import TABLET, App
from tests.browser.linking import shown_code
from tests.browser.steps import play
from tests.link.serving import Server

IMAGES = Path(__file__).parents[2] / "docs" / "images"
PHONE = (375, 768)


def main():
    with ExitStack() as stack:
        server = Server(build_site(codings=())).start()
        stack.callback(server.stop)
        playwright = stack.enter_context(sync_playwright())

        def device(url, viewport):
            profile = stack.enter_context(TemporaryDirectory())
            app = stack.enter_context(closing(App(playwright, url, profile, viewport, "en-GB")))
            app.launch().wait_until_cached()
            return app

        table = device(server.url, TABLET)
        play(table, "Cartomante", "Example fight", "Link")
        phone = device(shown_code(table), PHONE)
        play(phone, "Irene")
        play(table, "Close", "Aim at Soldier 1", "Moon")
        play(phone, "Real cards", "Real card: 2", "Putrefatto 1", "Devil")
        table.page.wait_for_timeout(5000)  # The toasts go.
        for name, app in (("phone", phone), ("table", table)):
            app.page.mouse.move(0, 0)
            app.screenshot(IMAGES / f"{name}.png")


if __name__ == "__main__":
    main()
