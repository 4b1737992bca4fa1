import gzip
import json
import os
import struct
import subprocess
import sys
from io import BytesIO

import pytest
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.pointInsidePen import PointInsidePen
from fontTools.ttLib import TTFont

from app.ui import glyphs
from pwa import npm
from pwa.art.arcana import MAJORS
from pwa.art.minors import SUITS, minor_card
from pwa.art.sources import drawing
from pwa.files import ROOT, read_tree
from pwa.pack import art_files

pytestmark = pytest.mark.slow

FONT_MANIFEST = "assets/FontManifest.json"
CARDS = [
    glyphs.BACK,
    *map(glyphs.major, range(22)),
    *(glyphs.minor(rank, suit) for rank in range(1, 14) for suit in (0, 1, 2, 3, None)),
]
SQUARES = [*glyphs.Icon, *map(glyphs.major_emblem, range(22)), glyphs.EMBLEM]
BODY = [glyphs.WHOLE_BODY, *map(glyphs.body_part, glyphs.BODY_PARTS)]
RATIOS = {
    **dict.fromkeys(CARDS, glyphs.CARD_RATIO),
    **dict.fromkeys(SQUARES, 1),
    **dict.fromkeys(BODY, glyphs.BODY_RATIO),
    glyphs.RULE: glyphs.RULE_RATIO,
}


@pytest.fixture(scope="module")
def files():
    return art_files()


@pytest.fixture(scope="module")
def fonts(files):
    return {
        (entry["family"], font["weight"]): TTFont(BytesIO(files[f"assets/{font['asset']}"]))
        for entry in json.loads(files[FONT_MANIFEST])
        for font in entry["fonts"]
    }


@pytest.fixture(scope="module")
def art(fonts):
    return fonts[glyphs.ART, 400]


def name_of(font, character):
    return font.getBestCmap()[ord(character)]


def layers_of(font, character):
    name = name_of(font, character)
    return [layer.name for layer in font["COLR"].ColorLayers.get(name, [])] or [name]


def bounds(font, name):
    pen = BoundsPen(font.getGlyphSet())
    font.getGlyphSet()[name].draw(pen)
    return pen.bounds


def test_no_two_pictures_share_a_character(art):
    assert len(RATIOS) == len(CARDS) + len(SQUARES) + len(BODY) + 1
    assert set(art.getBestCmap()) == set(map(ord, RATIOS))


def test_every_glyph_stays_in_a_box_as_high_as_the_line(art):
    em = art["head"].unitsPerEm
    assert (art["hhea"].ascent, art["hhea"].descent, art["hhea"].lineGap) == (em, 0, 0)
    for character, ratio in RATIOS.items():
        width, _ = art["hmtx"][name_of(art, character)]
        assert width == round(em * ratio)
        for name in layers_of(art, character):
            left, bottom, right, top = bounds(art, name)
            assert -1 <= left < right <= width + 1, ascii(character)
            assert -1 <= bottom < top <= em + 1, ascii(character)


def test_cards_fill_their_box_and_all_differ(art):
    for card in CARDS:
        assert bounds(art, layers_of(art, card)[0]) == (0, 0, 1000 * glyphs.CARD_RATIO, 1000)
    assert len({tuple(layers_of(art, card)) for card in CARDS}) == len(CARDS)


def test_only_cards_have_colours_of_their_own(art):
    assert set(art["COLR"].ColorLayers) == {name_of(art, card) for card in CARDS}


def test_justice_is_eighth_and_strength_eleventh():
    assert MAJORS[8][:3] == ("VIII", "La Giustizia", "11-justice")
    assert MAJORS[11][:3] == ("XI", "La Forza", "08-strength")


@pytest.mark.parametrize("suit", SUITS)
def test_a_minor_has_as_many_pips_as_its_rank_and_one_in_the_corner(suit):
    pip = drawing("suits", SUITS[suit].drawing)[0].shape
    for rank in range(1, 11):
        places = {layer.transform for layer in minor_card(rank, suit) if layer.shape is pip}
        assert len(places) == rank + 1


