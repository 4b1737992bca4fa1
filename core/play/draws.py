"""Cards that no test asks for: plain draws, Il Destino, reshuffling."""

from dataclasses import replace

from core import commands as c
from core.decks import Decks
from core.events import Drew, Reason, Topic
from core.limits import MAX_HAND
from core.play.turn import Refusal, RefusedError, Turn, handle, within


@handle.register
def _plain_minor(command: c.PlainMinor, turn: Turn) -> None:
    turn.tell(Drew(Reason.PLAIN, minor=command.card or turn.minor()))


@handle.register
def _plain_major(command: c.PlainMajor, turn: Turn) -> None:
    cards = turn.majors(1) if command.card is None else (command.card,)
    turn.tell(Drew(Reason.PLAIN, majors=cards))


@handle.register
def _draw_destino(command: c.DrawDestino, turn: Turn) -> None:
    turn.shows = False
    for who in map(turn.get, command.who):
        hand = turn.majors(within(who.destino_cards, 1, MAX_HAND))
        turn.put(replace(who, hand=hand))
        turn.tell(Drew(Reason.DESTINO, who.name, hand))


@handle.register
def _enter_destino(command: c.EnterDestino, turn: Turn) -> None:
    turn.shows = False
    who = turn.get(command.who)
    held = who.hand if len(who.hand) < who.destino_cards else ()
    if command.card in held:
        raise RefusedError(Refusal.OUT_OF_RANGE)
    turn.put(replace(who, hand=(*held, command.card)))
    turn.tell(Drew(Reason.DESTINO, who.name, (command.card,)))


@handle.register
def _set_hand_size(command: c.SetHandSize, turn: Turn) -> None:
    size = within(command.size, 1, MAX_HAND)
    turn.put(replace(turn.get(command.who), hand_size=size, hand=()))


@handle.register
def _reshuffle(_: c.Reshuffle, turn: Turn) -> None:
    turn.fight = replace(turn.fight, decks=Decks())
    turn.note(Topic.RESHUFFLED)
