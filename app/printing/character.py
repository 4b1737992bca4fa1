"""A character's page. It is the player's, so the Cartomante's notes are never on it."""

from collections.abc import Sequence
from dataclasses import replace

import segno

from app.i18n import _
from app.printing.markup import Content, Html, art, masthead, section, table, tag
from app.text import labels, narration, summaries
from app.ui import glyphs
from core.damage import strength_modifier
from core.decks import Custom, Decks
from core.fight import Combatant, Fight
from core.odds import chance
from core.sheet import FORZA, Character, Part, Weapon
from core.targets import attack_check, target_terms
from core.terms import total

_WEAPON_ROWS = 3
"""At least, so that there is room to write in what is found on the way."""
_MOST_SHOT_BOXES = 30
_MANY_BOXES = 28
_BOXES_IN_A_ROW = 10
_LETTERS_IN_A_TITLE = 20
_LETTERS_IN_A_LINE = 60
_LINES_BESIDE_THE_CODE = 10
_SPARE_LINES = 5


def page(sheet: Character, frames: Sequence[str]) -> Html:
    """`frames` are the contents of its QR codes."""
    subtitle = narration.joined(
        labels.kind(sheet.kind),
        f"{_('Carte del Destino')}: {sheet.destino_cards}",
        summaries.conditions(sheet, sheet.lasting),
    )
    return tag(
        "article.leaf.crowded" if _is_crowded(sheet, frames) else "article.leaf",
        masthead(sheet.name, subtitle),
        _characteristics(sheet),
        tag("div.beside", tag("div.wide", _life(sheet), _skills(sheet)), _body(sheet)),
        _weapons(sheet),
        tag(
            "div.foot.several" if len(frames) > 1 else "div.foot",
            section("section.notes", _("Note"), tag("p", sheet.notes), tag("div.lines")),
            _codes(sheet.name, frames),
        ),
    )


def _is_crowded(sheet: Character, frames: Sequence[str]) -> bool:
    """Whether it needs smaller print to stay on one page. The lines are an estimate."""
    notes = sum(1 + len(line) // _LETTERS_IN_A_LINE for line in sheet.notes.splitlines())
    more_lines = (
        2 * (len(sheet.name) // _LETTERS_IN_A_TITLE),
        6 * len(sheet.extras),
        2 * (sheet.max_pv // _BOXES_IN_A_ROW + sheet.forza // _BOXES_IN_A_ROW),
        sum(1 + len(skill.name) // _LETTERS_IN_A_TITLE for skill in sheet.skills) * 2 // 3,
        3 * max(0, len(sheet.weapons) - _WEAPON_ROWS),
        max(0, notes - _LINES_BESIDE_THE_CODE),
    )
    return len(frames) > 1 or sum(more_lines) > _SPARE_LINES


def _chance(target: int) -> str:
    return labels.percent(chance(target, Decks(), Custom.FULL))


def _characteristics(sheet: Character) -> Html:
    def card(name: str, label: str, value: int, under: str) -> Html:
        return tag(name, tag("h3", label), tag("b", labels.number(value)), tag("small", under))

    return tag(
        "section.scores",
        *(
            card("div", labels.characteristic(trait.name), trait.value, _chance(trait.value))
            for trait in sheet.characteristics
        ),
        card("div.derived", _("Risoluzione"), sheet.risoluzione, ""),
    )


def _life(sheet: Character) -> Html:
    if not sheet.has_pv:
        note = tag("p.hint", _("Non ha PV: segna i danni accanto alla parte colpita."))
        return section("section", _("Punti Vita"), note)

    def box(pv: int) -> Html:
        dead = pv == sheet.death_threshold
        classes = ".down" * (pv <= 0) + ".lost" * (pv > sheet.pv)
        return tag(f"li{classes}", labels.number(pv), art(glyphs.Icon.SKULL) if dead else None)

    standing = range(sheet.max_pv, 0, -1)
    down = range(0, sheet.death_threshold - 1, -1)
    name = "ol.boxes.many" if len(standing) + len(down) > _MANY_BOXES else "ol.boxes"
    hint = _("Barra un PV per ogni danno. Da 0 in giù, prova di Forza fisica per non svenire.")
    return section(
        "section",
        _("Punti Vita"),
        tag(name, *map(box, standing)),
        tag(name, *map(box, down)),
        tag("p.hint", hint),
    )


def _skills(sheet: Character) -> Html:
    lines = (
        tag("li", tag("span", skill.name), tag("b", labels.signed(skill.value)))
        for skill in sheet.skills
    )
    blanks = [tag("li")] * (2 + len(sheet.skills) % 2)
    return section("section", _("Abilità"), tag("ul.skills", *lines, *blanks))


def _body(sheet: Character) -> Html:
    parts = (
        tag(
            "li",
            tag("span", labels.part(part, sheet.kind)),
            tag("b", sheet.health.injury(part).damage or None),
        )
        for part in Part
    )
    figure = tag("div.body", art(glyphs.WHOLE_BODY, "div"), tag("ul", *parts))
    return section("section", _("Ferite"), figure)


def _weapons(sheet: Character) -> Html:
    headings = (_("Arma"), _("Per colpire"), _("Danno"), _("Colpi"))
    rows = [_weapon(sheet, weapon) for weapon in sheet.arms]
    blanks: list[list[Content]] = [[None] * len(headings)] * (_WEAPON_ROWS - len(rows))
    return section("section", _("Armi"), table("table.weapons", headings, rows + blanks))


def _weapon(sheet: Character, weapon: Weapon) -> list[Content]:
    # A fresh attack, with none of the effects that come and go.
    who = Combatant(replace(sheet, lasting=()), wielding=weapon.id)
    terms = target_terms(Fight(""), who, attack_check(who))
    target = total(terms)
    strength = strength_modifier(weapon, sheet.forza)
    damage = narration.joined(
        _("classe {value}").format(value=weapon.damage_class),
        f"{labels.signed(strength)} {labels.characteristic(FORZA)}" if strength else "",
    )
    return [
        _stacked(labels.weapon(weapon.name), labels.weapon_kind(weapon.kind)),
        tag(
            "div.target",
            tag("b", labels.number(target)),
            _stacked(_chance(target), narration.addition(terms)),
        ),
        _stacked(labels.damage_type(weapon.damage_type), damage),
        _shots(sheet, weapon),
    ]


def _stacked(first: str, second: str) -> Html:
    return tag("div", tag("strong", first), tag("small", second))


def _shots(sheet: Character, weapon: Weapon) -> Content:
    left = sheet.shots_left(weapon)
    if left is None:
        return None
    if weapon.shots > _MOST_SHOT_BOXES:
        return f"{left} / {weapon.shots}"
    return tag("ol.shots", *(tag("li" if n < left else "li.lost") for n in range(weapon.shots)))


def _codes(name: str, frames: Sequence[str]) -> Html:
    pictures = (
        Html(segno.make_qr(frame, error="l", mask=2).svg_inline(omitsize=True, border=4))
        for frame in frames
    )
    if len(frames) > 1:
        hint = _("Nell’app tocca Ricevi e inquadra questi codici, uno alla volta.")
    else:
        hint = _("Nell’app tocca Ricevi e inquadra questo codice.")
    # The name is for a code that has run onto a second page.
    caption = tag("figcaption", tag("strong", f"{name}. "), hint)
    return tag("figure", tag("div.codes", *pictures), caption)
