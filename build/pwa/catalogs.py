"""Compiles the app's translations."""

import io
from datetime import UTC, datetime
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from pwa.files import ROOT, write_whole

UNDATED = datetime(2000, 1, 1, tzinfo=UTC)


def compile_catalogs(folder: Path = ROOT / "app" / "locale") -> None:
    """Write a `.mo` beside each `.po` of `folder`."""
    for source in folder.glob("*.po"):
        with source.open("rb") as text:
            catalog = read_po(text, abort_invalid=True)
        # Babel stamps a catalog that has no creation date with the present time.
        catalog.creation_date = catalog.revision_date = UNDATED
        compiled = io.BytesIO()
        write_mo(compiled, catalog)
        target = source.with_suffix(".mo")
        if not target.exists() or target.read_bytes() != compiled.getvalue():
            write_whole(target, compiled.getvalue())
