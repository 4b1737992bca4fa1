"""The part of a fight that the players may see.

All but a player's own combatant is built up from what is allowed, so a new field stays secret.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from core.damage import Blow, Damage
from core.events import (
    Drew,
    Fumbled,
    Healed,
    Result,
    Revised,
    Skipped,
    StateChanged,
    Tested,
    Wounded,
)
from core.fight import Attack, Check, Combatant, Fight, Need, Side
from core.order import Skip, current, moment, order, playing, skipped
from core.outcomes import plain
from core.sheet import BARE_HANDS, Character, Health
from core.terms import Source, Term


@dataclass(frozen=True, slots=True)
class Veil:
    """What the Cartomante keeps from the players in one fight."""

    shows_enemies: bool = False
    """The enemies' cards and sums are public, and so are the Cartomante's own draws."""
    hides_newcomers: bool = False
    exceptions: tuple[str, ...] = ()
    """The enemies that are hidden, or with `hides_newcomers` those that are not."""

    def hides(self, who: Combatant) -> bool:
        return who.side is Side.ENEMY and (who.id in self.exceptions) != self.hides_newcomers

    def toggled(self, who: str) -> Veil:
        return replace(self, exceptions=tuple(sorted(set(self.exceptions) ^ {who})))

    def with_newcomers(self, fight: Fight, *, hidden: bool) -> Veil:
        """Those who are already in the fight stay as they are."""
        enemies = (who for who in fight.combatants if who.side is Side.ENEMY)
        exceptions = tuple(who.id for who in enemies if self.hides(who) != hidden)
        return replace(self, hides_newcomers=hidden, exceptions=exceptions)


@dataclass(frozen=True, slots=True)
class Turn:
    """An action in the order of play, without the Risoluzione that put it there."""

    who: str
    number: int = 0
    spent: bool = False
    playing: bool = False
    skipped: Skip | None = None


def visible_order(fight: Fight, veil: Veil) -> tuple[Turn, ...]:
    at_hand = playing(fight, moment(fight))
    now = (at_hand.combatant.id, at_hand.number) if at_hand else None
    return tuple(
        Turn(who.id, number, number < who.done, (who.id, number) == now, skipped(who, fight.round))
        for who, number in order(fight)
        if not veil.hides(who)
    )


def public(fight: Fight, veil: Veil, *, players_draw: bool = False) -> Fight:
    """The fight as anyone may see it. `players_draw`: a player drew its last, nameless card."""
    seen = [who for who in fight.combatants if not veil.hides(who)]
    results = fight.last_results if players_draw else _results(fight, veil, fight.last_results)
    return Fight(
        fight.id,
        round=fight.round,
        combatants=tuple(Combatant(outline(who.sheet), who.side) for who in seen),
        last_results=results,
    )


def personal(fight: Fight, veil: Veil, shared: Fight, who: Combatant, *, asked: bool) -> Fight:
    """The `shared` public fight, with one player's own combatant and what is `asked` of it."""

    def if_seen(combatant_id: str | None) -> str | None:
        return combatant_id if shared.find(combatant_id) else None

    own = replace(
        who,
        sheet=own_sheet(who.sheet),
        victim=if_seen(who.victim),
        intent=replace(who.intent, aim=if_seen(who.intent.aim)),
        precedence=0,
    )
    front = fight.front if asked else None
    if isinstance(front, Attack):
        front = replace(front, attacker=if_seen(front.attacker), victim=if_seen(front.victim))
        if front.attacker != who.id:
            front = Attack(Need.DODGE, Blow(BARE_HANDS), None, who.id, waived=front.waived)
    pending: tuple[Attack | Check, ...] = ()
    if front and fight.front:
        pending = (replace(front, shown=_results(fight, veil, fight.front.shown)),)
    slot = current(fight)
    return replace(
        shared,
        combatants=tuple(own if other.id == who.id else other for other in shared.combatants),
        pending=pending,
        modifiers=tuple(each for each in fight.modifiers if each.side in (None, who.side)),
        acting=who.id if slot and slot.combatant.id == who.id else None,
        # The discards would give away the enemies' cards.
        decks=fight.decks if veil.shows_enemies else shared.decks,
    )


def own_sheet(sheet: Character) -> Character:
    """What its player may read of a sheet."""
    return replace(sheet, private_notes="")


def outline(sheet: Character) -> Character:
    """What anyone sees by looking."""
    return Character(sheet.id, sheet.name, sheet.kind, health=Health(state=sheet.health.state))


def _results(fight: Fight, veil: Veil, results: tuple[Result, ...]) -> tuple[Result, ...]:
    """Results go by name, so a name that two combatants share gets the stricter treatment."""
    seen = {who.name for who in fight.combatants}
    seen -= {who.name for who in fight.combatants if veil.hides(who)}
    enemies = {who.name for who in fight.combatants if who.side is Side.ENEMY}
    told = seen | {""} if veil.shows_enemies else seen - enemies
    return tuple(_censored(results, seen, told))


def _censored(results: tuple[Result, ...], seen: set[str], told: set[str]) -> Iterator[Result]:
    """Those `seen` may be named, and the cards and numbers of those `told` may be given."""
    for result in results:
        match result:
            case Tested() if result.who in told:
                yield (
                    result if result.victim in seen else replace(result, victim="", victim_id=None)
                )
            case Fumbled() | Drew() | Healed() | Revised() if result.who in told:
                yield result
            case Tested() if result.who in seen:
                yield Tested(result.who, result.purpose, (), plain(result.outcome.passed))
            case StateChanged() | Skipped() if result.who in seen:
                yield result
            case Wounded() if result.victim in seen:
                yield _wound(result, seen, told)


def _wound(wound: Wounded, seen: set[str], told: set[str]) -> Wounded:
    amount = Damage((Term(Source.DIRECT, wound.damage.amount),), wound.damage.part)
    return Wounded(
        0,
        wound.damage if wound.attacker in told else amount,
        wound.victim_id,
        wound.victim,
        wound.kind,
        attacker=wound.attacker if wound.attacker in seen else "",
        blow=wound.blow if wound.attacker in told else None,
        pv=wound.pv if wound.victim in told else None,
        paralyses=wound.paralyses,
        stray=wound.stray and wound.attacker in told,
    )
