"""The sheets that the editor can work on: "character/…", "template/…" or "combatant/…"."""

from app.data.model import Change
from app.data.shelves import CHARACTERS, COMBATANTS, TEMPLATES
from app.data.validity import check_character
from app.session import App
from core import life
from core.commands import Edit
from core.sheet import Character

_SHELVES = {shelf.prefix: shelf for shelf in (CHARACTERS, TEMPLATES)}


def of_combatant(app: App, combatant_id: str) -> str:
    saved = app.game.records.get(CHARACTERS, combatant_id)
    return (CHARACTERS if saved else COMBATANTS).prefix + combatant_id


def _split(subject: str) -> tuple[str, str]:
    kind, slash, rest = subject.partition("/")
    return kind + slash, rest


def load(app: App, subject: str) -> Character | None:
    prefix, sheet_id = _split(subject)
    if prefix in _SHELVES:
        return app.game.records.get(_SHELVES[prefix], sheet_id)
    combatant = app.game.fight.find(sheet_id)
    return combatant.sheet if combatant else None


def require(app: App, subject: str) -> Character:
    sheet = load(app, subject)
    if sheet is None:
        raise LookupError(subject)
    return sheet


def store(app: App, subject: str, sheet: Character, field: str = "") -> None:
    """Changes in a row to the same `field` are undone together."""
    prefix, sheet_id = _split(subject)
    sheet = life.rewritten(require(app, subject), check_character(sheet))
    edit = field and f"{subject} {field}"
    if prefix in _SHELVES:
        with app.game.step(Change.EDIT, sheet.name, edit):
            app.game.records.put(_SHELVES[prefix], sheet_id, sheet)
    else:
        app.game.play(Edit(sheet), edit=edit)
