"""A double tap is one tap, whatever has come under the finger in between."""

from math import dist

from app.device import Touch

DOUBLE_TAP = 0.3
"""Seconds from the end of a press within which the next can be its second half."""
_SAME_PLACE = 48
"""Pixels. Further away, it is another finger or another thought."""


class DoubleTaps:
    def __init__(self) -> None:
        self._last: Touch | None = None
        self._last_repeats = False

    def admit(self, touch: Touch, *, repeats: bool) -> bool:
        """Whether a press counts. Two in quick succession both do if both are meant to repeat."""
        last = self._last
        second_half = (
            last is not None
            and touch.began - last.ended < DOUBLE_TAP
            and touch.key == last.key
            and dist((touch.x, touch.y), (last.x, last.y)) < _SAME_PLACE
        )
        if second_half and not (repeats and self._last_repeats):
            return False
        self._last, self._last_repeats = touch, repeats
        return True
