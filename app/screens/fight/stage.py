"""The drawn card and what it did."""

from typing import NamedTuple

from app.flet_internals.controls import Box, Column, Control, Row, Semantics, Stack
from app.i18n import _
from app.model import routes
from app.screens.fight import cards
from app.session.actions import opens
from app.text import labels, narration
from app.ui import kit, styles
from app.ui.actions import Action
from app.ui.flip import Flip
from app.ui.glyphs import CARD_RATIO, Icon
from app.ui.look import MARGIN, Look, Size, room_for
from core.cards import Major, Minor
from core.events import (
    Drew,
    Fumbled,
    Healed,
    Result,
    Revised,
    StateChanged,
    Tested,
    Wounded,
    face_up,
)
from core.outcomes import Outcome
from core.sheet import State
from core.terms import total

LEAST_HEIGHT = 120
_TEXT_WIDTH = 170
_TEXT_HEIGHT = 150


class Caption(NamedTuple):
    icon: str
    headline: str
    lines: tuple[str, ...]
    mood: str = ""


def _test_caption(test: Tested) -> Caption:
    icon, mood = {
        Outcome.CRITICAL: (Icon.CRITICAL, "critical"),
        Outcome.FUMBLE: (Icon.FUMBLE, "fumble"),
    }.get(test.outcome, (Icon.HIT, "hit") if test.outcome.passed else (Icon.MISS, ""))
    aside = {
        Outcome.SUCCESS_BUT: _("Il Cartomante può aggiungere un guaio."),
        Outcome.FAILURE_BUT: _("Il Cartomante può aggiungere un vantaggio."),
    }.get(test.outcome, "")
    against = ""
    if test.card:
        against = _("{card} contro {target}").format(
            card=labels.rank(test.card.rank), target=labels.number(total(test.terms))
        )
    who = narration.joined(test.who, test.weapon or narration.purpose(test.purpose))
    return Caption(
        icon,
        narration.verdict(test),
        (against or who, who if against else "", narration.target_sum(test.terms), aside),
        mood,
    )


def _wound_caption(wound: Wounded) -> Caption:
    unknown = wound.victim_id is None and wound.kind is None
    lines = (
        narration.where(wound),
        narration.victim(wound),
        narration.damage_sum(wound.damage),
        _("Prima del bonus del Morto.") if unknown else "",
        _("Colonna lesa: paralisi.") if wound.paralyses else "",
    )
    return Caption(Icon.WOUND, narration.damage_amount(wound.damage.amount), lines, "hit")


def _caption(event: Result) -> Caption:
    match event:
        case Tested():
            return _test_caption(event)
        case Fumbled():
            return Caption(Icon.FUMBLE, _("Maldestro!"), (labels.fumble(event.fumble),), "fumble")
        case Wounded():
            return _wound_caption(event)
        case Healed():
            return Caption(Icon.HEAL, _("Cura"), (narration.line(event),))
        case Revised():
            return Caption(Icon.EDIT, _("Correzione"), (narration.line(event),))
        case Drew():
            names = ", ".join(map(labels.card, face_up((event,))))
            return Caption(Icon.CARDS, names, ())
        case StateChanged():
            return Caption(STATE_ICONS[event.state], narration.line(event), (), event.state)


STATE_ICONS = {
    State.ACTIVE: Icon.HEART,
    State.FAINTED: Icon.FAINT,
    State.DEAD: Icon.SKULL,
    State.DESTROYED: Icon.SKULL,
}


def caption(shown: tuple[Result, ...]) -> Caption:
    """The latest result, keeping in sight the wound or the test that led to it."""
    if not shown:
        return Caption(Icon.CARDS, "", (_("La carta pescata apparirà qui."),))
    revisions = tuple(narration.line(event) for event in shown if isinstance(event, Revised))
    *earlier, last = [event for event in shown if not isinstance(event, Revised)] or shown
    result = _caption(last)
    if revisions and isinstance(last, Wounded):
        return result._replace(lines=(narration.where(last), *revisions))
    wound = next((e for e in reversed(earlier) if isinstance(e, Wounded)), None)
    test = next((e for e in reversed(earlier) if isinstance(e, Tested) and e.card), None)
    if wound and not isinstance(last, Wounded):
        earlier_part = narration.joined(
            narration.damage_amount(wound.damage.amount),
            narration.where(wound),
            narration.victim(wound),
        )
        return result._replace(
            lines=(*result.lines, earlier_part, narration.damage_sum(wound.damage))
        )
    if test and test.card:
        earlier_part = narration.joined(
            test.who, labels.rank(test.card.rank), narration.verdict(test)
        )
        mood = "critical" if test.outcome is Outcome.CRITICAL else result.mood
        return result._replace(lines=(*result.lines, earlier_part), mood=mood)
    return result


