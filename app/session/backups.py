"""Handing the user a file, and restoring a backup."""

import re
from dataclasses import replace
from datetime import datetime

from app.game import fights, snapshots
from app.i18n import _
from app.model import routes
from app.model.library import Item, ItemKind
from app.model.navigation import Home, Role
from app.model.scenario import Scenario
from app.session import handover
from app.session.actions import NOTHING, do, says
from app.session.handover import once_done
from app.session.receiving import refuse
from app.session.session import Session
from app.storage import codec, schema
from app.storage.input_checks import InputError, check_scenario
from app.storage.saved import Saved
from app.text import log
from app.transfer import backup, restore
from app.ui.actions import Action


def _file_name(what: str, extension: str = "json") -> str:
    words = "-".join(re.findall(r"\w+", what))
    return f"sine-requie-{words}-{datetime.now().astimezone():%Y-%m-%d-%H%M}.{extension}"


def _backup(session: Session) -> str:
    written = backup.write(session.saved, int(session.game.now()))
    if not written.whole:
        refuse(session, _("I registri erano troppo lunghi: il backup ha tutto il resto."))
    return written.text


def save(session: Session) -> None:
    saving = session.device.save_file(_file_name("backup"), _backup(session))
    once_done(session, saving, do(stop_offering))


def save_and_restart(session: Session) -> None:
    session.device.restart_after_saving(_file_name("backup"), _backup(session))


def stop_offering(session: Session) -> None:
    if not session.device.status.persistent:
        session.game.prefer("backup_settled_at", int(session.game.now()))


def save_damaged(session: Session) -> None:
    text = codec.dumps(session.saved.damaged())
    once_done(session, session.device.save_file(_file_name("damaged"), text), NOTHING)


def _log(saved: Saved, fight_id: str, title: str) -> str:
    entries = saved.entries(fight_id, range(saved.log_size(fight_id)))
    return log.as_text(title, saved.rules.custom, entries)


def copy_log(session: Session, fight_id: str, title: str) -> None:
    handover.copy(session, _log(session.saved, fight_id, title))


def save_log(session: Session, fight_id: str, title: str) -> None:
    text = _log(session.saved, fight_id, title)
    once_done(session, session.device.save_file(_file_name(title, "txt"), text), NOTHING)


def save_scenario(session: Session, scenario: Scenario) -> None:
    """As a backup that holds nothing else."""
    item = Item(ItemKind.SCENARIO, scenario.id)
    start = check_scenario(snapshots.as_it_starts(session.saved, scenario))
    records = session.saved.texts(item) | {schema.key_of(item): codec.dumps(start)}
    text = backup.as_file(Home(), records, int(session.game.now()))
    once_done(session, session.device.save_file(_file_name(scenario.name), text), NOTHING)


def copy(session: Session) -> None:
    """The clipboard is all that Safari and an installed app share."""
    copied = says(_("Copiato. Ora apri l’app installata e incolla."))
    once_done(session, session.device.copy(_backup(session)), copied)


def paste(session: Session) -> None:
    async def read() -> Action:
        text = await session.device.paste()
        return NOTHING if text is None else do(_pasted, text)

    session.spawn(read())


def _pasted(session: Session, text: str) -> None:
    if not text.lstrip().startswith("{"):
        where = _(
            "Negli appunti non ci sono i tuoi dati. In Safari apri Menu, poi «Installa e passa "
            "l’app», e tocca «Copia i miei dati»."
        )
        refuse(session, where)
        return
    session.inbox.plan = None
    examine(session, text.encode(errors="replace"))
    # A new app has nothing to lose, so it needs no preview.
    if session.inbox.plan and not (session.navigator.home.role or session.inbox.plan.choices):
        carry_out(session)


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
        first, *others = plan.texts or [None]
        scenario = first.id if first and first.kind is ItemKind.SCENARIO and not others else ""
        if scenario or home.role is Role.CARTOMANTE:
            home = replace(
                home, role=Role.CARTOMANTE, fight=fights.provide(session.game, home.fight)
            )
        session.navigator.go(home)
        if scenario:
            session.navigator.open(routes.Scenario(scenario))
        session.inbox.plan = None
        session.feedback.say(_("Backup ripristinato. Annulla per tornare a prima."))
