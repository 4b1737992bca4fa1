"""The table's own settings."""

from dataclasses import replace

from app.game.game import Game
from app.model.history import Change
from app.storage.input_checks import check_rules
from app.storage.schema import RULES
from core.cards import Major
from core.damage import Cell
from core.fight import HouseRules
from core.sheet import DamageType


def adopt(game: Game, rules: HouseRules) -> None:
    if rules != game.saved.rules:
        with game.step(Change.RULES) as records:
            records.put(RULES, "", check_rules(rules))


def set_cell(game: Game, major: Major, damage_type: DamageType, value: int) -> None:
    rules = game.saved.rules
    adopt(game, replace(rules, table=rules.table.edited(Cell(major, damage_type, value))))
