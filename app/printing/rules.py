"""The rules on one page, with the damage table that this table of players uses."""

from app.i18n import _
from app.model.routes import Chapter
from app.printing.markup import Content, Html, art, masthead, section, table, tag
from app.text import labels, rule_tables, rulebook
from app.ui import glyphs
from core.cards import Major
from core.damage import ROWS, DamageTable, morto_bonus
from core.fight import HouseRules
from core.order import BOOK_ACTIONS, action_modifier
from core.sheet import MORTI, DamageType


def page(rules: HouseRules) -> Html:
    left = (
        _damage_table(rules.table),
        _chapter(Chapter.FUMBLES, _fumbles()),
        _chapter(Chapter.MORTI, *_morti()),
    )
    right = (
        _chapter(Chapter.ACTIONS, _actions()),
        *map(_chapter, (Chapter.TESTS, Chapter.DAMAGE, Chapter.LIFE)),
        _chapter(Chapter.DESTINO),
    )
    return tag(
        "article.leaf.rules",
        masthead(_("Regole del tavolo"), labels.custom(rules.custom)),
        tag("div.beside", tag("div.wide", *left), tag("div", *right)),
    )


def _chapter(chapter: Chapter, *more: Html) -> Html:
    text = rulebook.CHAPTERS[chapter]
    return section("section", _(text.title), *(tag("p", _(line)) for line in text.book), *more)


def _damage_table(values: DamageTable) -> Html:
    def row(major: Major) -> list[Content]:
        name = tag("strong", art(glyphs.major_emblem(major)), labels.major(major))
        cells = (_cell(*rule_tables.damage_cell(values, major, kind)) for kind in DamageType)
        return [name, labels.location(major), *cells]

    headings = ("", "", *(labels.damage_type(kind)[:4] for kind in DamageType))
    return section(
        "section",
        _("Tabella dei danni"),
        table("table.damage", headings, map(row, ROWS)),
        tag(
            "p.hint",
            _("? = le copie note non concordano. Tra parentesi, il valore originale."),
        ),
    )


def _cell(value: str, original: str) -> Content:
    return value if value.isdigit() and not original else tag("mark", value, tag("sub", original))


def _actions() -> Html:
    counts = range(1, BOOK_ACTIONS + 1)
    modifiers = (labels.signed(action_modifier(count)) for count in counts)
    return table("table.actions", (_("Azioni"), *counts), [(_("Modificatore"), *modifiers)])


def _fumbles() -> Html:
    rows = (tag("tr", tag("th", cards), tag("td", lines)) for cards, lines in rule_tables.fumbles())
    return tag("table.fumbles", *rows)


def _morti() -> list[Html]:
    return [
        tag("p", tag("strong", f"{labels.kind(kind)}: "), rule_tables.morto_bonuses(kind))
        for kind in MORTI
        if any(morto_bonus(kind, damage_type) for damage_type in DamageType)
    ]
