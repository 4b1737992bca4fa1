"""Scenarios: noting how things are prepared, and putting them back that way."""

from dataclasses import replace

from app.game import characters, fights, house_rules, parties, table
from app.game.game import Game
from app.game.play import play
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
    scenario = Scenario(new_id(), name, rules=saved.rules)
    with game.step(Change.CREATE, name):
        store(game, _with_parts(game, scenario, parts))
    return scenario.id


def _with_parts(game: Game, scenario: Scenario, parts: list[str]) -> Scenario:
    """What the scenario already holds stays as it is. The rest is taken as it is now."""
    saved = game.saved
    prepared = {each.fight.id: each for each in scenario.fights}
    groups = {party.id: party for party in (*saved.parties(), *scenario.parties)}
    for fight_id in set(parts).intersection(saved.table_fights()) - prepared.keys():
        fights.keep_characters(game, fight_id)
        prepared[fight_id] = Prepared(
            preparation.unplayed(saved.fight(fight_id)), saved.veil(fight_id)
        )
    scenario = replace(
        scenario,
        fights=tuple(prepared[part] for part in parts if part in prepared),
        parties=tuple(groups[part] for part in parts if part in groups),
    )
    known = {sheet.id: sheet for sheet in (*saved.characters(), *scenario.characters)}
    cast = dict.fromkeys(member for party in scenario.parties for member in party.members)
    cast |= dict.fromkeys(who.id for each in scenario.fights for who in each.fight.combatants)
    return replace(scenario, characters=tuple(known[each] for each in cast if each in known))


def set_part(game: Game, scenario: Scenario, part: str, belongs: bool) -> None:
    """`part` is the id of a fight or of a party."""
    others = [each for each in scenario.part_ids if each != part]
    with game.step(Change.EDIT, scenario.name):
        store(game, _with_parts(game, scenario, [*others, part] if belongs else others))


def rename(game: Game, scenario_id: str, name: str) -> None:
    if scenario := game.saved.scenario(scenario_id):
        store(game, replace(scenario, name=name.strip()))


def retake(game: Game, scenario: Scenario) -> None:
    """How things are now becomes how they start. What has been deleted here stays as it was."""
    saved = game.saved
    only_here = replace(
        scenario,
        fights=tuple(f for f in scenario.fights if f.fight.id not in saved.table_fights()),
        parties=tuple(party for party in scenario.parties if not saved.party(party.id)),
        characters=tuple(sheet for sheet in scenario.characters if not saved.character(sheet.id)),
        rules=saved.rules,
    )
    with game.step(Change.EDIT, scenario.name):
        store(game, _with_parts(game, only_here, scenario.part_ids))


def reset(game: Game, scenario: Scenario) -> None:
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
    kept = (each.fight for scenario in saved.scenarios() for each in scenario.fights)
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
