"""Copying into a scenario how its fights, characters and rules are prepared."""

from collections.abc import Sequence
from dataclasses import replace

from app.game.game import Game
from app.model.scenario import Prepared, Scenario
from app.storage.input_checks import InputError, check_scenario
from app.storage.saved import Saved
from app.storage.schema import ID, SCENARIOS
from core import preparation
from core.commands import Command
from core.fight import Fight


def with_parts(saved: Saved, scenario: Scenario, parts: Sequence[str]) -> Scenario:
    """What the scenario already holds stays as it is. The rest is taken as it is now."""
    prepared = {each.fight.id: each for each in scenario.fights}
    groups = {party.id: party for party in (*saved.parties(), *scenario.parties)}
    for fight_id in set(parts).intersection(saved.table_fights()) - prepared.keys():
        fight = preparation.unplayed(saved.fight(fight_id))
        prepared[fight_id] = Prepared(fight, saved.veil(fight_id))
    fights = tuple(prepared[part] for part in parts if part in prepared)
    parties = tuple(groups[part] for part in parts if part in groups)
    fighting = [sheet for each in fights for sheet in preparation.characters_of(each.fight)]
    known = {sheet.id: sheet for sheet in (*fighting, *saved.characters(), *scenario.characters)}
    members = (member for party in parties for member in party.members)
    cast = dict.fromkeys((*members, *(sheet.id for sheet in fighting)))
    characters = tuple(known[each] for each in cast if each in known)
    return replace(scenario, fights=fights, parties=parties, characters=characters)


def retaken(saved: Saved, scenario: Scenario) -> Scenario:
    """How things are now becomes how they start. What has been deleted here stays as it was."""
    here = saved.table_fights()
    deleted = replace(
        scenario,
        fights=tuple(each for each in scenario.fights if each.fight.id not in here),
        parties=tuple(party for party in scenario.parties if not saved.party(party.id)),
        characters=tuple(
            sheet
            for sheet in scenario.characters
            if not (saved.character(sheet.id) or saved.fights_holding(sheet.id))
        ),
        rules=saved.rules,
    )
    return with_parts(saved, deleted, scenario.part_ids)


def as_it_starts(saved: Saved, scenario: Scenario) -> Scenario:
    return replace(retaken(saved, scenario), draft=False) if scenario.draft else scenario


def _reach(saved: Saved, draft: Scenario) -> set[str]:
    """The ids of all that a draft may start with, found without copying it."""
    fights = [each.fight.id for each in draft.fights]
    parties = filter(None, (saved.party(party.id) for party in draft.parties))
    return {
        *fights,
        *(sheet.id for sheet in draft.characters),
        *(member for party in parties for member in party.members),
        *(who for fight_id in fights for who in saved.lineup(fight_id) if ID.fullmatch(who)),
    }


def before_play(game: Game, fight: Fight, commands: Sequence[Command]) -> None:
    """The first thing played with a draft's fights or characters settles how it starts."""
    if all(map(preparation.prepares, commands)):
        return
    touched = {fight.id, *(who.id for who in fight.combatants)}
    drafts = (each for each in game.saved.scenarios() if each.draft)
    for draft in (each for each in drafts if not touched.isdisjoint(_reach(game.saved, each))):
        start = as_it_starts(game.saved, draft)
        if touched.intersection((*start.part_ids, *(sheet.id for sheet in start.characters))):
            try:
                check_scenario(start)
            except InputError:
                # It has outgrown its limits, which must not stop the fight.
                start = replace(draft, draft=False)
            with game.transaction() as records:
                records.put(SCENARIOS, start.id, start)
