"""`link.js`, the relay and the network between them, in memory and on a clock of their own."""

import heapq
import json
import random
from dataclasses import dataclass, field
from itertools import count

from app.link.invitations import table_key

ADDRESS = "http://10.0.0.1:8622/"
DELAY = 0.01


@dataclass(eq=False)
class Line:
    port: Port
    name: str
    far: Line | None = None
    """The other end of a direct line."""
    greeted: bool = False
    guests: dict = field(default_factory=dict)
    """Of a host at the relay, by name."""
    host: Line | None = None
    guest_name: str = ""

    @property
    def is_open(self):
        return self.port.lines.get(self.name) is self


class Port:
    """One launch of one device."""

    def __init__(self, network):
        self.network = network
        self.lines = {}
        self.listener = None
        self.asleep = False
        """Nothing reaches it, and its timers stand still."""
        self.received = []

    def tell(self, order):
        self.network.obey(self, json.loads(order))

    def kill(self):
        for line in list(self.lines.values()):
            self.network.close(line)
        self.listener = None


class Network:
    def __init__(self, seed=0):
        self.now = 0.0
        self.random = random.Random(seed)
        self.faults = 0.0
        """The chance that a message is lost, and also that it is repeated, and that it is late."""
        self.has_relay = True
        self.isolates = False
        """As a venue's Wi-Fi may: no direct line opens."""
        self._events = []
        self._numbers = count(1)
        self._tables = {}
        self._contacts = {}

    def later(self, delay, action):
        heapq.heappush(self._events, (self.now + delay, next(self._numbers), action))

    def run(self, seconds):
        end = self.now + seconds
        while self._events and self._events[0][0] <= end:
            self.now, _, action = heapq.heappop(self._events)
            action()
        self.now = end

    def stop_relay(self):
        self.has_relay = False
        for host in list(self._tables.values()):
            self._cut(host)

    def obey(self, port, order):
        name, line = order["line"], port.lines.get(order["line"])
        match order["do"]:
            case "dial":
                line = port.lines[name] = Line(port, name)
                self._news(line, "opened" if self.has_relay else "closed")
            case "offer" | "answer":
                line = port.lines[name] = Line(port, name)
                username = f"user{next(self._numbers)}"
                self._contacts[username] = line
                contact = {"username": username, "password": "p" * 22, "fingerprint": "0" * 64}
                self._news(line, "gathered", contact=contact | {"addresses": []})
            case "accept" if not self.isolates:
                far = self._contacts[order["contact"]["username"]]
                if line and far.is_open:
                    line.far, far.far = far, line
                    self._news(line, "opened")
                    self._news(far, "opened")
            case "send" if line and line.far:
                self._carry(line.far, order["text"])
            case "send" if line:
                self._relay(line, order["text"])
            case "close" if line:
                self.close(line)

    def close(self, line):
        line.port.lines.pop(line.name, None)
        if line.far:
            self._news(line.far, "closed")
        if line.host and line.host.guests.pop(line.guest_name, None):
            # After whatever is late, since the relay keeps a connection's messages in order.
            self._news(line.host, "heard", 3 if self.faults else DELAY, text=line.guest_name)
        self._tables = {key: host for key, host in self._tables.items() if host is not line}
        for guest in list(line.guests.values()):
            self._cut(guest)

    def _cut(self, line):
        def cut():
            if line.is_open:
                self.close(line)
                self._deliver(line.port, {"is": "closed", "line": line.name})

        self.later(DELAY, cut)

    def _relay(self, line, text):
        first, _, rest = text.partition(" ")
        if not line.greeted:
            line.greeted = True
            self._greet(line, first, rest)
        elif line.host:
            self._carry(line.host, f"{line.guest_name} {text}")
        elif not text:
            self._news(line, "heard", text="")
        elif (guest := line.guests.get(first)) and rest:
            self._carry(guest, rest)
        elif guest:
            self._cut(guest)

    def _greet(self, line, role, word):
        if role == "host" and self.has_relay:
            self._tables[table_key(word)] = line
            self._news(line, "heard", text=json.dumps([ADDRESS]))
        elif host := self._tables.get(word):
            line.host, line.guest_name = host, str(next(self._numbers))
            host.guests[line.guest_name] = line
        else:
            self._cut(line)

    def _carry(self, line, text):
        def happens():
            return self.random.random() < self.faults

        line.port.received.append(text)
        for _ in range(0 if happens() else 1 + happens()):
            self._news(
                line, "heard", self.random.uniform(0, 2.5) if happens() else DELAY, text=text
            )

    def _news(self, line, kind, delay=DELAY, **more):
        news = {"is": kind, "line": line.name, **more}
        self.later(delay, lambda: line.is_open and self._deliver(line.port, news))

    def _deliver(self, port, news):
        if port.asleep and news["is"] != "heard":
            self.later(0.5, lambda: self._deliver(port, news))
        elif port.listener and not port.asleep:
            port.listener(json.dumps(news))
