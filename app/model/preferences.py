"""How the app looks and speaks on this device."""

from dataclasses import dataclass
from enum import StrEnum


class Theme(StrEnum):
    DARK = "dark"
    LIGHT = "light"


class TextSize(StrEnum):
    NORMAL = "normal"
    LARGE = "large"
    LARGEST = "largest"


@dataclass(frozen=True, slots=True)
class Preferences:
    language: str = ""
    """Empty to follow the device."""
    theme: Theme = Theme.DARK
    text_size: TextSize = TextSize.NORMAL
    real_cards: bool = False
    told_offline: bool = False
    """The app has said once that it is ready for offline use."""
    backup_settled_at: int = 0
    """When the offer of a backup was last taken or declined, in seconds since 1970."""
