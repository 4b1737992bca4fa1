"""The drawn card and what it did."""

from app.flet_internals.controls import Box, Column, Control, Row, Semantics, Stack, Text
from app.i18n import _
from app.model import routes
from app.screens.fight import cards
from app.screens.fight.caption import Caption, Line, Mood, Weight, caption
from app.session.actions import opens
from app.ui import kit, styles
from app.ui.actions import Action
from app.ui.flip import Flip
from app.ui.glyphs import CARD_RATIO, Icon
from app.ui.look import MARGIN, Look, Size, pixels, room_for
from app.ui.styles import Style
from core.cards import Major, Minor
from core.events import (
    Result,
    Tested,
    Wounded,
    face_up,
)

LEAST_HEIGHT = 120
_TEXT_WIDTH = 185
_TEXT_HEIGHT = 190


_HEADLINES = (40, 32, 26, 22)
_SMALLEST_SUM = 12


def _colours(mood: Mood) -> tuple[str, str, str]:
    """Fill, edge and headline."""
    p = Look.palette
    return {
        Mood.PLAIN: (p.panel, p.faint, p.ink),
        Mood.HIT: (p.panel, p.faint, p.red),
        Mood.CRITICAL: (p.glow, p.gold, p.gold),
        Mood.FUMBLE: (p.stain, p.red, p.red),
        Mood.FATAL: (p.stain, p.red, p.ink),
    }[mood]


def _fitted(lines: tuple[Line, ...], size: Size) -> list[tuple[Line, Style]]:
    """The largest type at which all fits. If none does, the lightest lines are left out."""

    def styled(kept: list[Line], headline: float) -> list[tuple[Line, Style]]:
        small = min(pixels(styles.NOTE), max(_SMALLEST_SUM, headline * 0.45))
        sizes = {
            Weight.HEADLINE: headline,
            Weight.LEAD: max(14, headline * 0.58),
            Weight.FACT: max(13, headline * 0.47),
        }
        return [
            (line, _whole_words(line, sizes.get(line.weight, small), size.width)) for line in kept
        ]

    kept = list(lines)
    while True:
        for headline in _HEADLINES:
            found = styled(kept, headline)
            heights = (kit.text_height(line.text, style, size.width) + 2 for line, style in found)
            if sum(heights) <= size.height:
                return found
        if len(kept) <= 1:
            return found
        kept.remove(min(reversed(kept), key=lambda line: line.weight))


def _whole_words(line: Line, size: float, width: float) -> Style:
    """Small enough for no word to be broken, or for a short headline to stay on one line."""
    short = line.weight is Weight.HEADLINE and len(line.text) < 10
    longest = line.text if short else max(line.text.split(" "), key=len)
    needed = kit.text_width(longest, styles.fixed(size)) * 1.25
    return styles.fixed(max(10, int(min(size, size * width / needed))))


def _words(said: Caption, action: Action | None, hint: str, size: Size) -> Control:
    colours, accent = Look.palette, _colours(said.mood)[2]
    lines = (*said.lines, Line(Weight.SUM, hint)) if hint else said.lines
    fitted = _fitted(lines, size)
    shown: list[Text] = []
    for line, style in fitted:
        if line.weight is Weight.HEADLINE and said.icon != Icon.WOUND:
            shown.append(kit.title(line.text, style, accent, centred=True, spoken=""))
        else:
            ink = accent if line.weight is Weight.HEADLINE else None
            quiet = colours.gold if line.text == hint else colours.dim
            colour = quiet if line.weight < Weight.FACT else ink
            bold = line.weight > Weight.FACT
            shown.append(kit.text(line.text, style, colour, bold=bold, centred=True, spoken=""))
    content = Column(controls=[*shown], spacing=2, horizontal_alignment="center", tight=True)
    # A screen reader gets the lines that had no room too.
    spoken = "\n".join(line.text for line in lines)
    return kit.pressable(
        content, action, width=size.width, height=size.height, spoken=spoken, announced=True
    )


def held(card: Minor | Major | None, height: float, flip: Flip | None = None) -> Control:
    """A card that a tap shows full screen, or the back of one."""
    picture = cards.flipping(card, height, flip) if flip else cards.picture(card, height)
    if card is None:
        return picture
    action = opens(routes.Card(major=card) if isinstance(card, Major) else routes.Card(card))
    button = kit.pressable(
        Box(), action, width=cards.width_of(height), height=height, spoken=cards.spoken(card)
    )
    # Beside the picture and not around it: a button's content is built anew when a sheet opens.
    return Stack(controls=[picture, button])


def announced(message: str) -> Control:
    return Semantics(
        content=kit.title(message, styles.HEADING, centred=True), container=True, live_region=True
    )


@kit.component
def stage(shown: tuple[Result, ...], size: Size, flip: Flip, hinted: bool = False) -> Control:
    """If `hinted`, the words say that a tap on them corrects a wound."""
    hand: tuple[Minor | Major | None, ...] = face_up(shown) or (None,)
    inner = Size(size.width - 2 * MARGIN - 4, size.height - 2 * MARGIN - 4)
    shape = CARD_RATIO * len(hand)
    beside = min(inner.height, (inner.width - room_for(_TEXT_WIDTH, styles.LINE)) / shape)
    above = min(inner.height - room_for(_TEXT_HEIGHT), (inner.width - MARGIN) / shape)
    below = above > beside
    height = int(max(beside, above, 80))
    said = caption(shown)
    signed = bool(shown) and hand == (None,)
    if signed:
        # A result with no card has a small sign in the card's place.
        height, below = min(height, 110), False
    fill, border, accent = _colours(said.mood)
    pictures = [held(card, height, flip) for card in hand]
    if signed:
        sign = Box(content=kit.glyph(said.icon, height * shape * 0.8, accent), alignment=kit.CENTRE)
        pictures = [kit.sized(sign, height * shape, height)]
    text_size = (
        Size(inner.width, inner.height - height - 4)
        if below
        else Size(inner.width - (cards.width_of(height) + 4) * len(hand) - 1, inner.height)
    )
    explained = any(isinstance(event, Tested | Wounded) for event in shown)
    hint = _("Correggi…") if hinted and any(isinstance(event, Wounded) for event in shown) else ""
    block = _words(said, opens(routes.Result()) if explained else None, hint, text_size)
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
