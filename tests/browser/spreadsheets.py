"""Importing and printing in the real app, from the Personaggi screen."""

from contextlib import closing

import pypdfium2

from tests.browser.camera import HEIGHT, WIDTH, camera_seeing

COUNT_PRINTS = "window.prints = 0; window.print = () => window.prints++"
"""In place of the print dialog, which a headless browser lacks."""


def open_characters(app, role="Cartomante"):
    """From the welcome screen."""
    app.tap(role, exact=False)
    app.tap("Menu")
    app.tap("Personaggi")
    return app


def offer_file(app, content):
    """On Importa."""
    with app.page.expect_file_chooser() as chooser:
        app.tap("Scegli un file .xlsx o CSV")
    chooser.value.set_files({"name": "cast", "mimeType": "text/plain", "buffer": content})


def import_file(app, content):
    app.tap("Importa")
    offer_file(app, content)
    app.tap("Importa tutto")
    app.wait_for("Importati.")


def download(app, button):
    with app.page.expect_download() as started:
        app.tap(button)
    return started.value.path().read_bytes()


def print_to_pdf(app, button):
    """Tap a button that prints, and give the PDF that the browser's print would make."""
    app.page.evaluate(f"() => {{ {COUNT_PRINTS} }}")
    app.tap(button)
    app.page.wait_for_function("() => window.prints")
    return app.page.pdf(prefer_css_page_size=True)


def pages_of(pdf):
    """The text of each page, and its size in millimetres."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return [
            (page.get_textpage().get_text_range(), [round(n * 25.4 / 72) for n in page.get_size()])
            for page in document
        ]


def camera_over(pdf, number, folder):
    """The flags that make the camera see the foot of a page, across its whole width."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        page = document[number]
        picture = page.render(scale=WIDTH / page.get_width(), grayscale=True)
        pixels, stride = bytes(picture.buffer), picture.stride
        rows = range(picture.height - HEIGHT, picture.height)
        luma = b"".join(pixels[row * stride : row * stride + WIDTH] for row in rows)
    return camera_seeing(luma, folder)
