"""The messages in the app's source, and their translations."""

from functools import cache
from pathlib import Path

from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

import app

SOURCE = Path(app.__file__).parent


@cache
def written():
    """Each message, with one place where it is written."""
    found = extract_from_dir(SOURCE, keywords={"_": None, "mark": None})
    return {message: f"app/{file}:{line}" for file, line, message, *_rest in found}


@cache
def translated(language):
    with (SOURCE / "locale" / f"{language}.po").open("rb") as stream:
        catalog = read_po(stream, abort_invalid=True)
    # A fuzzy entry is left out of the compiled catalog.
    return {entry.id: "" if entry.fuzzy else entry.string for entry in catalog if entry.id}
