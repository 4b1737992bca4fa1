"""Playing commands in a fight."""

from dataclasses import replace

from app.game import snapshots
from app.game.game import Game
from app.game.past import SavedPast
from app.model.history import Change, Entry, Step
from app.storage import fights, series
from app.storage.records import Records
from app.storage.schema import RETURNED
from core import commands as c
from core.decks import Luck, Rolls
from core.events import Event, Noted, Topic, Wounded, leading
from core.play import apply

_DESTINO = (c.DrawDestino, c.EnterDestino, c.SetHandSize)


def play(game: Game, fight_id: str, *commands: c.Command) -> tuple[Event, ...]:
    """Apply the commands as one step. Raises `RefusedError`, and then changes nothing."""
    with game.transaction() as records:
        old = new = fights.load(records, fight_id)
        luck = Luck(game.fresh, records.get(RETURNED, fight_id) or Rolls())
        past = SavedPast(records, fight_id)
        events: tuple[Event, ...] = ()
        for command in commands:
            new, told = apply(new, command, game.saved.rules, luck, past)
            events += told
        if new == old and not events:
            return ()
        snapshots.before_play(game, old, commands)
        fights.save(records, old, new)
        keep_returned(records, fight_id, luck.returned.after(luck.spent))
        game.leave_out_of_step(RETURNED.prefix + fight_id)
        change = Change.DESTINO if isinstance(commands[-1], _DESTINO) else Change.PLAY
        step = Step(change, fight=fight_id, command=commands[-1], rolls=luck.spent)
        if events:
            _mark_corrected(game, records, fight_id, events)
            entry = Entry(new.round if _opens_a_round(leading(events)) else old.round, events)
            step = replace(step, command=None, entry=game.log(fight_id, entry))
        game.describe(step)
        return events


def keep_returned(records: Records, fight_id: str, rolls: Rolls) -> None:
    """The rolls of undone draws, which the next draws of the same fight use again."""
    records.put(RETURNED, fight_id, None if rolls == Rolls() else rolls)


def _opens_a_round(event: Event) -> bool:
    return isinstance(event, Noted) and event.topic in (Topic.ROUND, Topic.RESTARTED)


def _mark_corrected(game: Game, records: Records, fight_id: str, events: tuple[Event, ...]) -> None:
    log = series.log(records, fight_id)
    for serial in (e.corrects for e in events if isinstance(e, Wounded) and e.corrects):
        number = game.saved.entry_of_wound(fight_id, serial)
        if number is not None and (entry := log.get(number)):
            log.put(number, replace(entry, corrected=True))
