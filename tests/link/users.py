"""Whole apps with their screens, on the memory network."""

from dataclasses import replace

from app.flet_internals import unplugged
from app.session import live
from tests.app.harness import PHONE, TABLET, RecordingDevice, User
from tests.link.network import ADDRESS, Network, Port


class Room:
    def __init__(self, monkeypatch, has_relay=True):
        self.network = Network()
        self.network.has_relay = has_relay
        self.users = []
        self.running = None
        """The launch whose code is running, and whose timers are being set."""
        monkeypatch.setattr(live, "monotonic", lambda: self.network.now)
        monkeypatch.setattr(unplugged._StoppedClock, "call_later", self._later)

    def _later(self, delay, callback):
        user, port = self.running

        def fire():
            if port.asleep:
                self.network.later(0.1, fire)
            elif port.listener:
                user.happen(callback)

        self.network.later(delay, fire)

    def wait(self, seconds=0.4):
        self.network.run(seconds)
        assert [user.app.feedback.crash for user in self.users if user.app.feedback.crash] == []

    def tablet(self):
        return LinkedUser(self, TABLET).tap("Cartomante", "Scontro di esempio", "Collega")

    def phone(self, size=PHONE):
        return LinkedUser(self, size)


class LinkedDevice(RecordingDevice):
    def listen_to_link(self, on_link):
        self.on_link = on_link

    def tell_link(self, order):
        self.port.tell(order)


class LinkedUser(User):
    def __init__(self, room, size):
        self.room, self.port = room, None
        device = LinkedDevice()
        device.status = replace(device.status, address=ADDRESS)
        room.users.append(self)
        super().__init__(device, size)

    def relaunch(self):
        if self.port:
            self.port.kill()
        self.port = self.device.port = Port(self.room.network)
        self.port.listener = lambda news: self.happen(lambda: self.device.on_link(news))
        self.room.running = self, self.port
        super().relaunch()

    def happen(self, happening):
        self.room.running = self, self.port
        unplugged.make_current(self.session.page)
        happening()
        self._reading = None

    def act(self, happening, after=1.0, at=(0, 0)):
        self.room.running = self, self.port
        super().act(happening, after, at)
        self.room.wait()

    @property
    def shown_code(self):
        return next(line for line in self.screen.spoken if "#tavolo=" in line or "SRT1" in line)

    def open(self, address):
        self.act(lambda: self.device.on_link(f'{{"is": "invited", "text": "{address}"}}'))
        return self

    def scan(self, other, button):
        self.device.in_view.append(other.shown_code)
        return self.tap(button)
