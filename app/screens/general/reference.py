"""The rules reference. Its tables are read from the same data that plays the game."""

from collections.abc import Sequence

from app.flet_internals.controls import Control, Semantics
from app.i18n import _
from app.model import routes
from app.model.routes import Chapter
from app.screens.overlay import Overlay, builds
from app.session.actions import opens
from app.session.context import Context
from app.text import labels, narration, rule_tables, rulebook
from app.ui import glyphs, kit, styles
from app.ui.glyphs import Icon
from app.ui.look import Look
from core.cards import Major
from core.order import BOOK_ACTIONS, RISOLUZIONE_STEP, action_modifier
from core.sheet import MORTI
from core.terms import Term

_ICONS = {
    Chapter.ACTIONS: Icon.ROUND,
    Chapter.TESTS: Icon.TEST,
    Chapter.FUMBLES: Icon.FUMBLE,
    Chapter.DAMAGE: Icon.WOUND,
    Chapter.LIFE: Icon.HEART,
    Chapter.MORTI: Icon.MORTO,
    Chapter.DESTINO: Icon.DESTINO,
}


def terms(parts: Sequence[Term]) -> Control:
    """The terms of a sum, each leading to its rule."""

    def value(index: int, term: Term) -> str:
        return (labels.signed if index else labels.number)(term.value)

    cells = [
        kit.button(
            f"{value(index, term)} {narration.term_name(term)}",
            opens(routes.Rule(rulebook.chapter_of(term.source))),
            icon=Icon.BOOK,
            style=styles.NOTE,
        )
        for index, term in enumerate(parts)
    ]
    return kit.grid(cells, 2)


def _fact(name: str, value: str, icon: str | None = None) -> Control:
    colours = Look.palette
    lines = kit.column(
        [kit.text(name, styles.BODY, colours.gold, bold=True), kit.text(value, styles.LABEL)], 2
    )
    lines.expand = 1
    content = kit.row([kit.glyph(icon, 36) if icon else None, lines], 10)
    return Semantics(content=kit.panel(content), container=True)


def _actions() -> list[Control]:
    line = _("{modifier} a ogni prova; l’ultima a Risoluzione {step}")
    return [
        _fact(
            _("Azioni: {count}").format(count=n),
            line.format(
                modifier=labels.signed(action_modifier(n)),
                step=labels.signed(-RISOLUZIONE_STEP * (n - 1)),
            ),
        )
        for n in range(2, BOOK_ACTIONS + 1)
    ]


def _table(chapter: Chapter) -> list[Control]:
    match chapter:
        case Chapter.ACTIONS:
            return _actions()
        case Chapter.FUMBLES:
            return [_fact(cards, lines) for cards, lines in rule_tables.fumbles()]
        case Chapter.MORTI:
            return [_fact(labels.kind(kind), rule_tables.morto_bonuses(kind)) for kind in MORTI]
        case Chapter.DAMAGE:
            table = opens(routes.DamageTable())
            return [kit.wide_button(_("Tabella dei danni"), table, icon=Icon.WOUND)]
        case Chapter.DESTINO:
            return [_fact(labels.major(c), rulebook.hint(c), glyphs.major_emblem(c)) for c in Major]
    return []


@builds(routes.Reference)
def _reference(_context: Context, _route: routes.Reference) -> Overlay:
    body = [
        kit.paragraph(
            _(
                "Prima regola: è il Cartomante a decidere come e quando vale ogni altra. L’app fa "
                "i conti e propone."
            )
        ),
        *(
            kit.wide_button(_(text.title), opens(routes.Rule(key)), icon=_ICONS[key])
            for key, text in rulebook.CHAPTERS.items()
        ),
    ]
    return Overlay(_("Regole"), body, rows=8.5)


@builds(routes.Rule)
def _rule(_context: Context, route: routes.Rule) -> Overlay:
    text = rulebook.CHAPTERS[route.chapter]
    colours = Look.palette
    rulings = [
        kit.heading(_("Nostre decisioni, non del manuale")),
        *(kit.paragraph(_(r), style=styles.LABEL) for r in text.rulings),
    ]
    body = [
        *(kit.paragraph(_(paragraph)) for paragraph in text.book),
        kit.panel(kit.column(rulings), colours.glow, colours.gold),
        *_table(route.chapter),
    ]
    return Overlay(_(text.title), body)
