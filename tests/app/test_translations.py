from string import Formatter

import pytest

from app import i18n
from tests.app.messages import translated, written

each_language = pytest.mark.parametrize("language", sorted(i18n.LANGUAGES.keys() - {i18n.SOURCE}))


def placeholders(text):
    return {name for _text, name, _spec, _conversion in Formatter().parse(text) if name is not None}


@each_language
def test_every_message_is_translated(language):
    catalog = translated(language)
    missing = [
        f"{at}: {text}" for text, at in written().items() if not catalog.get(text, "").strip()
    ]
    assert not missing, "\n".join([f"Add to app/locale/{language}.po:", *missing])


@each_language
def test_no_translation_is_stale(language):
    stale = sorted(translated(language).keys() - written().keys())
    assert not stale, "\n".join([f"Remove from app/locale/{language}.po:", *stale])


@each_language
def test_a_translation_has_the_placeholders_of_its_message(language):
    pairs = translated(language).items()
    assert {a: b for a, b in pairs if placeholders(a) != placeholders(b)} == {}


@each_language
def test_the_app_speaks_the_catalog(language):
    i18n.use(language)
    assert {text: i18n._(text) for text in translated(language)} == translated(language)


def test_english_keeps_the_names_of_draw_and_undo():
    english = translated("en")
    assert (english["Annulla"], english["Ripeti"]) == ("Undo", "Redo")
    drawing = {b for a, b in english.items() if a.split()[0] == "Pesca"}
    assert {label.split()[0] for label in drawing} == {"Draw"}


@pytest.mark.parametrize(
    ("tag", "language"), [("it", "it"), ("IT-ch", "it"), ("en-GB", "en"), ("de", "en"), ("", "en")]
)
def test_the_language_follows_the_device(tag, language):
    assert i18n.language_for(tag) == language
