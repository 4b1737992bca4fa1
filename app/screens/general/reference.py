"""The rules reference. Its tables are read from the same data that plays the game."""

from collections.abc import Sequence
from itertools import groupby

from app import rulebook, story, words
from app.data.model import Place
from app.flet_internals.controls import Control, Semantics
from app.i18n import _
from app.places import Screen
from app.screens import house_rules
from app.screens.sheet import Sheet, builds, opens
from app.session import App
from app.ui import glyphs, kit
from app.ui.glyphs import Icon
from app.ui.look import Look
from core.cards import Major, Rank
from core.damage import morto_bonus
from core.fumbles import Fumble, fumble
from core.order import BOOK_ACTIONS, RISOLUZIONE_STEP, action_modifier
from core.sheet import MORTI, DamageType, Kind, Weapon, WeaponKind
from core.terms import Term

_ICONS = {
    "actions": Icon.ROUND,
    "tests": Icon.TEST,
    "fumbles": Icon.FUMBLE,
    "damage": Icon.WOUND,
    "life": Icon.HEART,
    "morti": Icon.MORTO,
    "destino": Icon.DESTINO,
}


def terms(parts: Sequence[Term]) -> Control:
    """The terms of a sum, each leading to its rule."""
    cells = [
        kit.button(
            f"{(words.signed if index else words.number)(term.value)} {story.term_name(term)}",
            opens(Screen.RULE, rulebook.topic_of(term.source)),
            icon=Icon.BOOK,
            size=13,
        )
        for index, term in enumerate(parts)
    ]
    return kit.grid(cells, 2)


def _fact(name: str, value: str, icon: str | None = None) -> Control:
    colours = Look.palette
    lines = kit.column([kit.text(name, 15, colours.gold, bold=True), kit.text(value, 14)], 2)
    lines.expand = 1
    content = kit.row([kit.glyph(icon, 36) if icon else None, lines], 10)
    return Semantics(content=kit.panel(content), container=True)


def _actions() -> list[Control]:
    line = _("{modifier} a ogni prova; l’ultima a Risoluzione {step}")
    return [
        _fact(
            _("Azioni: {count}").format(count=n),
            line.format(
                modifier=words.signed(action_modifier(n)),
                step=words.signed(-RISOLUZIONE_STEP * (n - 1)),
            ),
        )
        for n in range(2, BOOK_ACTIONS + 1)
    ]


def _fumble_lines(rank: Rank) -> str:
    """What a card does, told apart by kind of weapon only where that matters."""
    results: dict[Fumble, list[str]] = {}
    for kind in WeaponKind:
        blunt, sharp = (
            fumble(rank, Weapon("", kind, t)) for t in (DamageType.BOTTA, DamageType.TAGLIO)
        )
        results.setdefault(blunt, []).append(words.weapon_kind(kind))
        if sharp is not blunt:
            name = f"{words.weapon_kind(kind)} ({words.damage_type(DamageType.TAGLIO)})"
            results.setdefault(sharp, []).append(name)
    if len(results) == 1:
        return words.fumble(*results)
    return "\n".join(
        f"{', '.join(kinds)}: {words.fumble(result)}" for result, kinds in results.items()
    )


def _fumbles() -> list[Control]:
    return [
        _fact("–".join(map(words.rank, ranks)), lines)
        for lines, ranks in groupby(Rank, _fumble_lines)
    ]


def morto_bonuses(kind: Kind) -> str:
    extra = ((t, morto_bonus(kind, t)) for t in DamageType)
    named = (f"{words.damage_type(t)} {words.signed(n)}" for t, n in extra if n)
    return ", ".join(named) or _("Nessun bonus")


def _table(app: App, topic: str) -> list[Control]:
    match topic:
        case "actions":
            return _actions()
        case "fumbles":
            return _fumbles()
        case "morti":
            return [_fact(words.kind(kind), morto_bonuses(kind)) for kind in MORTI]
        case "damage":
            return [
                kit.heading(_("Tabella dei danni")),
                *house_rules.damage_table(app.game.rules.table),
            ]
        case "destino":
            return [_fact(words.major(c), rulebook.hint(c), glyphs.major_emblem(c)) for c in Major]
    return []


@builds(Screen.REFERENCE)
def _reference(_app: App, _place: Place) -> Sheet:
    body = [
        kit.paragraph(
            _(
                "Prima regola: è il Cartomante a decidere come e quando vale ogni altra. L’app fa "
                "i conti e propone."
            )
        ),
        *(
            kit.wide_button(_(topic.title), opens(Screen.RULE, key), icon=_ICONS[key])
            for key, topic in rulebook.TOPICS.items()
        ),
    ]
    return Sheet(_("Regole"), body, rows=8.5)


@builds(Screen.RULE)
def _rule(app: App, place: Place) -> Sheet:
    topic = rulebook.TOPICS[place.subject]
    colours = Look.palette
    rulings = [
        kit.heading(_("Nostre decisioni, non del manuale")),
        *(kit.paragraph(_(r), size=14) for r in topic.rulings),
    ]
    body = [
        *(kit.paragraph(_(paragraph)) for paragraph in topic.book),
        kit.panel(kit.column(rulings), colours.glow, colours.gold),
        *_table(app, place.subject),
    ]
    return Sheet(_(topic.title), body)
