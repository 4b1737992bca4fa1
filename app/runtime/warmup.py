"""A short game played ahead of the start-up snapshot.

Every launch then finds the modules imported, the readers of saved data built and the hot code
specialised, so neither the first screen nor the first tap pays for them.
"""

from app.flet_internals.unplugged import make_current
from app.i18n import LANGUAGES, use
from app.link.messages import Call, Reply
from app.model import routes
from app.model.library import Item, ItemKind, SheetRef
from app.model.navigation import Role
from app.runtime.rehearsal import QuietDevice, Rehearsal
from app.session import backups, library, linking, receiving
from app.session.actions import CLOSE_ALL, do, opens
from app.session.undo import REDO, UNDO
from app.storage import codec, schema
from app.transfer import backup, codes, exchange
from app.ui.actions import Action
from app.ui.look import Size
from core import commands as c

_DRAWS = 12
_SCREENS = (
    *(routes.Odds, routes.Destino, routes.Log, routes.Add, routes.Fights),
    *(routes.Menu, routes.Characters, routes.Reference, routes.Backup),
)


def warm_up() -> None:
    device = QuietDevice()
    rehearsal = Rehearsal(device, Size(1024, 768))
    session = rehearsal.app

    def act(*actions: Action) -> None:
        for action in actions:
            session.act(action)
            if session.feedback.crash:
                raise RuntimeError(session.feedback.crash)

    for role in Role:
        act(do(library.take_role, role))
        if role is Role.CARTOMANTE:
            act(do(library.example_fight))
        home = session.navigator.home
        someone = session.saved.fight(home.fight_id).combatants[0].id
        act(*(c.Aim(someone), c.Draw(), c.Draw(), c.Advance()) * _DRAWS, UNDO, REDO)
        character = Item(ItemKind.CHARACTER, home.character)
        act(c.Harm(someone, 1), opens(routes.Combatant(someone)))
        act(opens(routes.Editor(SheetRef(character))), do(receiving.share, character))
        act(opens(routes.Sheet(someone)), *(opens(route()) for route in _SCREENS), CLOSE_ALL)
    act(do(linking.open_table), do(linking.end))
    act(do(backups.examine, backup.write(session.saved, 1).text.encode()), CLOSE_ALL)
    if parcel := exchange.parcel_of(session.saved, character):
        act(do(receiving.read, codes.encode(parcel)), CLOSE_ALL)
    codec.prepare(Call, Reply, *(kind.type for kind in schema.ALL))
    # A second launch reads back what the first one wrote.
    Rehearsal(device, Size(390, 844))
    for language in LANGUAGES:
        use(language)
    make_current(None)
