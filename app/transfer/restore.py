"""Restoring a backup, thing by thing, so that newer work is not replaced unasked."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from app.game import characters, imports, parties, scenarios
from app.game.game import Game
from app.model.history import Change
from app.model.library import Item, ItemKind, Party, new_id
from app.storage import codec, schema
from app.storage.saved import Saved
from app.transfer.backup import Backup
from core.limits import MAX_NAME
from core.sheet import Character

_BOOKKEEPING = (*schema.ABOUT_ITEMS, schema.RETURNED)


class Choice(StrEnum):
    KEEP = "keep"
    TAKE = "take"
    BOTH = "both"


@dataclass(slots=True)
class Plan:
    """What restoring a backup would do."""

    backup: Backup
    there: Saved
    """The backup, to read as a device's own data is read."""
    texts: dict[Item, dict[str, str]]
    added: list[Item] = field(default_factory=list)
    choices: dict[Item, Choice] = field(default_factory=dict)
    """For each thing that differs from the one here."""


def plan(saved: Saved, backup: Backup) -> Plan:
    """The backup's copy is proposed only where it is known to be the newer."""
    texts: dict[Item, dict[str, str]] = defaultdict(dict)
    for key, text in backup.records.items():
        if item := schema.item_of(key):
            texts[item][key] = text
    result = Plan(backup, Saved.of(backup.records), dict(texts))
    for item in filter(result.there.exists, texts):
        here = saved.texts(item)
        if not here or not saved.exists(item):
            result.added.append(item)
        elif not _same(here, texts[item]):
            mine, theirs = saved.changed_at(item), result.there.changed_at(item)
            newer = mine is not None and theirs is not None and theirs > mine
            result.choices[item] = Choice.TAKE if newer else Choice.KEEP
    return result


def _same(here: Mapping[str, str], there: Mapping[str, str]) -> bool:
    for key in {**here, **there}:
        kind = schema.kind_of(key)
        if kind not in _BOOKKEEPING and here.get(key) != there.get(key):
            # A migrated record and a rewritten one may spell the same value in two ways.
            try:
                if not kind or codec.loads(here[key], kind.type) != codec.loads(
                    there[key], kind.type
                ):
                    return False
            except KeyError, codec.UnreadableError:
                return False
    return True


def restore(game: Game, chosen: Plan, mark: str) -> None:
    """One step. `mark` is added to the name of a copy that is kept beside the one here."""
    taken = [*chosen.added, *(item for item, c in chosen.choices.items() if c is Choice.TAKE)]
    replaced_fights = {item.id for item in taken if item.kind is ItemKind.FIGHT}
    saved = game.saved
    with game.step(Change.IMPORT):
        for item in sorted(taken, key=lambda item: item.kind is ItemKind.FIGHT):
            deleted = item.kind is ItemKind.CHARACTER and not saved.exists(item)
            left = saved.left_in_a_fight(item.id) if deleted else None
            if left and left[0] not in replaced_fights:
                # It has gone on fighting since it was deleted.
                characters.adopt(game, left[1])
            else:
                imports.replace_item(game, item, chosen.texts[item])
        for item, choice in chosen.choices.items():
            if choice is Choice.BOTH:
                _keep_copy(game, chosen, item, mark)


def _keep_copy(game: Game, chosen: Plan, item: Item, mark: str) -> None:
    def marked(name: str) -> str:
        return f"{name[: MAX_NAME - len(mark) - 1]} {mark}".strip()

    thing = chosen.there.shareable(item)
    if isinstance(thing, Party):
        parties.store(game, replace(thing, id=new_id(), name=marked(thing.name)))
    elif isinstance(thing, Character):
        copy = replace(thing, name=marked(thing.name))
        if item.kind is ItemKind.TEMPLATE:
            characters.save_template(game, copy)
        else:
            characters.create(game, characters.copy_of(game, copy))
    elif item.kind is ItemKind.SCENARIO and (scenario := chosen.there.scenario(item.id)):
        scenarios.store(game, replace(scenario, id=new_id(), name=marked(scenario.name)))
    elif item.kind is ItemKind.FIGHT:
        head = chosen.there.fight_head(item.id)
        head = replace(head, id=new_id(), name=marked(head.name))
        texts = {
            key.replace(f"/{item.id}", f"/{head.id}", 1): text
            for key, text in chosen.texts[item].items()
            if schema.kind_of(key) not in schema.ABOUT_ITEMS
        }
        texts[schema.FIGHTS.prefix + head.id] = codec.dumps(head)
        imports.replace_item(game, Item(ItemKind.FIGHT, head.id), texts)
