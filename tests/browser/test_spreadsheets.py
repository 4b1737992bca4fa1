"""Spreadsheets in the real app, with the libraries as the site ships them."""

from pwa.archives import ARCHIVES, SPREADSHEET_PACKAGES, SPREADSHEETS
from pwa.files import unzipped
from tests.app.convention import as_text, as_xlsx
from tests.browser.spreadsheets import download, import_file, offer_file, open_characters
from tests.browser.steps import CLIPBOARD


def test_a_launch_has_no_need_of_the_libraries(site, host, new_app):
    for archive in ARCHIVES:
        folders = {name.split("/")[0] for name in unzipped((site / archive).read_bytes())}
        assert not folders & {*SPREADSHEET_PACKAGES}
    host.broken = {SPREADSHEETS}
    app = open_characters(new_app().launch())
    app.tap("Importa")
    offer_file(app, as_xlsx())
    app.wait_for("riprova con la rete")
    host.broken = set()
    offer_file(app, as_xlsx())
    app.wait_for("Personaggi: 5. Nemici: 7.")


def test_every_format_is_read_and_written_offline(host, new_app):
    app = new_app(installed=True, permissions=CLIPBOARD).launch()
    app.wait_until_cached()
    host.stop()
    import_file(open_characters(app.relaunch()), as_text(separator=";").encode("cp1252"))
    app.wait_for("Niccolò")
    app.tap("Esporta")
    exports = [download(app, button) for button in ("Salva come .xlsx", "Salva come CSV")]
    app.tap("Indietro")
    app.tap("Importa")
    for content in (*exports, as_text(separator="\t").encode("utf-16")):
        offer_file(app, content)
        app.wait_for("Hai già tutto")
        app.tap("Indietro")
    app.page.evaluate("(cells) => navigator.clipboard.writeText(cells)", "Nome\tKarma\nZeno\t2")
    app.tap("Incolla le celle copiate")
    app.wait_for("Karma: 7 → 2")
