"""A combatant's sheet, to read and to take tests from."""

from dataclasses import replace

from app.flet_internals.controls import Control
from app.i18n import _
from app.model import routes
from app.screens.fight import combatant, draws
from app.screens.overlay import Overlay, builds
from app.session.actions import opens
from app.session.context import Context
from app.text import labels, narration, summaries
from app.ui import kit
from app.ui.glyphs import Icon
from core.fight import Check, Combatant
from core.outcomes import Purpose
from core.sheet import Trait, Weapon
from core.targets import attack_check


def _skill(context: Context, who: Combatant, skill: Trait) -> Control:
    """A weapon's skill is tested on the weapon's characteristic. Any other asks on which."""
    name = f"{skill.name} {labels.signed(skill.value)}"
    known = {trait.name for trait in who.sheet.characteristics}
    for weapon in who.sheet.weapons:
        if weapon.skill == skill.name and weapon.characteristic in known:
            check = Check(who.id, Purpose.FREE, weapon.characteristic, skill.name)
            return draws.check_entry(context, who, check, name)
    choose = opens(routes.FreeTest(who.id, skill=skill.name))
    return kit.entry(name, _("Scegli la caratteristica"), choose)


def _weapon(context: Context, who: Combatant, weapon: Weapon) -> Control:
    armed, left = replace(who, wielding=weapon.id), who.sheet.shots_left(weapon)
    shots = (
        "" if left is None else _("colpi: {left} su {most}").format(left=left, most=weapon.shots)
    )
    odds = draws.odds_of(context, armed, attack_check(armed))
    lines = (
        narration.joined(labels.weapon(weapon.name), odds),
        narration.joined(narration.weapon_summary(weapon), shots),
    )
    return kit.paragraph("\n".join(lines))


@builds(routes.Sheet)
def _sheet(context: Context, route: routes.Sheet) -> Overlay | None:
    fight = context.fight
    who = fight.find(route.who)
    if who is None:
        return None
    sheet = who.sheet
    tests = [
        draws.check_entry(
            context,
            who,
            Check(who.id, Purpose.FREE, trait.name),
            f"{labels.characteristic(trait.name)} {labels.number(trait.value)}",
        )
        for trait in sheet.characteristics
    ]
    skills = [_skill(context, who, skill) for skill in sheet.skills]
    state = narration.joined(
        " ".join(summaries.vitals(sheet)).strip(),
        _("Ris. {value}").format(value=sheet.risoluzione),
        summaries.conditions(sheet, who.effects, fight.round),
        summaries.injuries(sheet),
    )
    body = [
        kit.paragraph(state),
        kit.grid(tests, 2),
        *((kit.heading(_("Abilità")), kit.grid(skills, 2)) if skills else ()),
        kit.heading(_("Armi")),
        *(_weapon(context, who, weapon) for weapon in sheet.arms),
        *combatant.notes(context, sheet),
    ]
    holder = context.home.character if context.seat else who.id
    edit = opens(routes.Editor(context.saved.sheet_ref(fight.id, holder)))
    return Overlay(who.name, body, [kit.button(_("Modifica"), edit, icon=Icon.EDIT)])
