"""The one path to storage. The other modules of this package change records only inside it."""

import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from app.device import Storage
from app.model.history import Change, Entry, Origin, Step
from app.model.library import Item
from app.model.navigation import Navigation
from app.storage import codec, history, items, migrations, schema, series
from app.storage.memory import MemoryStorage
from app.storage.records import Records, Texts
from app.storage.saved import Saved
from app.storage.schema import CHANGED


@dataclass(slots=True)
class _Transaction:
    step: Step | None = None
    left_alone: set[str] = field(default_factory=set)
    """Records that an undo does not bring back."""
    undone_as: Texts = field(default_factory=dict)
    """Records that an undo brings back as something other than they were."""
    dated: set[Item] = field(default_factory=set)
    """Items that bring their own date of last change."""


class Game:
    def __init__(
        self,
        storage: Storage,
        fresh: Callable[[int], int] = secrets.randbits,
        now: Callable[[], float] = time.time,
    ) -> None:
        self.newer_data = migrations.saved_format(storage) > schema.FORMAT
        """A later release's data is on the device: it is left alone, and nothing is saved."""
        migrations.upgrade(storage)
        self.start_saving = storage.start_saving
        self._records = Records(MemoryStorage() if self.newer_data else storage)
        self.saved = Saved(self._records)
        self.fresh = fresh
        self.now = now
        self._open: _Transaction | None = None
        self._provisional: Texts = {}

    @contextmanager
    def transaction(
        self, origin: Callable[[], Origin] = Origin, *, provisional: bool = False
    ) -> Iterator[Records]:
        """All that the block changes is saved in one write, or none of it is.

        A transaction inside another is part of it. A `provisional` one can be withdrawn.
        """
        records = self._records
        if self._open:
            yield records
            return
        self._open, self._provisional = _Transaction(), {}
        try:
            yield records
            self._close_step(self._open, origin)
            if provisional:
                self._provisional = records.replaced()
            records.make_firm()
        finally:
            self._open = None
            records.rollback()
            records.commit()

    @contextmanager
    def step(self, change: Change, subject: str = "") -> Iterator[Records]:
        """A transaction that can be undone. Of several in one, the first gives the name."""
        with self.transaction() as records:
            self.describe(Step(change, subject))
            yield records

    def describe(self, step: Step) -> None:
        """Say what the open transaction is, unless that has been said."""
        self._current.step = self._current.step or step

    def withdraw(self) -> None:
        """Take back the last transaction if it was provisional, as though it had never been."""
        self._records.put_texts(self._provisional)
        self._records.make_firm()
        self._provisional = {}

    def log(self, fight_id: str, entry: Entry) -> int:
        """Add to a log. An undo does not remove the entry, but marks it."""
        log = series.log(self._records, fight_id)
        number = log.append(entry)
        self._current.undone_as[log.key(number)] = codec.dumps(replace(entry, undone=True))
        self.leave_out_of_step(schema.LOG_SIZES.prefix + fight_id)
        return number

    def leave_out_of_step(self, key: str) -> None:
        self._current.left_alone.add(key)

    def keep_date(self, item: Item) -> None:
        self._current.dated.add(item)

    def navigate(self, navigation: Navigation) -> None:
        with self.transaction() as records:
            records.put(schema.NAVIGATION, "", navigation)

    def prefer(self, name: str, value: Any) -> None:
        with self.transaction() as records:
            records.put(schema.PREFERENCES, "", replace(self.saved.preferences, **{name: value}))

    def save_damage(self) -> None:
        """Write down that the damaged records which reading has come upon are set aside."""
        if self._open is None:
            self._records.commit()

    def acknowledge_damage(self) -> None:
        self._records.found_damage = False

    @property
    def _current(self) -> _Transaction:
        if self._open is None:
            raise RuntimeError("no transaction is open")
        return self._open

    def _close_step(self, transaction: _Transaction, origin: Callable[[], Origin]) -> None:
        step = transaction.step
        if step is None or not (other_side := self._other_side(transaction)):
            return
        records = self._records
        touched = {item for key in other_side if (item := schema.item_of(key))}
        gone = {item for item in touched if not items.exists(records, item)}
        for item in sorted(touched - transaction.dated, key=schema.key_of):
            key = schema.key_of(item)
            other_side.setdefault(CHANGED.prefix + key, records.text(CHANGED.prefix + key))
            records.put(CHANGED, key, None if item in gone else int(self.now()))
        had_a_log = bool(gone) and any(key.startswith(schema.LOGS.prefix) for key in other_side)
        history.add(records, replace(step, origin=origin()), other_side, make_room=had_a_log)

    def _other_side(self, transaction: _Transaction) -> Texts:
        return {
            key: transaction.undone_as.get(key, text)
            for key, text in self._records.replaced().items()
            if schema.kind_of(key) in schema.UNDOABLE and key not in transaction.left_alone
        }
