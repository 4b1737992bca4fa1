"""The exact odds of the test at hand."""

from fractions import Fraction

from app.flet_internals.controls import Box, Control, Semantics
from app.i18n import _
from app.model import routes
from app.screens.fight import dock_rows
from app.screens.overlay import Overlay, builds, room
from app.session.actions import finishes, opens
from app.session.context import Context
from app.text import labels, narration, rulebook
from app.ui import kit, styles
from app.ui.glyphs import Icon
from app.ui.look import Look, room_for
from core import commands as c
from core import odds
from core.damage import may_take_morto_bonus
from core.fight import Combatant, Fight, HouseRules
from core.order import moment
from core.outcomes import Purpose
from core.targets import all_terms, next_check, target_terms
from core.terms import Term, total


def _terms(terms: tuple[Term, ...], waived: tuple[Term, ...], fixed: bool) -> Control:
    """Each leads to its rule, and unless `fixed` can be left out of this test."""
    lines = []
    for term in terms:
        out, name = term.name in waived, narration.term_name(term)
        said = f"{labels.signed(term.value)} {name}"
        label = (_("Rimetti {term}") if out else _("Togli {term}")).format(term=said)
        toggle = finishes(c.Waive(not out, term.name))
        rule = opens(routes.Rule(rulebook.chapter_of(term.source)))
        button = kit.button(label, toggle, icon=Icon.PLUS if out else Icon.CLOSE, selected=out)
        if fixed:
            button = Box(content=kit.text(said, styles.LABEL), expand=1)
        book = kit.icon_button(Icon.BOOK, _("Regola: {name}").format(name=name), rule)
        lines.append(kit.row([button, book], 0))
    return kit.column(lines, 2)


def _plan(plan: odds.Plan) -> Control:
    lines = [
        kit.title(_("Un attacco") if plan.actions == 1 else _("Due attacchi"), styles.LEAD),
        kit.note(dock_rows.at_most(plan.target)),
        kit.text(labels.percent(plan.at_least_one), styles.FIGURE, bold=True),
        kit.note(_("almeno un colpo")),
        kit.note(_("Colpi in media: {mean}").format(mean=labels.decimal(plan.expected))),
    ]
    return Semantics(content=kit.panel(kit.column(lines, 2)), container=True, expand=1)


def _bar(label: str, chance: Fraction, width: float, colour: str) -> Control:
    line = [
        Box(content=kit.text(label, styles.NOTE), width=room_for(72)),
        Box(width=max(2, width), height=12, bgcolor=colour),
        kit.text(labels.percent(chance), styles.NOTE),
    ]
    return Semantics(content=kit.row(line), container=True)


def _damage(
    fight: Fight, who: Combatant, victim: Combatant | None, rules: HouseRules, width: float
) -> list[Control | None]:
    chances = odds.damage_odds(fight, who, victim.sheet if victim else None, rules)
    colours = Look.palette
    bars = [(_("Mancato"), chances.miss, colours.line)]
    bars += [
        (narration.damage_amount(amount), chance, colours.red) for amount, chance in chances.amounts
    ]
    unit = (width - room_for(130)) / float(max(chance for _label, chance, _colour in bars))
    name = victim.name if victim else labels.kind(fight.prey) if fight.prey else ""
    bonus = may_take_morto_bonus(who.weapon)
    anyone = _("Danno, prima del bonus del Morto") if bonus else _("Danno")
    summary = [_("Danno medio: {mean}").format(mean=labels.decimal(chances.mean))]
    if chances.down is not None and chances.kill is not None:
        summary += [
            _("A 0 PV o meno: {chance}").format(chance=labels.percent(chances.down)),
            _("Uccide: {chance}").format(chance=labels.percent(chances.kill)),
        ]
    return [
        kit.heading(_("Danno a {name}").format(name=name) if name else anyone),
        kit.column(
            (_bar(label, chance, unit * float(chance), colour) for label, chance, colour in bars), 3
        ),
        kit.paragraph(narration.joined(*summary)),
        kit.note(
            _(
                "Si suppone che con l’Asso si scelga +1 al danno, e col Matto il danno più alto. "
                "Due attacchi: stesso valore per entrambi, e un colpo maldestro può far perdere il "
                "secondo."
            )
        ),
    ]


@builds(routes.Odds)
def _odds(context: Context, _route: routes.Odds) -> Overlay | None:
    fight, now = context.fight, moment(context.fight)
    found = next_check(fight, now)
    if found is None:
        return None
    who, check = found
    rules = context.rules
    terms = target_terms(fight, who, check)
    chance = odds.chance(total(terms), fight.decks, rules.custom)
    exact = f"{labels.percent(chance)} ({chance.numerator}/{chance.denominator})"
    body: list[Control | None] = [
        kit.paragraph(
            _("Riesce con {target} o meno: {chance}").format(
                target=labels.number(total(terms)), chance=exact
            ),
            style=styles.LEAD,
        ),
        kit.note(labels.custom(rules.custom)),
        _terms(all_terms(fight, who, check), check.waived, context.seat is not None),
    ]
    if check.purpose is Purpose.ATTACK:
        body += [
            kit.heading(_("Attaccare una volta o due?")),
            kit.row(map(_plan, odds.once_or_twice(fight, who, rules))),
            *_damage(fight, who, now.victim, rules, room(context.size).width),
        ]
    return Overlay(_("Probabilità"), body)
