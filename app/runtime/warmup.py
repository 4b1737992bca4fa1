"""A short game played ahead of the start-up snapshot.

Every launch then finds the modules imported, the readers of saved data built and the hot code
specialised, so neither the first screen nor the first tap pays for them.
"""

from flet.controls.context import _context_page

from app.data.model import Role
from app.data.records import Records
from app.i18n import LANGUAGES, use
from app.places import Screen
from app.runtime.rehearsal import QuietDevice, Rehearsal
from app.screens import fights, welcome
from app.session import App, Size
from app.transfer import backup, codes
from app.ui.actions import Action, do
from core import commands as c

_DRAWS = 12


def warm_up() -> None:
    device = QuietDevice()
    rehearsal = Rehearsal(device, Size(1024, 768))
    app = rehearsal.app

    def tap(action: Action) -> None:
        app.tap(action)
        if app.trouble:
            raise RuntimeError(app.trouble)

    for role in Role:
        tap(do(welcome.take_role, role))
        if role is Role.CARTOMANTE:
            tap(do(fights.example))
        someone = app.game.fight.combatants[0].id
        for _ in range(_DRAWS):
            for command in (c.Aim(someone), c.Draw(), c.Draw(), c.Advance()):
                tap(command)
        tap(do(App.undo))
        tap(do(App.redo))
        sheet = f"character/{app.game.spot.character}"
        for screen, subject in (
            (Screen.COMBATANT, someone),
            (Screen.EDITOR, sheet),
            (Screen.SHARE, sheet),
            *((screen, "") for screen in (Screen.ODDS, Screen.LOG, Screen.BACKUP)),
        ):
            tap(do(App.open, screen, subject))
        tap(do(App.close_all))
    # A second launch reads back what the first one wrote.
    records = Records(device.storage)
    backup.read(backup.write(records, app.game.spot).encode(), records)
    codes.decode(codes.encode(codes.Parcel(rules=app.game.rules)))
    Rehearsal(device, Size(390, 844))
    for language in LANGUAGES:
        use(language)
    _context_page.set(None)
