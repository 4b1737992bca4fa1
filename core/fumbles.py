"""The table that follows a Jack."""

from enum import StrEnum

from core.cards import Rank
from core.effects import Effect, EffectKind
from core.sheet import DamageType, Weapon, WeaponKind

OFF_BALANCE = -2
JAMMED_ROUNDS = 2


class Fumble(StrEnum):
    ACTION_LOST = "action_lost"
    DROPPED = "dropped"
    SLIP = "slip"
    SHOT_IN_AIR = "shot_in_air"
    OFF_BALANCE = "off_balance"
    HESITATES = "hesitates"
    STUCK = "stuck"
    PLAIN_MISS = "plain_miss"
    NOSE = "nose"
    SELF_WOUND = "self_wound"
    COMPANION = "companion"
    JAMMED = "jammed"
    BROKEN = "broken"


def fumble(rank: Rank, weapon: Weapon) -> Fumble:
    firearm = weapon.kind is WeaponKind.FIREARM
    match rank:
        case Rank.ASSO:
            return Fumble.ACTION_LOST
        case Rank.TWO:
            return Fumble.DROPPED
        case Rank.THREE | Rank.FOUR:
            return Fumble.SHOT_IN_AIR if firearm else Fumble.SLIP
        case Rank.FIVE | Rank.SIX:
            return Fumble.OFF_BALANCE
        case Rank.SEVEN | Rank.EIGHT:
            blade = weapon.kind is WeaponKind.MELEE and weapon.damage_type is DamageType.TAGLIO
            return Fumble.HESITATES if firearm else Fumble.STUCK if blade else Fumble.PLAIN_MISS
        case Rank.NINE | Rank.TEN:
            return Fumble.NOSE
        case Rank.JACK:
            return Fumble.SELF_WOUND
        case Rank.DONNA:
            return Fumble.COMPANION
        case Rank.RE:
            jams = firearm or weapon.kind is WeaponKind.POWERED
            return Fumble.JAMMED if jams else Fumble.BROKEN


_EFFECTS = {
    Fumble.DROPPED: (EffectKind.ROUND_LOST, EffectKind.DROPPED),
    Fumble.SLIP: (EffectKind.ROUND_LOST,),
    Fumble.SHOT_IN_AIR: (EffectKind.ROUND_LOST,),
    Fumble.HESITATES: (EffectKind.ROUND_LOST,),
    Fumble.OFF_BALANCE: (EffectKind.OFF_BALANCE,),
    Fumble.STUCK: (EffectKind.STUCK,),
    Fumble.JAMMED: (EffectKind.JAMMED,),
    Fumble.BROKEN: (EffectKind.BROKEN,),
}


def effect_of(kind: EffectKind, weapon: Weapon, now: int) -> Effect:
    """As it begins in round `now`, on someone with this weapon in hand."""
    if kind is EffectKind.ROUND_LOST:
        return Effect(kind, now, now)
    if kind is EffectKind.OFF_BALANCE:
        return Effect(kind, now + 1, now + 1, value=OFF_BALANCE)
    last = now + JAMMED_ROUNDS if kind is EffectKind.JAMMED else None
    return Effect(kind, now, last, weapon.name, weapon=weapon.id)


def aftermath(result: Fumble, weapon: Weapon, now: int) -> tuple[Effect, ...]:
    """The effects that a fumble in round `now` leaves on its attacker."""
    if result is Fumble.NOSE:
        return (Effect(EffectKind.ROUND_LOST, now, now + 1),)
    return tuple(effect_of(kind, weapon, now) for kind in _EFFECTS.get(result, ()))
