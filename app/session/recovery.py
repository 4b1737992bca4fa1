"""Actions that ask something of the device, or get the user out of an error."""

from app.i18n import _
from app.model.navigation import Home
from app.session import backups
from app.session.session import Session


def install(session: Session) -> None:
    session.device.install()


def restart(session: Session) -> None:
    session.device.restart()


def leave_crash(session: Session, home: Home) -> None:
    session.feedback.crash = ""
    session.navigator.go(home)


def hear_status(session: Session) -> None:
    status = session.device.status
    if status.screen_lost:
        # With no screen to ask on, play that could not be saved is handed over as a backup.
        if session.game.newer_data or status.saving in ("full", "unavailable"):
            backups.save(session)
        restart(session)
    elif status.offline == "ready" and not session.saved.preferences.told_offline:
        session.game.prefer("told_offline", True)
        session.feedback.say(_("Pronta per l’uso offline."))
