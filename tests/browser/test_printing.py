"""The paper itself: a PDF from the browser's print, and a phone that scans it."""

from tests.app.convention import CHARACTERS, SECRET, as_xlsx
from tests.browser.driver import TABLET
from tests.browser.spreadsheets import (
    camera_over,
    download,
    import_file,
    open_characters,
    pages_of,
    print_to_pdf,
)

A4 = [210, 297]


def test_pages_printed_offline_are_a4_and_a_phone_reads_their_code(new_app, host, tmp_path):
    tablet = open_characters(new_app(installed=True, viewport=TABLET).launch())
    import_file(tablet, as_xlsx())
    tablet.wait_until_cached()
    host.stop()
    tablet.tap("Stampa")
    tablet.tap("Regole del tavolo", exact=False)
    pdf = print_to_pdf(tablet, "Stampa (6)")
    pages = pages_of(pdf)
    assert [size for _text, size in pages] == [A4] * 6
    for (text, _size), title in zip(pages, [*CHARACTERS, "Regole del tavolo"], strict=True):
        assert title in text
        assert SECRET not in text

    file = tmp_path / "pages.html"
    file.write_bytes(download(tablet, "Salva come file"))
    tablet.origin = tmp_path.as_uri()
    tablet.page.goto(file.as_uri())
    assert pages_of(tablet.page.pdf(prefer_css_page_size=True)) == pages
    tablet.close()

    host.start()
    camera = camera_over(pdf, CHARACTERS.index("Niccolò"), tmp_path)
    phone = open_characters(
        new_app(installed=True, flags=camera, permissions=["camera"]).launch(), "Giocatore"
    )
    phone.tap("Ricevi")
    phone.wait_for("Niccolò")
    records = "".join(phone.records().values())
    assert "Disertore" in records
    assert not [word for word in (SECRET, "Suor Agnese") if word in records]
