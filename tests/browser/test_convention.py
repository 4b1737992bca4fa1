"""A convention day, from the spreadsheet to the second table."""

from dataclasses import replace

from tests.app.convention import CHARACTERS, SECRET, as_xlsx
from tests.browser.driver import TABLET
from tests.browser.spreadsheets import camera_over, import_file, open_characters, print_to_pdf
from tests.browser.steps import close_sheets, play, saved, sees, within


def state(app):
    device = saved(app)
    return replace(device.fight, serial=0, last_results=()), device.characters()


def test_a_scenario_is_imported_printed_handed_out_played_and_reset(new_app, tmp_path):
    tablet = open_characters(new_app(installed=True, viewport=TABLET).launch())
    import_file(tablet, as_xlsx())
    play(tablet, "Stampa")
    pdf = print_to_pdf(tablet, "Stampa (5)")
    close_sheets(tablet)
    enemies = [sheet.name for sheet in saved(tablet).read.templates()]
    assert len(enemies) == 7
    play(tablet, "Aggiungi", *enemies, *CHARACTERS, "Fatto", "Scontri", "Nuovo scenario")
    close_sheets(tablet)
    prepared = state(tablet)
    assert len(prepared[0].combatants) == 12

    camera = camera_over(pdf, CHARACTERS.index("Niccolò"), tmp_path)
    phone = new_app(installed=True, flags=camera, permissions=["camera"]).launch()
    phone.tap("Ricevi il tuo personaggio")
    sees(phone, "Ricevuto")
    play(phone, "Fatto", "Menu", "La mia scheda")
    sees(phone, "Disertore")
    assert [sheet.name for sheet in saved(phone).characters()] == ["Niccolò"]
    assert SECRET not in "".join(phone.records().values())
    phone.close()

    play(tablet, "Niccolò", "Infliggi 3", enemies[0], "Infliggi 2", "Inizia un nuovo round")
    assert state(tablet) != prepared
    within(tablet, 3, "Scontri", "Scenario", "Nuovo tavolo")
    assert state(tablet) == prepared
    play(tablet, "Registro")
    sees(tablet, "Ferita per Niccolò")
