"""Cards that no test asks for: plain draws, Il Destino, reshuffling."""

from dataclasses import replace

from core import commands as c
from core.decks import Decks
from core.events import Drew, Reason, Topic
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
    for who in map(change.get, command.who):
        hand = change.majors(within(who.destino_cards, 1, MAX_HAND))
        change.put(replace(who, hand=hand))
        change.tell(Drew(Reason.DESTINO, who.name, hand))


@handle.register
def _enter_destino(command: c.EnterDestino, change: Transition) -> None:
    change.shows = False
    who = change.get(command.who)
    held = who.hand if len(who.hand) < who.destino_cards else ()
    if command.card in held:
        raise RefusedError(Refusal.OUT_OF_RANGE)
    change.put(replace(who, hand=(*held, command.card)))
    change.tell(Drew(Reason.DESTINO, who.name, (command.card,)))


@handle.register
def _set_hand_size(command: c.SetHandSize, change: Transition) -> None:
    size = within(command.size, 1, MAX_HAND)
    change.put(replace(change.get(command.who), hand_size=size, hand=()))


@handle.register
def _reshuffle(_: c.Reshuffle, change: Transition) -> None:
    change.fight = replace(change.fight, decks=Decks())
    change.note(Topic.RESHUFFLED)
