"""What must hold on every screen, checked wherever random tapping leads."""

from itertools import cycle, islice, product

import pytest

from app import i18n
from app.model.navigation import Role
from app.ui import glyphs
from app.ui.look import PALETTES
from core.fight import Need
from tests.app import fonts
from tests.app.harness import PHONE, SIDEWAYS, TABLET, UPRIGHT, seeded_ids
from tests.app.wandering import NAMES, SCREENS, Findings, Wanderer

SETTINGS = list(product(Role, (PHONE, SIDEWAYS, UPRIGHT, TABLET), i18n.LANGUAGES))
STEPS = 80
MOST_WALKS = 6 * len(SETTINGS)


@pytest.fixture(scope="module")
def findings():
    """Each walk asserts as it goes. Every setting has one, and more follow while needed."""
    found = Findings()
    for seed, setting in enumerate(islice(cycle(SETTINGS), MOST_WALKS)):
        if seed >= len(SETTINGS) and found.screens >= SCREENS and found.needs >= set(Need):
            break
        with seeded_ids(seed):
            Wanderer(found, seed, *setting).wander(STEPS)
    return found


def test_every_screen_and_every_need_is_reached_with_no_error_and_no_dead_end(findings):
    assert SCREENS - findings.screens == set()
    assert set(Need) - findings.needs == set()


def test_every_control_of_every_screen_has_ignored_the_second_half_of_a_double_tap(findings):
    tapped = {(where, does) for where, does in findings.tried if where in SCREENS}
    assert {where for where, _does in findings.double_tapped} == {None, *SCREENS}
    assert tapped - findings.double_tapped == set()


def test_every_button_and_field_has_a_spoken_name(findings):
    assert findings.nameless == set()


def luminance(colour):
    channels = (value / 255 for value in bytes.fromhex(colour.removeprefix("#")))
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def test_contrast_is_measured_as_wcag_does():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("palette", PALETTES.values(), ids=PALETTES)
def test_text_icons_and_edges_meet_wcag_aa(findings, palette):
    edges = {("line", fill, glyphs.ART): "a control's edge" for fill in ("page", "panel")}
    weak = {}
    for (colour, fill, font), example in (findings.pairs | edges).items():
        ratio = contrast(getattr(palette, colour), getattr(palette, fill))
        if ratio < (3 if font == glyphs.ART else 4.5):
            weak[colour, fill] = (round(ratio, 2), example)
    assert len(findings.pairs) > 15
    assert weak == {}


def test_the_title_font_has_every_character_of_the_titles(findings):
    typed = set("".join(NAMES))
    assert set("".join(findings.titles)) - typed - fonts.title() == set()
