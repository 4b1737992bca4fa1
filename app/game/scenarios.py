"""Scenarios: noting how things are prepared, and putting them back that way."""

from dataclasses import replace

from app.game import characters, fights, house_rules, parties, table
from app.game.game import Game
from app.game.play import play
from app.game.snapshots import as_it_starts, retaken, with_parts
from app.model.history import Change
from app.model.library import Item, ItemKind, new_id
from app.model.scenario import Prepared, Scenario
from app.storage import items
from app.storage.input_checks import check_scenario
from app.storage.saved import Saved
from app.storage.schema import SCENARIOS
from core import preparation
from core.commands import Edit
from core.sheet import Character


def store(game: Game, scenario: Scenario) -> None:
    change = Change.EDIT if game.saved.scenario(scenario.id) else Change.CREATE
    with game.step(change, scenario.name) as records:
        records.put(SCENARIOS, scenario.id, check_scenario(scenario))


def create(game: Game, name: str) -> str:
    """It starts with the fights that no other scenario has, and the parties that are in them."""
    saved = game.saved
    taken = {part for other in saved.scenarios() for part in other.part_ids}
    free = [saved.fight(each) for each in saved.table_fights() if each not in taken]
    free.sort(key=lambda fight: fight.name.casefold())
    present = {who.id for fight in free for who in fight.combatants}
    parts = [
        *(fight.id for fight in free if fight.combatants),
        *(party.id for party in saved.parties() if present.intersection(party.members)),
    ]
    scenario = Scenario(new_id(), name, rules=saved.rules, draft=True)
    store(game, with_parts(game.saved, scenario, parts))
    return scenario.id


def set_part(game: Game, scenario: Scenario, part: str, belongs: bool) -> None:
    """`part` is the id of a fight or of a party."""
    others = [each for each in scenario.part_ids if each != part]
    store(game, with_parts(game.saved, scenario, [*others, part] if belongs else others))


def rename(game: Game, scenario_id: str, name: str) -> None:
    if scenario := game.saved.scenario(scenario_id):
        store(game, replace(scenario, name=name.strip()))


def retake(game: Game, scenario: Scenario) -> None:
    store(game, retaken(game.saved, scenario))


def reset(game: Game, scenario: Scenario) -> None:
    scenario = as_it_starts(game.saved, scenario)
    with game.step(Change.RESET, scenario.name):
        house_rules.adopt(game, scenario.rules)
        for sheet in scenario.characters:
            characters.adopt(game, sheet)
        for party in scenario.parties:
            parties.store(game, party)
        for each in scenario.fights:
            fights.stage(game, each.fight)
            table.set_veil(game, each.fight.id, each.veil)


def delete(game: Game, scenario: Scenario) -> None:
    """Its fights and characters stay."""
    with game.step(Change.DELETE, scenario.name) as records:
        items.delete(records, Item(ItemKind.SCENARIO, scenario.id))


def outdated_by(saved: Saved, template: Character) -> list[str]:
    """The ids of the prepared fights, here or in a scenario, with older copies of a template."""
    here = map(saved.fight, saved.table_fights())
    kept = (each.fight for s in saved.scenarios() if not s.draft for each in s.fights)
    return sorted({fight.id for fight in (*here, *kept) if preparation.updates(fight, template)})


def spread(game: Game, template: Character) -> None:
    """Bring all those copies up to date."""

    def updated(each: Prepared) -> Prepared:
        new = {sheet.id: sheet for sheet in preparation.updates(each.fight, template)}
        combatants = (replace(w, sheet=new.get(w.id, w.sheet)) for w in each.fight.combatants)
        return replace(each, fight=replace(each.fight, combatants=tuple(combatants)))

    with game.step(Change.EDIT, template.name):
        for fight in map(game.saved.fight, game.saved.table_fights()):
            play(game, fight.id, *map(Edit, preparation.updates(fight, template)))
        for scenario in game.saved.scenarios():
            store(game, replace(scenario, fights=tuple(map(updated, scenario.fights))))
