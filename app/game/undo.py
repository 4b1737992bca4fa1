"""Undo and redo. There is one history for everything, and it only swaps records."""

from dataclasses import replace

from app.game.game import Game
from app.game.play import keep_returned
from app.model.history import Change, Entry, Step
from app.storage import history, items, schema, series
from app.storage.records import Records, Texts
from app.storage.schema import CURSOR, RETURNED
from core.decks import Rolls
from core.events import Noted, Topic


def undo(game: Game) -> Step | None:
    return _cross(game, redo=False)


def redo(game: Game) -> Step | None:
    return _cross(game, redo=True)


def _cross(game: Game, *, redo: bool) -> Step | None:
    with game.transaction() as records:
        at, step = history.cursor(records), game.saved.next_step(redo=redo)
        texts = history.other_side(records, step) if step else None
        if step is None or texts is None:
            # Whatever lies beyond a damaged step no longer fits the data.
            if history.can_redo(records) if redo else history.can_undo(records):
                records.put(CURSOR, "", replace(at, **{"end" if redo else "first": at.next}))
            return None
        number = at.next if redo else at.next - 1
        history.keep(records, number, step, _swap(records, step, texts))
        records.put(CURSOR, "", replace(at, next=number + redo))
        if step.fight:
            returned = records.get(RETURNED, step.fight) or Rolls()
            rolls = returned.after(step.rolls) if redo else step.rolls.then(returned)
            keep_returned(records, step.fight, rolls)
            note = Noted(Topic.REDONE if redo else Topic.UNDONE)
            entry = Entry(game.saved.fight_head(step.fight).round, (note,))
            series.log(records, step.fight).append(entry)
        return step


def _swap(records: Records, step: Step, texts: Texts) -> Texts:
    """Put the texts in, and give what they replace."""
    replaced = {key: records.text(key) for key in texts}
    records.put_texts(texts)
    if step.change in (Change.CREATE, Change.DELETE, Change.IMPORT):
        # What ceases to exist takes its log along, though no step wrote that.
        for item in {schema.item_of(key) for key, text in texts.items() if text is None}:
            if item and not items.exists(records, item):
                left = items.texts(records, item)
                if step.change is not Change.CREATE:
                    left.pop(schema.LINEAGES.prefix + schema.key_of(item), None)
                replaced = left | replaced
                records.put_texts(dict.fromkeys(left))
    return replaced
