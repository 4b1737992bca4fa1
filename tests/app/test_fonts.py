"""Offline there is no font to fall back on, so a missing character shows as a box."""

import ast

import pytest

from app import i18n
from app.ui import glyphs
from tests.app import fonts
from tests.app.messages import SOURCE, translated, written


def lacking(texts, font):
    return {text: set(text) - font for text in texts if not set(text) <= font}


def shown_literals(file):
    """Its strings, but for patterns and tables that describe input."""
    tree = ast.parse(file.read_text(encoding="utf-8"))
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    inputs = (call for call in calls if ast.unparse(call.func) in ("re.compile", "str.maketrans"))
    hidden = {node for call in inputs for node in ast.walk(call)}
    constants = (n for n in ast.walk(tree) if isinstance(n, ast.Constant) and n not in hidden)
    return [node.value for node in constants if isinstance(node.value, str)]


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_the_body_font_has_every_character_of_every_message(language):
    messages = written() if language == i18n.SOURCE else translated(language).values()
    assert lacking(messages, fonts.body()) == {}


def test_the_body_font_has_every_character_in_the_source():
    # glyphs.py names the art font's own characters.
    files = (file for file in SOURCE.rglob("*.py") if file.name != "glyphs.py")
    literals = [text for file in files for text in shown_literals(file)]
    assert " · " in literals
    assert lacking([*literals, *(" ".join(c) for c in glyphs.CREDITS)], fonts.body()) == {}


def test_the_title_font_has_every_letter_of_both_languages():
    everything = "".join([*written(), *translated("en").values()])
    assert set(filter(str.isalnum, everything)) - fonts.title() == set()
