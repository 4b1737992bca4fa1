"""Seeded random tapping and typing, drawn towards whatever has been tried least."""

import random
from collections import Counter
from dataclasses import dataclass, field, replace

from app.model import routes
from app.model.navigation import Role
from app.model.preferences import TextSize, Theme
from app.model.routes import SpreadsheetImport, SpreadsheetPreview
from app.screens.overlay import BUILDERS
from app.session import receiving
from app.session.actions import Do, all_of, prefers
from app.storage import record_checks, schema
from app.transfer import backup, codes, restore
from app.ui import glyphs
from app.ui.actions import Repeatable
from app.ui.look import Look
from core.cards import Major, Rank
from core.commands import Advance, Answer, Command, Edit, NewRound, PickUp, SetActions
from core.fight import Need
from core.order import moment
from core.sheet import DamageType, Weapon
from tests.app.harness import RecordingDevice, User

TEXTS = ("", " ", "0", "+2", " 3 ", "−1", "99", "-99", "100", "1.5", "x" * 61, "a\tb", "Forza")
NAMES = ("Niccolò d’Amico", "{name} {0} %s", "<b>&amp;", "🧟‍♂️", "Иван", "x" * 60, "forza")
CELLS = ("Nome\tForza\tArma\nAda\t6\tAscia", "Name,Karma\nAda,x", "Ada")
ROLLS = {
    Need.ATTACK: [rank - 1 for rank in (Rank.ASSO, Rank.JACK, Rank.JACK, Rank.RE, Rank.RE)],
    Need.FUMBLE: [rank - 1 for rank in (Rank.TWO, Rank.SEVEN, Rank.DONNA, Rank.DONNA)],
    Need.MAJOR: [Major.MATTO.value, Major.STELLE.value],
}
SCREENS = {kind for kind in BUILDERS if not issubclass(kind, routes.Linking)}
LINKING = ("open_table", "open_joining")
"""The live table needs a network, and tests/link taps at random in one."""
PASSING = (routes.Received, routes.Restore, SpreadsheetPreview)
"""These show something just read, which a relaunch forgets."""


@dataclass
class Findings:
    tried: Counter = field(default_factory=Counter)
    untried: set = field(default_factory=set)
    screens: set = field(default_factory=set)
    needs: set = field(default_factory=set)
    pairs: dict = field(default_factory=dict)
    """An example of each text colour, fill and font."""
    titles: set = field(default_factory=set)
    """What was set in the title font."""
    double_tapped: set = field(default_factory=set)
    nameless: set = field(default_factory=set)


def _kind(action):
    """What a button does, whoever it does it to."""
    action = action.action if isinstance(action, Repeatable) else action
    if not isinstance(action, Do):
        return type(action).__name__
    if action.function is receiving.share:
        return routes.Share
    for value in action.arguments[:1]:
        if isinstance(value, routes.Route):
            return type(value)
        if isinstance(value, Do | Command):
            return _kind(value)
        if callable(value):
            return value.__qualname__
    return action.function.__qualname__


def _is_onward(button):
    """Whether it carries the fight on."""
    onward = (Answer, Advance, NewRound, PickUp)
    return button.enabled and (
        isinstance(button.action, onward)
        or button.name.startswith("Scegli il")
        or button.name == "Scegli la vittima"
    )


