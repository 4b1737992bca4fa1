"""Handing the user a file, and restoring a backup."""

from dataclasses import replace
from datetime import datetime

from app.game import fights
from app.i18n import _
from app.model import routes
from app.model.library import Item
from app.model.navigation import Role
from app.session.actions import do
from app.session.receiving import refuse
from app.session.session import Session
from app.storage import codec
from app.storage.input_checks import InputError
from app.transfer import backup, restore
from app.ui.actions import Action


def _file_name(what: str) -> str:
    return f"sine-requie-{what}-{datetime.now().astimezone():%Y-%m-%d-%H%M}.json"


def save(session: Session) -> None:
    written = backup.write(session.saved, int(session.game.now()))
    session.device.save_file(_file_name("backup"), written.text)
    if not written.whole:
        refuse(session, _("I registri erano troppo lunghi: il backup ha tutto il resto."))


def save_damaged(session: Session) -> None:
    session.device.save_file(_file_name("damaged"), codec.dumps(session.saved.damaged()))


def save_log(session: Session, text: str) -> None:
    session.device.save_file("sine-requie-log.txt", text)


def inspect_damage(session: Session) -> None:
    session.game.acknowledge_damage()
    session.navigator.open(routes.Backup())


def picked(session: Session, size: int) -> None:
    async def read() -> Action:
        try:
            backup.check_size(size)
            return do(examine, await session.device.read_picked())
        except InputError as error:
            return do(refuse, str(error))
        except OSError:
            return do(refuse, _("Non riesco a leggere il file."))

    session.spawn(read())


def examine(session: Session, data: bytes) -> None:
    try:
        session.inbox.plan = restore.plan(session.saved, backup.read(data))
    except InputError as error:
        refuse(session, str(error))
    else:
        session.navigator.open(routes.Restore())


def choose(session: Session, items: tuple[Item, ...], choice: restore.Choice) -> None:
    if plan := session.inbox.plan:
        plan.choices |= dict.fromkeys(items, choice)


def carry_out(session: Session) -> None:
    if plan := session.inbox.plan:
        restore.restore(session.game, plan, _("(backup)"))
        home = plan.backup.home if plan.backup.home.role else session.navigator.home
        if home.role is Role.CARTOMANTE:
            home = replace(home, fight=fights.provide(session.game, home.fight))
        session.navigator.go(home)
        session.inbox.plan = None
        session.feedback.say(_("Backup ripristinato. Annulla per tornare a prima."))