def _colours(mood: str) -> tuple[str, str, str]:
    """Fill, edge and headline."""
    p = Look.palette
    return {
        "critical": (p.glow, p.gold, p.gold),
        "fumble": (p.stain, p.red, p.red),
        "hit": (p.panel, p.faint, p.red),
        State.FAINTED: (p.page, p.dim, p.dim),
        State.DEAD: (p.blood, p.red, p.bone),
        State.DESTROYED: (p.blood, p.red, p.bone),
    }.get(mood, (p.panel, p.faint, p.ink))


def _words(
    said: Caption, action: Action | None, hint: str, size: Size, below: bool, signed: bool
) -> Control:
    fill, _edge, accent = _colours(said.mood)
    colours = Look.palette
    ink, dim = (accent, accent) if fill == colours.blood else (colours.ink, colours.dim)
    first, *rest = [line for line in said.lines if line] or [""]
    big = styles.fixed(min(34, size.width / 7.2, size.height / 5.5))
    numeric = said.icon == Icon.WOUND
    if numeric:
        headline = kit.text(said.headline, big, accent, bold=True, centred=True)
    else:
        headline = kit.title(said.headline, big, accent, centred=True)
    roomy = size.height > 200 or below
    small, lead = (styles.NOTE, styles.LEAD) if roomy else (styles.CAPTION, styles.fixed(15))
    lines: list[Control] = [
        kit.glyph(said.icon, 30, accent) if size.height > 230 and signed else kit.space(0),
        headline,
        kit.text(first, lead, ink, bold=bool(said.headline), centred=True),
        kit.text("\n".join(rest), small, dim, centred=True),
        kit.text(hint, small, accent if fill == colours.blood else colours.gold, centred=True),
    ]
    content = Column(controls=lines, spacing=3, horizontal_alignment="center", tight=True)
    block = kit.pressable(content, action, width=size.width, height=size.height)
    block.live_region = True
    block.button = action is not None
    block.disabled = False
    return block


def held(card: Minor | Major | None, height: float, flip: Flip | None = None) -> Control:
    """A card that a tap shows full screen, or the back of one."""
    picture = cards.flipping(card, height, flip) if flip else cards.picture(card, height)
    if card is None:
        return picture
    action = opens(routes.Card(major=card) if isinstance(card, Major) else routes.Card(card))
    button = kit.pressable(Box(), action, width=cards.width_of(height), height=height)
    button.label = cards.spoken(card)
    # Beside the picture and not around it: a button's content is built anew when a sheet opens.
    return Stack(controls=[picture, button])


def announced(message: str) -> Control:
    return Semantics(
        content=kit.title(message, styles.HEADING, centred=True), container=True, live_region=True
    )


@kit.component
def stage(shown: tuple[Result, ...], size: Size, flip: Flip) -> Control:
    hand: tuple[Minor | Major | None, ...] = face_up(shown) or (None,)
    inner = Size(size.width - 2 * MARGIN - 4, size.height - 2 * MARGIN - 4)
    shape = CARD_RATIO * len(hand)
    beside = min(inner.height, (inner.width - room_for(_TEXT_WIDTH, styles.LINE)) / shape)
    above = min(inner.height - room_for(_TEXT_HEIGHT), (inner.width - MARGIN) / shape)
    below = above > beside
    height = int(max(beside, above, 80))
    said = caption(shown)
    fill, border, accent = _colours(said.mood)
    pictures = [held(card, height, flip) for card in hand]
    if shown and hand == (None,):
        # A result with no card has its sign in the card's place.
        sign = Box(content=kit.glyph(said.icon, height * shape * 0.8, accent), alignment=kit.CENTRE)
        pictures = [kit.sized(sign, height * shape, height)]
    text_size = (
        Size(inner.width, inner.height - height - 4)
        if below
        else Size(inner.width - (cards.width_of(height) + 4) * len(hand) - 1, inner.height)
    )
    explained = any(isinstance(event, Tested | Wounded) for event in shown)
    hint = _("Correggi…") if any(isinstance(event, Wounded) for event in shown) else ""
    block = _words(
        said, opens(routes.Result()) if explained else None, hint, text_size, below, hand != (None,)
    )
    # The words wrap when they are as wide as the stage. One row for both layouts keeps the cards.
    content = Row(
        controls=[*pictures, block],
        spacing=4,
        alignment="center",
        wrap=True,
        run_spacing=4,
        run_alignment="center",
    )
    return Box(
        content=content,
        width=size.width,
        height=size.height,
        padding=MARGIN,
        bgcolor=fill,
        border=kit.edge(border, 2),
    )
