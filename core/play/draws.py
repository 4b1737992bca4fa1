"""Cards that no test asks for: plain draws, Il Destino, reshuffling."""

from dataclasses import replace

from core import commands as c
from core.decks import Decks
from core.events import Drew, Reason, Topic
from core.fight import Combatant
from core.limits import MAX_HAND
from core.play.transition import Refusal, RefusedError, Transition, handle, within


@handle.register
def _plain_minor(command: c.PlainMinor, change: Transition) -> None:
    change.tell(Drew(Reason.PLAIN, minor=command.card or change.minor()))


@handle.register
def _plain_major(command: c.PlainMajor, change: Transition) -> None:
    cards = change.majors(1) if command.card is None else (command.card,)
    change.tell(Drew(Reason.PLAIN, majors=cards))


@handle.register
def _draw_destino(command: c.DrawDestino, change: Transition) -> None:
    change.shows = False
    dealt = [change.get(who) for who in dict.fromkeys(command.who)]
    for who in dealt:
        change.put(replace(for_a_new_hand(who), hand=()))
    for who in dealt:
        _fill_hand(change, change.get(who.id))


def for_a_new_hand(who: Combatant) -> Combatant:
    """A hand that is full has had its turn, and so has any change to its size."""
    return replace(who, hand=(), hand_size=None) if len(who.hand) >= who.destino_cards else who


def _fill_hand(change: Transition, who: Combatant) -> None:
    """All the hands on the table come from one deck."""
    on_the_table = [card for other in change.fight.combatants for card in other.hand]
    count = within(who.destino_cards, 1, MAX_HAND) - len(who.hand)
    cards = change.majors(count, on_the_table)
    change.put(replace(who, hand=who.hand + cards))
    change.tell(Drew(Reason.DESTINO, who.name, cards))


@handle.register
def _enter_destino(command: c.EnterDestino, change: Transition) -> None:
    change.shows = False
    who = for_a_new_hand(change.get(command.who))
    if command.card in who.hand:
        raise RefusedError(Refusal.OUT_OF_RANGE)
    change.put(replace(who, hand=(*who.hand, command.card)))
    change.tell(Drew(Reason.DESTINO, who.name, (command.card,)))


@handle.register
def _set_hand_size(command: c.SetHandSize, change: Transition) -> None:
    change.shows = False
    size, who = within(command.size, 1, MAX_HAND), change.get(command.who)
    who = replace(who, hand_size=size, hand=who.hand[:size])
    change.put(who)
    if command.draw and 0 < len(who.hand) < size:
        _fill_hand(change, who)


@handle.register
def _reshuffle(_: c.Reshuffle, change: Transition) -> None:
    change.fight = replace(change.fight, decks=Decks())
    change.note(Topic.RESHUFFLED)
