"""The screens that take sheets to and from a spreadsheet, and onto paper."""

from dataclasses import KW_ONLY, dataclass

from app.model.routes import Route


@dataclass(frozen=True)
class SpreadsheetImport(Route):
    pass


@dataclass(frozen=True)
class SpreadsheetPreview(Route):
    pass


@dataclass(frozen=True)
class SpreadsheetExport(Route):
    pass


@dataclass(frozen=True)
class Printing(Route):
    _: KW_ONLY
    characters: tuple[str, ...] = ()
    """The ids of those that are chosen."""
    rules: bool = False
