"""The records that make up each whole thing: a character, a party, a fight with its log."""

from app.model.library import Item, ItemKind, solo_id
from app.storage import schema
from app.storage.records import Records
from app.storage.schema import LINEUPS


def exists(records: Records, item: Item) -> bool:
    """The table's rules always do: with no record, they are the book's."""
    if item.kind is ItemKind.RULES or records.text(schema.key_of(item)) is not None:
        return True
    return item.kind is ItemKind.FIGHT and records.get(LINEUPS, item.id) is not None


def texts(records: Records, item: Item) -> dict[str, str]:
    own = schema.key_of(item)
    keys = [own, *(kind.prefix + own for kind in schema.ABOUT_ITEMS)]
    if item.kind in (ItemKind.FIGHT, ItemKind.CHARACTER):
        fight_id = item.id if item.kind is ItemKind.FIGHT else solo_id(item.id)
        keys += (kind.prefix + fight_id for kind in schema.ONE_A_FIGHT)
        for kind in schema.MANY_A_FIGHT:
            keys += (kind.prefix + each for each in records.ids(kind, f"{fight_id}/"))
    return {key: text for key in keys if (text := records.text(key)) is not None}


def delete(records: Records, item: Item) -> None:
    records.put_texts(dict.fromkeys(texts(records, item)))
