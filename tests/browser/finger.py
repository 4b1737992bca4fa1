"""Presses at a point, as far apart in time as a test says, however busy the computer is."""

import time

HELD = 0.05


class Finger:
    """The browser takes each event's time from here, as it does from a real screen or mouse."""

    def __init__(self, app, touch):
        self._session = app.context.new_cdp_session(app.page)
        self._send = self._touch if touch else self._click
        self._lifted = 0

    def press(self, point, after=None):
        """Press now, or exactly `after` seconds from the end of the last press."""
        down = time.time() if after is None else self._lifted + after
        self._lifted = down + HELD
        for timestamp, is_down in ((down, True), (self._lifted, False)):
            time.sleep(max(0, timestamp - time.time()))
            self._send(dict(zip("xy", point, strict=True)), is_down, timestamp, after is not None)

    def _touch(self, at, is_down, timestamp, _again):
        event = {"type": "touchStart", "touchPoints": [at]}
        if not is_down:
            event = {"type": "touchEnd", "touchPoints": []}
        self._session.send("Input.dispatchTouchEvent", {**event, "timestamp": timestamp})

    def _click(self, at, is_down, timestamp, again):
        kind = "mousePressed" if is_down else "mouseReleased"
        event = {"type": kind, "button": "left", "buttons": int(is_down), "clickCount": 1 + again}
        self._session.send("Input.dispatchMouseEvent", {**event, **at, "timestamp": timestamp})
