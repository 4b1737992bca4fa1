"""Actions that ask something of the device, or get the user out of an error."""

from app.i18n import _
from app.model.navigation import Home
from app.session import backups, receiving
from app.session.session import Session


def install(session: Session) -> None:
    session.device.install()


def restart(session: Session) -> None:
    """Play that is held only in memory is first handed over as a backup."""
    played_apart = session.game.newer_data and session.navigator.home.role
    if played_apart or session.device.status.unsaved:
        backups.save_and_restart(session)
    else:
        session.device.restart()


def leave_crash(session: Session, home: Home) -> None:
    session.feedback.crash = ""
    session.navigator.go(home)


def hear_status(session: Session) -> None:
    status = session.device.status
    if status.long_paste:
        receiving.take_long_paste(session)
    if status.screen_lost:
        restart(session)
    elif status.offline == "ready" and not session.saved.preferences.told_offline:
        session.game.prefer("told_offline", True)
        session.feedback.say(_("Pronta per l’uso offline."))
