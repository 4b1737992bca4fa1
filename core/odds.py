"""Exact odds, for the reshuffle custom in use and the cards that are out."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from core import life
from core.cards import MAJORS, MINORS, Minor, Rank
from core.damage import Blow, assess, strength_modifier
from core.decks import LAST_MINOR, Custom, Decks, candidates, discarded, remaining
from core.effects import DISARMING, EffectKind
from core.fight import Combatant, Fight, HouseRules
from core.fumbles import aftermath, fumble
from core.outcomes import Outcome, Purpose, judge
from core.sheet import Character, Weapon
from core.targets import attack_check, target_terms
from core.terms import total


@dataclass(frozen=True, slots=True)
class Plan:
    """A round spent on attacks."""

    actions: int
    target: int
    hits: tuple[Fraction, ...]
    """The chance of exactly 0 hits, exactly 1, and so on up to `actions`."""

    @property
    def at_least_one(self) -> Fraction:
        return 1 - self.hits[0]

    @property
    def expected(self) -> Fraction:
        return sum((count * odds for count, odds in enumerate(self.hits)), Fraction())


@dataclass(frozen=True, slots=True)
class DamageOdds:
    """What one attack does to its victim. Every chance is of the whole attack, test included."""

    miss: Fraction
    amounts: tuple[tuple[int, Fraction], ...]
    """Each damage that a hit can deal, lowest first. With `miss`, the chances add up to 1."""
    down: Fraction | None
    """A wound of 1 or more leaves the victim at 0 PV or less, or dead. `None` without PV."""
    kill: Fraction | None

    @property
    def mean(self) -> Fraction:
        """A miss counts as 0."""
        return sum((amount * odds for amount, odds in self.amounts), Fraction())


class _Pile(NamedTuple):
    """The Minors that can come up, as one target sees them."""

    passing: int
    size: int


def chance(target: int, decks: Decks, custom: Custom) -> Fraction:
    """That the next test passes."""
    return Fraction(*_pile(target, decks.minors_out, custom))


def once_or_twice(fight: Fight, who: Combatant, rules: HouseRules) -> tuple[Plan, Plan]:
    """A fresh round of one attack, and one of two, with the weapon in hand taken as ready.

    A fumble on the first attack may cost the second. Both attacks have the same target here,
    although in play the difficulty and one-test modifiers are used up by the first. No other
    Minor is drawn in between: a self-wound leaves the attacker conscious with no test, and
    neither a companion's dodge nor a victim's fainting test takes a card.
    """
    alone, paired = (_target(fight, replace(who, actions=actions)) for actions in (1, 2))
    hit = chance(alone, fight.decks, rules.custom)
    twice = _two_attacks(paired, who.weapon, fight.decks.minors_out, rules.custom)
    return Plan(1, alone, (1 - hit, hit)), Plan(2, paired, twice)


def damage_odds(
    fight: Fight, who: Combatant, victim: Character | None, rules: HouseRules
) -> DamageOdds:
    """For the next attack, if an Asso takes +1 damage and Il Matto the highest base.

    A fumble is a miss, whoever else it hurts. With no victim, `fight.prey` is being hit.
    """
    target = _target(fight, who)
    minors = _ranks(fight.decks.minors_out, rules.custom)
    majors = remaining(MAJORS, fight.decks.majors_out, rules.custom)
    kind = victim.kind if victim else fight.prey
    strength = strength_modifier(who.weapon, who.sheet.forza)

    hits: Counter[bool] = Counter()
    for rank, count in minors.items():
        outcome = judge(rank, target, Purpose.ATTACK)
        if outcome.passed:
            hits[outcome is Outcome.CRITICAL] += count
    ways: Counter[int] = Counter()
    for asso, count in hits.items():
        for major in majors:
            blow = Blow(who.weapon, strength, asso, major=major)
            ways[assess(blow, kind, rules.table).amount] += count

    deals = minors.total() * len(majors)
    miss = 1 - Fraction(ways.total(), deals)
    amounts = tuple((amount, Fraction(count, deals)) for amount, count in sorted(ways.items()))
    if victim is None or not victim.has_pv:
        return DamageOdds(miss, amounts, None, None)
    wounded = [(life.damaged(victim, amount, None), n) for amount, n in ways.items() if amount]
    down = sum(n for sheet, n in wounded if life.is_down(sheet) or life.is_killed(sheet))
    kill = sum(n for sheet, n in wounded if life.is_killed(sheet))
    return DamageOdds(miss, amounts, Fraction(down, deals), Fraction(kill, deals))


def _target(fight: Fight, who: Combatant) -> int:
    return total(target_terms(fight, who, attack_check(who)))


@lru_cache(maxsize=8)
def _ranks(out: tuple[Minor, ...], custom: Custom) -> Counter[Rank]:
    return Counter(card.rank for card in remaining(MINORS, out, custom))


@lru_cache(maxsize=64)
def _passing(target: int) -> frozenset[Rank]:
    return frozenset(rank for rank in Rank if judge(rank, target, Purpose.ATTACK).passed)


def _pile(target: int, out: tuple[Minor, ...], custom: Custom) -> _Pile:
    ranks = _ranks(out, custom)
    return _Pile(sum(ranks[rank] for rank in _passing(target)), ranks.total())


def _two_attacks(
    target: int, weapon: Weapon, out: tuple[Minor, ...], custom: Custom
) -> tuple[Fraction, ...]:
    passing, full = _passing(target), _pile(target, (), custom)

    def after(pile: _Pile, card: Minor) -> _Pile:
        stays_out = discarded((), [card], LAST_MINOR, custom)
        return _Pile(pile.passing - (card.rank in passing), pile.size - 1) if stays_out else full

    # Each way that the first attack can go: whether it hit, and the pile for the second.
    # Cards that lead the same way are counted together, since fractions are slow.
    start = _pile(target, out, custom)
    cards = remaining(MINORS, out, custom)
    jacks = [card for card in cards if card.rank is Rank.JACK]
    plain = Counter((c.rank in passing, after(start, c)) for c in cards if c.rank is not Rank.JACK)
    firsts = [(hit, pile, Fraction(count, start.size)) for (hit, pile), count in plain.items()]
    if jacks:
        # One Jack stands for all.
        costly = {rank for rank in Rank if _ends_attacks(rank, weapon)}
        rest, hopeless = after(start, jacks[0]), _Pile(0, 1)
        seconds = candidates(MINORS, out, custom, jacks[:1])
        fumbles = Counter(hopeless if c.rank in costly else after(rest, c) for c in seconds)
        firsts += [
            (False, pile, Fraction(len(jacks) * count, start.size * len(seconds)))
            for pile, count in fumbles.items()
        ]

    hits = [Fraction()] * 3
    for hit, pile, odds in firsts:
        again = odds * Fraction(*pile)
        hits[hit + 1] += again
        hits[hit] += odds - again
    return tuple(hits)


def _ends_attacks(rank: Rank, weapon: Weapon) -> bool:
    """Whether this fumble card leaves no further attack with the weapon in its round."""
    effects = aftermath(fumble(rank, weapon), weapon, now=1)
    return any(e.kind is EffectKind.ROUND_LOST or e.kind in DISARMING for e in effects)