class Wanderer:
    def __init__(self, findings, seed, role, size, language):
        self.findings, self.rng = findings, random.Random(seed)
        self.user = user = User(RecordingDevice(language=language), size)
        user.fresh = self._roll
        looks = {
            "theme": self.rng.choice(list(Theme)),
            "text_size": self.rng.choice(list(TextSize)),
        }
        for name, value in looks.items():
            user.do(prefers(name, value))
        self.trail = []
        self.look()
        user.press(next(b for b in user.screen.buttons if role in b.action.arguments))
        self.old_backup = self._backup()

    def _roll(self, bits):
        """The special cards come up far more often than from a deck."""
        return self.rng.choice([*ROLLS.get(self.need(), ()), self.rng.getrandbits(bits)])

    def _hand_out_axes(self):
        """One can stick in the ground, and is heavy enough for Le Stelle to ask their question."""
        axe = Weapon("Scure", damage_type=DamageType.TAGLIO, damage_class=4)
        edits = [Edit(replace(who.sheet, weapons=(axe,))) for who in self.user.fight.combatants]
        self.trail.append("axes for everyone")
        self.user.do(all_of(*edits))

    def _hurry_everyone(self):
        """The order of play no longer fits the screen."""
        self.trail.append("four actions each")
        self.user.do(all_of(*(SetActions(who.id, 4) for who in self.user.fight.combatants)))

    def wander(self, steps):
        for step in range(steps):
            if step == 10 and routes.Order not in self.findings.screens:
                self._hurry_everyone()
            # Spells of plain play reach the questions that lie several draws deep.
            if step % 40 == 24 and self.rng.random() < 0.5:
                self._hand_out_axes()
            self.move(playing=step % 40 >= 24)
            self.look()
            if self.rng.random() < 0.05:
                self.relaunch()
        self.relaunch()
        self.check_saved()

    def move(self, playing):
        user, rng = self.user, self.rng
        screen, open_ = user.screen, self.overlay()
        drawing = [b for b in screen.buttons if _is_onward(b)]
        if playing and open_ and open_ != routes.Victim:
            self.trail.append("back")
            user.back()
        elif playing and drawing and not open_:
            main = [b for b in drawing if _kind(b.action) not in ("Advance", "NewRound")]
            self.press(self.least_tried(main or drawing))
        elif open_ == routes.Backup and rng.random() < 0.6:
            self.trail.append("pick a file")
            user.act(lambda: user.app.tap(all_of()))
            user.pick_file(rng.choice([self.old_backup, self._backup(), b"{}"]), after=0)
            self._second_half()
        elif screen.fields and rng.random() < 0.3:
            found, text = rng.choice(screen.fields), rng.choice(TEXTS + NAMES)
            self.trail.append(f"type {text!r} in {found.name}")
            user.fill(found, text)
        else:
            self.press(self.least_tried([b for b in screen.buttons if b.enabled]))

    def least_tried(self, buttons):
        tried = self.findings.tried
        where = self.overlay() or (self.user.home.role, self.need())
        kinds = {}
        for button in (each for each in buttons if _kind(each.action) not in LINKING):
            kinds.setdefault((where, _kind(button.action)), []).append(button)
        self.findings.untried |= {kind for kind in kinds if not tried[kind]}
        unexplored = {place for place, _does in self.findings.untried}
        unseen = SCREENS - self.findings.screens

        def weight(kind):
            lure = 30 if kind[1] in unseen else 0.3 if kind[1] in unexplored else 0
            return (1 + tried[kind]) ** -2 + lure

        weights = list(map(weight, kinds))
        (kind,) = self.rng.choices(list(kinds), weights)
        tried[kind] += 1
        self.findings.untried.discard(kind)
        return self.rng.choice(kinds[kind])

    def press(self, button):
        self.trail.append(button.name)
        self.user.device.in_view = self._something_to_scan()
        if self.overlay() is SpreadsheetImport:
            self.user.device.clipboard = self.rng.choice(CELLS)
        self.user.press(button)
        if isinstance(button.action, Repeatable):
            self.user.act(lambda: self.user.app.tap(all_of()))
        self._second_half()

    def _second_half(self):
        """Whatever is now under the finger, a double tap's second half does nothing."""
        user = self.user
        writes, screen = len(user.device.storage.writes), user.screen
        pressed = [button for button in screen.buttons if button.enabled]
        user.press_all(pressed, after=0.25)
        self.findings.double_tapped |= {(self.overlay(), _kind(b.action)) for b in pressed}
        self.insist(len(user.device.storage.writes) == writes, "a double tap changed something")
        self.insist(_seen(user.screen) == _seen(screen), "a double tap changed the screen")

    def _something_to_scan(self):
        sheets = self.user.app.saved.characters()
        if not sheets or self.rng.random() < 0.2:
            return self.rng.choice([[], [None], ["https://example.org"]])
        sheet = replace(self.rng.choice(sheets), karma=self.rng.randint(4, 6))
        carried = codes.Carried(sheet)
        return [codes.encode(codes.Parcel((carried,)))]

    def _backup(self):
        return backup.write(self.user.app.saved, 1).text.encode()

    def overlay(self):
        return None if isinstance(self.user.top, routes.Main) else type(self.user.top)

    def need(self):
        fight = self.user.fight
        return moment(fight).need if fight.combatants else None

    def insist(self, condition, fault):
        assert condition, f"{fault}\nat {self.user.size}, after: {self.trail[-12:]}"

    def look(self):
        app, screen, findings = self.user.app, self.user.screen, self.findings
        self.insist(not app.feedback.crash, app.feedback.crash)
        self.insist(not app.saved.found_damage, "the app refuses a record that it wrote")
        kinds = {_kind(button.action) for button in screen.buttons if button.enabled}
        if self.overlay():
            self.insist("_close" in kinds, "a sheet that cannot be closed")
            findings.screens.add(self.overlay())
        elif self.user.home.role:
            self.insist(routes.Menu in kinds, "no way to the menu")
            hidden = (
                self.user.home.role is Role.CARTOMANTE
                and self.user.top.tab is not routes.Tab.ACTION
            )
            if self.need() and not hidden:
                self._look_at_the_fight()
        names = {colour: name for name, colour in reversed(_colours(Look.palette))}
        for said in screen.lettering:
            if said.font == glyphs.TITLE:
                findings.titles.add(said.text)
            if said.enabled:
                pair = (names[said.colour], names[said.fill], said.font)
                findings.pairs.setdefault(pair, said.text)
        named = (*screen.buttons, *screen.fields)
        findings.nameless |= {self.overlay() for it in named if not _speakable(it.name)}

    def _look_at_the_fight(self):
        self.findings.needs.add(self.need())
        onward = map(_is_onward, self.user.screen.buttons)
        self.insist(any(onward), f"no way on from {self.need()}")

    def relaunch(self):
        user = self.user
        app = user.app
        passing = self.overlay() in PASSING
        app.inbox.pasted = ""
        user.do(all_of())
        writes = len(user.device.storage.writes)
        user.act(app.render)
        self.insist(len(user.device.storage.writes) == writes, "drawing wrote to the storage")
        before, saved = _seen(user.screen), user.saved
        self.trail.append("relaunch")
        user.relaunch()
        self.look()
        if not passing:
            changed = [(a, b) for a, b in zip(before, _seen(user.screen), strict=False) if a != b]
            self.insist(before == _seen(user.screen), f"another screen on relaunch: {changed[:2]}")
            self.insist(user.saved == saved, "a launch changed the saved data")

    def check_saved(self):
        for key, text in self.user.saved.items():
            kind = schema.kind_of(key)
            record_checks.read(kind, key.removeprefix(kind.prefix), text)
        plan = restore.plan(self.user.app.saved, backup.read(self._backup()))
        self.insist(not plan.added and not plan.choices, "a fresh backup differs from its source")


def _colours(palette):
    return [(name, getattr(palette, name)) for name in palette.__slots__]


def _speakable(name):
    """Not empty, and with none of the art font's pictures."""
    return name and name.strip() and not any("\ue000" <= letter <= "\uf8ff" for letter in name)


def _seen(screen):
    return [
        *screen.spoken,
        *((b.name, b.enabled, b.selected) for b in screen.buttons),
        *((f.name, f.control.value) for f in screen.fields),
    ]
