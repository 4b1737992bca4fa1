"""Everything the user has, and every way to change it. No screen is needed to use it."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from app.data import fights, history, log
from app.data.model import Change, Entry, Party, Preferences, Role, Spot, Step, View
from app.data.records import Records
from app.data.shelves import CHARACTERS, FIGHTS, PREFERENCES, RULES, VIEW
from core.commands import Command
from core.decks import Luck, Rolls
from core.events import Event, Noted, Result, Topic
from core.fight import Fight, HouseRules
from core.order import moment, upcoming
from core.play import apply
from core.sheet import Character

_BOOK_RULES = HouseRules()
_DEFAULTS = Preferences()
_NOWHERE = View()


class Game:
    def __init__(self, records: Records, fresh: Callable[[int], int] = secrets.randbits) -> None:
        self.records = records
        self._fresh = fresh
        self._last_edit: tuple[str, Spot, int] | None = None

    @property
    def rules(self) -> HouseRules:
        return self.records.get(RULES) or _BOOK_RULES

    @property
    def preferences(self) -> Preferences:
        return self.records.get(PREFERENCES) or _DEFAULTS

    @preferences.setter
    def preferences(self, preferences: Preferences) -> None:
        self.records.put(PREFERENCES, "", preferences)

    @property
    def view(self) -> View:
        return self.records.get(VIEW) or _NOWHERE

    @view.setter
    def view(self, view: View) -> None:
        self.records.put(VIEW, "", view)

    @property
    def spot(self) -> Spot:
        return self.view.spot

    def go(self, spot: Spot) -> None:
        """Going elsewhere closes the screens that were open."""
        if spot != self.spot:
            self.view = View(spot)

    @property
    def fight_id(self) -> str:
        spot = self.spot
        return fights.solo_id(spot.character) if spot.role is Role.PLAYER else spot.fight

    @property
    def fight(self) -> Fight:
        return fights.load(self.records, self.fight_id)

    @property
    def shown(self) -> tuple[Result, ...]:
        """The open fight's `shown`, without loading its combatants."""
        head = self.records.get(FIGHTS, self.fight_id)
        return head.shown if head else ()

    @property
    def actor_id(self) -> str:
        """Whose action is at hand, or nobody's."""
        who = moment(upcoming(self.fight)).who
        return who.id if who else ""

    def characters(self) -> list[Character]:
        return sorted(self.records.all(CHARACTERS), key=lambda sheet: sheet.name.casefold())

    def members(self, party: Party) -> list[Character]:
        sheets = (self.records.get(CHARACTERS, member) for member in party.members)
        return [sheet for sheet in sheets if sheet]

    @contextmanager
    def step(
        self, change: Change, subject: str = "", edit: str = "", rolls: Rolls | None = None
    ) -> Iterator[None]:
        """Make the changes in this block one step of undo.

        Steps in a row with the same `edit`, such as the keystrokes in one field, count as one.
        """
        before = self.spot
        merge = self._continues(edit)
        with self.records.watching() as replaced:
            yield
        replaced.pop(VIEW.prefix, None)
        if replaced:
            step = Step(change, subject, before, self.spot, replaced, rolls or Rolls())
            history.add(self.records, step, merge=merge)
            self._last_edit = self._edit_at_hand(edit)

    def _edit_at_hand(self, edit: str) -> tuple[str, Spot, int]:
        return edit, self.spot, history.cursor(self.records).next

    def _continues(self, edit: str) -> bool:
        return bool(edit) and self._last_edit == self._edit_at_hand(edit)

    def play(
        self, *commands: Command, edit: str = "", corrects: int | None = None
    ) -> tuple[Event, ...]:
        """Apply commands to the open fight as one step. `corrects` is a log entry's number."""
        old = new = self.fight
        luck = Luck(self._fresh, history.returned_rolls(self.records))
        events: tuple[Event, ...] = ()
        for command in commands:
            new, told = apply(new, command, self.rules, luck)
            events += told
        if new == old and not events:
            return ()
        entry = Entry(new.round, events)
        logged = None
        if events and self._continues(edit):
            logged = log.size(self.records, new.id) - 1
        elif events:
            # Written first as undone, which is then what an undo of this step puts back.
            logged = log.append(self.records, new.id, replace(entry, undone=True))
        with self.step(Change.PLAY, new.id, edit, luck.spent):
            fights.save(self.records, old, new)
            if logged is not None:
                log.put(self.records, new.id, logged, entry)
            if corrects is not None:
                log.mark_corrected(self.records, new.id, corrects)
        return events

    def undo(self) -> Step | None:
        step = history.undo(self.records)
        if step:
            self._revisit(step, step.before, Topic.UNDONE)
        return step

    def redo(self) -> Step | None:
        step = history.redo(self.records)
        if step:
            self._revisit(step, step.after, Topic.REDONE)
        return step

    def _revisit(self, step: Step, spot: Spot, topic: Topic) -> None:
        self._last_edit = None
        self.go(spot)
        if step.change is Change.PLAY:
            log.append(self.records, step.subject, Entry(self.fight.round, (Noted(topic),)))
