"""The sizes of text. Text in a control of fixed size grows less than running text does."""

from typing import NamedTuple


class Style(NamedTuple):
    """In pixels, for each setting of the text size."""

    normal: float
    large: float
    largest: float


def fixed(size: float) -> Style:
    """For text that has been fitted to the room that it has."""
    return Style(size, size, size)


SMALL_PRINT = Style(11, 12.5, 13.5)
CAPTION = fixed(12)
"""Under an icon, or over a column."""
DETAIL = Style(12, 13, 14)
NOTE = Style(13, 14.5, 16)
KEY = Style(13, 13.5, 14)
"""On a button that shares a narrow row with others."""
LINE = Style(14, 14.8, 15.5)
"""Of a dense list."""
LABEL = Style(14, 15.5, 17.5)
BODY = Style(15, 17, 18.5)
NAME = Style(16, 16.5, 17)
LEAD = Style(17, 19, 21)
HEADING = Style(19, 21, 23.5)
TITLE = fixed(22)
FIGURE = Style(26, 29, 32.5)
