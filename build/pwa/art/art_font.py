"""Gathers every picture under its character of the Art font."""

from app.ui import glyphs
from pwa.art.arcana import MAJORS
from pwa.art.emblem import card_back, plain_emblem
from pwa.art.icons import icon_picture
from pwa.art.majors import major_card, major_emblem
from pwa.art.minors import RANKS, SUITS, minor_card
from pwa.art.picture import EM, Layer
from pwa.art.picture_font import PictureFont
from pwa.art.shape import place, union
from pwa.art.sources import stencil


def art_font() -> bytes:
    font = PictureFont(glyphs.ART)
    font.add_colour(glyphs.BACK, card_back(), glyphs.CARD_RATIO)
    for number in range(len(MAJORS)):
        font.add_colour(glyphs.major(number), major_card(number), glyphs.CARD_RATIO)
        font.add(glyphs.major_emblem(number), major_emblem(number))
    for suit in SUITS:
        for rank in RANKS:
            font.add_colour(glyphs.minor(rank, suit), minor_card(rank, suit), glyphs.CARD_RATIO)
    for icon in glyphs.Icon:
        font.add(icon, icon_picture(icon))
    centred = place(EM * glyphs.BODY_RATIO / 2, 0)
    # The bones and the joints are cut out of each part, so a severed one leaves nothing behind.
    bones = stencil("body", "outline")
    body = {glyphs.body_part(part): stencil("body", part) - bones for part in glyphs.BODY_PARTS}
    for character, shape in (body | {glyphs.WHOLE_BODY: union(body.values())}).items():
        font.add(character, [Layer(shape.moved(centred))], glyphs.BODY_RATIO)
    rule = stencil("frames", "rule").moved(place(0, 0, 10))
    font.add(glyphs.RULE, [Layer(rule)], glyphs.RULE_RATIO)
    font.add(glyphs.EMBLEM, plain_emblem())
    return font.compile()
