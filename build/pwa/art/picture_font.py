"""Turns pictures into a TrueType font whose glyphs fill the line exactly."""

from io import BytesIO
from itertools import groupby

from fontTools.fontBuilder import FontBuilder
from fontTools.misc.transform import Transform
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables._g_l_y_f import Glyph

from pwa.art.picture import EM, Ink, Picture
from pwa.art.shape import Shape

# The baseline is the bottom of the line, and a font's y grows upwards. This is its own inverse.
_FLIP = Transform(1, 0, 0, -1, 0, EM)
_CURVE_TOLERANCE = 0.7


class PictureFont:
    """Stores each shape once. Pictures refer to it as a component."""

    def __init__(self, family: str) -> None:
        self._family = family
        self._glyphs: dict[str, Glyph] = {".notdef": Glyph()}
        self._widths: dict[str, int] = {}
        self._characters: dict[int, str] = {}
        self._layers: dict[str, list[tuple[str, int]]] = {}
        self._outlines: dict[Shape, str] = {}
        self._composites: dict[tuple[tuple[Shape, Transform], ...], str] = {}

    def add(self, character: str, picture: Picture, ratio: float = 1) -> str:
        """Adds a glyph that takes the colour of the text, and returns its name."""
        name = self._store(self._compose(picture))
        self._characters[ord(character)] = name
        self._widths[name] = round(EM * ratio)
        return name

    def add_colour(self, character: str, picture: Picture, ratio: float) -> None:
        """Adds a COLRv0 glyph. The bottom layer must cover the others: it gives the bounds."""
        self._layers[self.add(character, picture[:1], ratio)] = [
            (self._composite(list(run)), list(Ink).index(ink))
            for ink, run in groupby(picture, key=lambda layer: layer.ink)
        ]

    def compile(self) -> bytes:
        builder = FontBuilder(EM)
        builder.updateHead(created=0x7C25B080, modified=0x7C25B080)  # The Unix epoch.
        builder.font.recalcTimestamp = False
        builder.setupGlyphOrder(list(self._glyphs))
        builder.setupCharacterMap(self._characters)
        builder.setupGlyf(self._glyphs)
        builder.setupHorizontalMetrics(
            {name: (self._widths.get(name, 0), glyph.xMin) for name, glyph in self._glyphs.items()}
        )
        builder.setupHorizontalHeader(ascent=EM, descent=0)
        builder.setupNameTable({"familyName": self._family, "styleName": "Regular"})
        builder.setupOS2(sTypoAscender=EM, usWinAscent=EM, fsType=0)
        builder.setupPost(keepGlyphNames=False)
        builder.setupCOLR(self._layers, version=0)
        builder.setupCPAL([[(*(c / 255 for c in bytes.fromhex(ink[1:])), 1) for ink in Ink]])
        file = BytesIO()
        builder.save(file)
        return file.getvalue()

    def _store(self, glyph: Glyph) -> str:
        name = f"g{len(self._glyphs)}"
        self._glyphs[name] = glyph
        return name

    def _outline(self, shape: Shape) -> str:
        if shape not in self._outlines:
            pen = TTGlyphPen(None)
            shape.moved(_FLIP).path.draw(Cu2QuPen(pen, _CURVE_TOLERANCE))
            self._outlines[shape] = self._store(pen.glyph(dropImpliedOnCurves=True))
        return self._outlines[shape]

    def _composite(self, layers: Picture) -> str:
        key = tuple((layer.shape, layer.transform) for layer in layers)
        if key not in self._composites:
            self._composites[key] = self._store(self._compose(layers))
        return self._composites[key]

    def _compose(self, layers: Picture) -> Glyph:
        pen = TTGlyphPen(self._glyphs, handleOverflowingTransforms=False)
        for shape, _, transform in layers:
            pen.addComponent(self._outline(shape), _FLIP.transform(transform).transform(_FLIP))
        # No flags: by default a component's offset snaps to the pixel grid.
        return pen.glyph(componentFlags=0)
