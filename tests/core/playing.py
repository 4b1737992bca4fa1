"""Random but plausible play, for tests that need many different fights."""

import random
from dataclasses import replace

from core import commands as c
from core import life
from core.cards import MAJORS, Major, Minor, Rank
from core.effects import EffectKind, Lasting, Scope
from core.events import Wounded
from core.fight import Deed, DeedKind, Fight, Habit, Need, Side
from core.order import moment
from core.sheet import CHARACTERISTICS, MORTI, Character, DamageType, Kind, Part
from tests.core.positions import WEAPONS

CROWD = 8
"""Nobody joins a fight of this size."""


def random_sheet(rng: random.Random, sheet_id: str) -> Character:
    return Character(
        sheet_id,
        sheet_id.title(),
        Kind.HUMAN if rng.random() < 0.6 else rng.choice(list(Kind)),
        **{name: rng.randint(2, 9) for name in CHARACTERISTICS},
        destino_cards=rng.randint(1, 3),
        weapons=tuple(rng.sample(WEAPONS, rng.randint(0, 3))),
    )


def kinds_of_command():
    kinds = (kind for kind in vars(c).values() if isinstance(kind, type))
    return {kind for kind in kinds if issubclass(kind, c.Command)} - {c.Command, c.Answer}


def random_command(fight: Fight, rng: random.Random) -> c.Command:
    """Mostly what the fight is waiting for, and otherwise anything. A few will be refused."""
    if not fight.combatants:
        return _arrival(rng)
    return _awaited(fight, rng) if rng.random() < 0.6 else _interruption(fight, rng)


def _minor(rng):
    """Special cards come up more often than from a deck."""
    return Minor(rng.choice([*Rank, Rank.JACK, Rank.JACK, Rank.ASSO]))


def _major(rng):
    return rng.choice([*MAJORS, *[Major.MATTO, Major.STELLE] * 4])


def _flip(rng):
    return rng.random() < 0.5


def _arrival(rng):
    sheet = random_sheet(rng, f"pc{rng.getrandbits(32)}")
    return c.Join((sheet,)) if _flip(rng) else c.Spawn(sheet, rng.randint(1, 3))


def _awaited(fight, rng):
    now = moment(fight)
    if fight.solo and now.need is Need.DODGE:
        return c.Declare(_flip(rng))
    aimless = now.victim is None and not fight.solo
    if aimless and now.need not in (Need.NEW_ROUND, Need.CHECK, Need.FUMBLE):
        return c.Aim(rng.choice(fight.combatants).id)
    match now.need:
        case Need.ATTACK | Need.UNSTICK | Need.CHECK | Need.DODGE:
            return rng.choice(
                [c.Draw(), c.Draw(), c.EnterMinor(_minor(rng)), c.Declare(_flip(rng))]
            )
        case Need.FUMBLE:
            return c.Draw() if _flip(rng) else c.EnterMinor(_minor(rng))
        case Need.ASSO:
            return c.ChooseAsso(_flip(rng), draw=rng.random() < 0.8)
        case Need.MAJOR:
            return c.Draw() if _flip(rng) else c.EnterMajor(_major(rng), chosen=_flip(rng))
        case Need.KEEP:
            return c.EnterMajor(rng.choice(fight.front.offered))
        case Need.PART:
            return c.ChoosePart(rng.choice(list(Part)))
        case Need.BASE:
            return c.ChooseBase(rng.randint(0, 6))
        case Need.BEHIND:
            return c.ChooseBehind(_flip(rng))
        case Need.PICK_UP:
            return c.PickUp()
        case _:
            return c.Advance()


def _interruption(fight, rng):
    combatant = rng.choice(fight.combatants)
    who, sheet = combatant.id, combatant.sheet
    part = rng.choice(list(Part))
    scope = rng.choice(list(Scope))
    maybe_part = rng.choice([part, None])
    options = [
        c.Advance(),
        c.NewRound(),
        *[c.SetActions(who, rng.randint(1, 5))] * 4,
        c.NameAction(who, rng.randrange(combatant.actions), Deed(rng.choice(list(DeedKind)))),
        c.Wield(who, rng.choice(sheet.arms).id),
        c.SetDifficulty(who, rng.randint(-2, 4)),
        c.Waive(_flip(rng)),
        c.StartCheck(who, rng.choice(CHARACTERISTICS), draw=_flip(rng)),
        c.AddModifier(who, rng.randint(-3, 3), "fog", rng.choice(list(Lasting)), scope),
        c.AddSceneModifier(rng.choice([None, *Side]), -1, "dark", rng.choice(list(Lasting)), scope),
        *map(c.RemoveSceneModifier, fight.modifiers[:2]),
        c.GiveEffect(who, rng.choice(list(EffectKind))),
        c.Reload(who, combatant.weapon.id),
        c.SetHabit(who, rng.choice(list(Habit))),
        c.Harm(who, rng.randint(0, 9), maybe_part),
        c.Heal(who, rng.randint(0, 9), maybe_part),
        c.Locate(who, rng.choice(list(DamageType)), rng.randint(0, 4), draw=_flip(rng)),
        c.SetState(who, rng.choice(life.states(sheet))),
        c.SetParalysed(who, _flip(rng)),
        c.Sever(who, part, _flip(rng)),
        c.Edit(replace(sheet, forza=rng.randint(2, 10), riflessi=rng.randint(2, 9))),
        c.Refresh((who,)),
        c.PlainMinor(rng.choice([None, _minor(rng)])),
        c.PlainMajor(rng.choice([None, _major(rng)])),
        c.DrawDestino(tuple(other.id for other in fight.combatants[:4])),
        c.EnterDestino(who, _major(rng)),
        c.SetHandSize(who, rng.randint(1, 6)),
        c.Reshuffle(),
        *(c.RemoveEffect(who, effect) for effect in combatant.effects[:2]),
    ]
    for wound in [event for event in fight.last_results if isinstance(event, Wounded)][-1:]:
        options += [
            c.Correct(wound.serial, amount=rng.randint(0, 12)),
            c.Correct(wound.serial, major=_major(rng)),
            c.Correct(wound.serial, part=part),
            c.HitAlso(wound.serial, who),
            c.Correct(wound.serial, victim=who),
        ]
    if fight.solo:
        options += [c.SetPrey(rng.choice([None, *MORTI])), c.Restart()]
    else:
        options += [
            c.Aim(who),
            c.ActNow(who),
            c.SettleTies(who, _flip(rng)),
            c.SetSide(who, rng.choice(list(Side))),
            c.Edit(replace(sheet, kind=rng.choice(list(Kind)))),
            c.Leave(who),
            *(c.Join((other.sheet,)) for other in fight.away[:1]),
        ]
        if len(fight.combatants) < CROWD:
            options.append(_arrival(rng))
    return rng.choice(options)
