"""When to offer a backup, in a browser that may clear the saved data by itself."""

from collections.abc import Iterator

from app.model.library import Item, ItemKind, solo_id
from app.session.context import Context
from app.storage.saved import Saved
from app.text import examples

_RECENT = 12 * 3600
_PLAYED = 10
"""The length of a log from which a fight is worth keeping."""


def backup_is_due(context: Context) -> bool:
    """Only on the main screen, and between fights."""
    saved = context.saved
    if context.status.persistent or not context.home.role or saved.navigation.overlays:
        return False
    fight = saved.fight_head(context.home.fight_id)
    if fight.round > 1 or fight.pending or fight.last_results:
        return False
    since = saved.preferences.backup_settled_at + _RECENT
    return any((saved.changed_at(item) or 0) > since for item in _worth_keeping(saved))


def _worth_keeping(saved: Saved) -> Iterator[Item]:
    """All but the examples and fights that have hardly been played."""
    example_names = {sheet.name for sheet in examples.party()}
    for sheet in saved.characters():
        if sheet.name not in example_names or saved.log_size(solo_id(sheet.id)) >= _PLAYED:
            yield Item(ItemKind.CHARACTER, sheet.id)
    for fight_id in saved.table_fights():
        if saved.log_size(fight_id) >= _PLAYED:
            yield Item(ItemKind.FIGHT, fight_id)
