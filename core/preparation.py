"""A fight before its first card, and what is left of it after its last."""

from dataclasses import replace

from core import commands as c
from core import life
from core.fight import Combatant, Fight, Side
from core.play.lineup import COPY_PREFIX, unnumbered
from core.sheet import Character


def prepares(command: c.Command) -> bool:
    """Whether it sets a fight up, as against playing it."""
    lineup = c.Join | c.Spawn | c.Leave | c.Edit | c.SetSide | c.Refresh | c.Restart
    scene = c.AddModifier | c.AddSceneModifier | c.RemoveEffect | c.RemoveSceneModifier
    return isinstance(command, lineup | scene | c.Wield | c.SetHabit)


def _is_copy(who: Combatant) -> bool:
    return who.id.startswith(COPY_PREFIX)


def characters_of(fight: Fight) -> list[Character]:
    return [who.sheet for who in fight.combatants if not _is_copy(who)]


def survivors(fight: Fight) -> tuple[Character, ...]:
    """The party's characters that can go on to another fight."""
    party = (who for who in fight.combatants if who.side is Side.PARTY and not _is_copy(who))
    return tuple(who.sheet for who in party if not life.is_gone(who.sheet))


def unplayed(fight: Fight) -> Fight:
    """At round 1 with no action spent. Wounds stay, and so do the effects set up for that round."""
    first = fight.round == 1
    combatants = tuple(
        Combatant(w.sheet, w.side, wielding=w.wielding, passing=w.passing * first, habit=w.habit)
        for w in fight.combatants
    )
    kept = (each for each in fight.modifiers if first or each.effect.last is None)
    modifiers = tuple(replace(each, effect=replace(each.effect, first=1)) for each in kept)
    return Fight(
        fight.id, fight.name, combatants=combatants, modifiers=modifiers, serial=fight.serial
    )


def with_fresh_enemies(fight: Fight) -> Fight:
    combatants = tuple(
        replace(who, sheet=life.refreshed(who.sheet), passing=())
        if who.side is Side.ENEMY and _is_copy(who)
        else who
        for who in fight.combatants
    )
    return replace(fight, combatants=combatants)


def updates(fight: Fight, template: Character) -> list[Character]:
    """New sheets for the copies that bear a template's name and differ from it.

    There are none in a fight that has begun.
    """
    if fight.round > 1 or fight.pending or any(who.done for who in fight.combatants):
        return []
    copies = (who.sheet for who in fight.combatants if _is_copy(who))
    named = (sheet for sheet in copies if template.name in (sheet.name, unnumbered(sheet.name)))
    pairs = ((sheet, _remade(sheet, template)) for sheet in named)
    return [new for old, new in pairs if new != old]


def _remade(copy: Character, template: Character) -> Character:
    return replace(
        template,
        id=copy.id,
        name=copy.name,
        example=copy.example,
        health=copy.health,
        lasting=life.on_present_weapons(copy.lasting, template),
        fired=copy.fired,
    )
