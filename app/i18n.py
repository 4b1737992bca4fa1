"""The translation layer. Messages are written in Italian, and `locale/` holds the others."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files

SOURCE = "it"
LANGUAGES = {"it": "Italiano", "en": "English"}


@cache
def _catalog(language: str) -> NullTranslations:
    if language == SOURCE:
        return NullTranslations()
    with (files("app") / "locale" / f"{language}.mo").open("rb") as stream:
        return GNUTranslations(stream)


class _Current:
    language = SOURCE
    catalog = NullTranslations()


def language_for(tag: str) -> str:
    """Our language for a device that prefers `tag`."""
    language = tag.partition("-")[0].lower()
    return language if language in LANGUAGES else "en"


def use(language: str) -> None:
    _Current.language, _Current.catalog = language, _catalog(language)


def language() -> str:
    return _Current.language


@contextmanager
def speaking(other: str) -> Iterator[None]:
    before = language()
    use(other)
    try:
        yield
    finally:
        use(before)


def _(message: str) -> str:
    return _Current.catalog.gettext(message)


def mark(message: str) -> str:
    """Mark a message for the catalog, to be translated where it is shown."""
    return message