@pytest.mark.parametrize(
    ("part", "point"),
    [
        ("head", (240, 950)),
        ("neck", (240, 830)),
        ("torso", (200, 720)),
        ("abdomen", (300, 570)),
        ("left_arm", (390, 660)),
        ("right_arm", (110, 660)),
        ("left_leg", (310, 350)),
        ("right_leg", (190, 350)),
    ],
)
def test_the_figure_faces_the_viewer(art, part, point):
    def inks(name, at):
        pen = PointInsidePen(art.getGlyphSet(), at)
        art.getGlyphSet()[name_of(art, glyphs.body_part(name))].draw(pen)
        return pen.getResult()

    def covers(name):
        """The point itself may lie on a bone, which is cut out."""
        # Off the grid, since the pen miscounts a ray that passes through a corner.
        x, y = point[0], point[1] + 0.3
        return any(inks(name, (x + shift, y + shift)) for shift in (-12, -6, 0, 6, 12))

    assert list(filter(covers, glyphs.BODY_PARTS)) == [part]


@pytest.mark.parametrize("weight", [400, 700])
def test_the_body_face_has_the_signs_and_scripts_that_the_app_shows(fonts, weight):
    needed = "−×·…–—’“”«»≤≥°½%àèéìòùÀÈßŁőșΩάЖїё"
    assert set(map(ord, needed)) - set(fonts["Roboto", weight].getBestCmap()) == set()


def test_the_title_face_does_not_use_its_reserved_name(fonts):
    title = fonts[glyphs.TITLE, 400]
    assert set(map(ord, "Volontà L’Eremita 1944")) <= set(title.getBestCmap())
    assert title["name"].getBestFamilyName() == title["name"].getBestFullName() == glyphs.TITLE


def test_the_web_manifest_names_icons_that_exist_at_their_size(files):
    icons = json.loads((ROOT / "build/pwa/shell/manifest.json").read_bytes())["icons"]
    assert icons
    for icon in icons:
        width, height = struct.unpack(">II", files[icon["src"]][16:24])
        assert icon["sizes"] == f"{width}x{height}"


def test_credits_carry_the_authors_and_the_licence_texts(files):
    text = files["CREDITS.txt"].decode()
    page = (ROOT / "docs/credits.md").read_text(encoding="utf-8")
    for holder in ("Hynek Schlawack", "openpyxl", "Lars Heuer", "Paul Miller"):
        assert holder in text
    for credit in glyphs.CREDITS:
        assert all(part in text and part in page for part in credit)
    assert text.count("SIL OPEN FONT LICENSE Version 1.1") == 2
    assert "The above copyright notice and this permission notice" in text


def test_the_art_is_a_small_download(files):
    assert sum(len(gzip.compress(content)) for content in files.values()) < 360_000


def test_another_process_draws_the_same_bytes(files, tmp_path):
    code = "import pathlib, sys, pwa.art; pwa.art.write_art(pathlib.Path(sys.argv[1]))"
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONHASHSEED": "1"}
    subprocess.run([sys.executable, "-c", code, tmp_path], env=environment, check=True)
    assert read_tree(tmp_path) == {name: files[name] for name in files.keys() - {FONT_MANIFEST}}


def test_a_missing_node_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    npm.node.cache_clear()
    with pytest.raises(npm.NodeError, match=r"Node\.js 26 or newer.*`node` was not found"):
        npm.node_modules()


def test_an_old_node_is_named(monkeypatch):
    monkeypatch.setattr(subprocess, "check_output", lambda *args, **options: "v18.19.0\n")
    npm.node.cache_clear()
    with pytest.raises(npm.NodeError, match=r"Node\.js 26 or newer.*v18\.19\.0"):
        npm.node_modules()
