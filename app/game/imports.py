"""Keeping what comes from another device or from a backup."""

from collections.abc import Mapping

from app.game import characters, house_rules, parties
from app.game.game import Game
from app.model.exchange import Incoming, Lineage, Shareable
from app.model.history import Change
from app.model.library import Item, Party
from app.storage import items, schema, series
from app.storage.schema import CLOCK, INCOMING, LINEAGES, PAST_SIZES
from core.sheet import Character


def hold(game: Game, incoming: Incoming | None) -> None:
    with game.transaction() as records:
        records.put(INCOMING, "", incoming)


def remember(game: Game, item: Item, lineage: Lineage) -> None:
    with game.transaction() as records:
        records.put(LINEAGES, schema.key_of(item), lineage)


def adopt(game: Game, thing: Shareable) -> None:
    with game.step(Change.IMPORT):
        if isinstance(thing, Character):
            characters.adopt(game, thing)
        elif isinstance(thing, Party):
            parties.store(game, thing)
        else:
            house_rules.adopt(game, thing)


def replace_item(game: Game, item: Item, texts: Mapping[str, str]) -> None:
    """Make these records the whole of an item."""
    with game.step(Change.IMPORT) as records:
        here = items.texts(records, item)
        changed = (key for key in {**here, **texts} if here.get(key) != texts.get(key))
        records.put_texts({key: texts.get(key) for key in changed})
        game.keep_date(item)
        # Whatever happens from now on comes after all that these bodies have been through.
        for key in (key for key in texts if key.startswith(PAST_SIZES.prefix)):
            latest = next(series.past(records, *key.split("/")[1:]).newest_first(), None)
            if latest and latest[1].at > (records.get(CLOCK) or 0):
                records.put(CLOCK, "", latest[1].at)
