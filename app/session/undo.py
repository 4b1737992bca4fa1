"""Undo and redo as the user meets them: always in words, and never out of sight unannounced."""

from dataclasses import replace

from app.game import undo as history
from app.i18n import _
from app.model import routes
from app.model.history import Change, Origin, Step
from app.model.navigation import Navigation
from app.session.actions import do
from app.session.session import Session
from app.storage.saved import Saved
from app.text import steps
from app.ui.actions import Repeatable


def in_sight(step: Step, navigation: Navigation) -> bool:
    """Whether the screen on top shows what this step changed."""
    top, fight_id = navigation.top, navigation.home.fight_id
    if isinstance(top, routes.Main | routes.Log) and step.fight == fight_id:
        return step.change is Change.PLAY or isinstance(top, routes.Log)
    return step.origin.after.fight_id == fight_id and top.bare in step.origin.overlays


def offered(saved: Saved, depth: int) -> bool:
    """Whether the overlay at that depth has something of its own to undo."""
    step, navigation = saved.next_step(), saved.navigation
    showing = replace(navigation, overlays=navigation.overlays[:depth])
    return step is not None and in_sight(step, showing)


def _ask_or_cross(session: Session, redo: bool) -> None:
    step = session.saved.next_step(redo=redo)
    if step and not in_sight(step, session.navigator.now):
        session.navigator.open(routes.UndoElsewhere(redo))
    elif step := _cross(session, redo):
        home = step.origin.after if redo else step.origin.before
        if step.change is Change.DELETE:
            session.navigator.go_beneath(home)
        elif step.origin.before != step.origin.after:
            session.navigator.go(home)


def cross_and_go_there(session: Session, redo: bool) -> None:
    """Undo or redo, and show the place where that has changed something."""
    if step := _cross(session, redo):
        home = step.origin.after if redo else step.origin.before
        session.navigator.go(session.navigator.home if step.origin == Origin() else home)
        if step.change is not Change.PLAY:
            session.navigator.show(*step.origin.overlays[:1])


def _cross(session: Session, redo: bool) -> Step | None:
    step = (history.redo if redo else history.undo)(session.game)
    if step:
        session.inbox.received = []
        message = _("Ripetuto: {what}") if redo else _("Annullato: {what}")
        session.feedback.crash = ""
        session.feedback.say(message.format(what=steps.what(session.saved, step)))
    return step


UNDO = Repeatable(do(_ask_or_cross, False))
REDO = Repeatable(do(_ask_or_cross, True))
