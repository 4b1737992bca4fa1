"""A sheet or a fight in a line."""

from collections.abc import Sequence

from app.i18n import _
from app.model.scenario import Scenario
from app.text import labels, narration
from core.effects import Effect
from core.fight import Fight
from core.sheet import Character, State

_NAMED = 8


def vitals(sheet: Character) -> tuple[str, str]:
    """The number that matters, and what it stands against."""
    if not sheet.has_pv:
        lost = sheet.health.lost
        return narration.damage_amount(lost) if lost else _("Nessun danno"), ""
    limits = _("su {most}, muore a {threshold}")
    threshold = labels.number(sheet.death_threshold)
    return labels.pv(sheet.pv), limits.format(most=sheet.max_pv, threshold=threshold)


def injuries(sheet: Character) -> str:
    hurt = sorted((i for i in sheet.health.injuries if i.damage), key=lambda i: -i.damage)
    return narration.joined(*(f"{labels.part(i.part, sheet.kind)} {i.damage}" for i in hurt))


def conditions(sheet: Character, effects: Sequence[Effect] = (), now: int | None = None) -> str:
    health = sheet.health
    severed = (labels.severed(i.part, sheet.kind) for i in health.injuries if i.severed)
    return narration.joined(
        labels.state(health.state) if health.state is not State.ACTIVE else "",
        _("Paralisi") if health.paralysed else "",
        *(labels.effect(effect, now) for effect in effects),
        *severed,
    )


def character(sheet: Character) -> str:
    return narration.joined(
        vitals(sheet)[0],
        _("Ris. {value}").format(value=sheet.risoluzione),
        conditions(sheet, sheet.lasting),
        _("esempio") if sheet.example else "",
    )


def names(sheets: Sequence[Character]) -> str:
    return ", ".join(sheet.name for sheet in sheets)


def fight(value: Fight) -> str:
    present = names([who.sheet for who in value.combatants[:_NAMED]]) or _("vuoto")
    return narration.joined(labels.round_number(value.round), present)


def scenario(value: Scenario) -> str:
    fights = ", ".join(labels.fight(each.fight) for each in value.fights[:_NAMED])
    return narration.joined(fights, names(value.characters[:_NAMED])) or _("vuoto")
