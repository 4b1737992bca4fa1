"""Seeded random tapping and typing, drawn towards whatever has been tried least."""

import random
from collections import Counter
from dataclasses import dataclass, field, replace

from app.data import shelves, soundness
from app.data.model import Role, TextSize, Theme
from app.places import Screen
from app.session import App
from app.transfer import backup, codes, exchange
from app.ui import glyphs
from app.ui.actions import Do, Once, do
from app.ui.look import Look
from core.cards import Major, Rank
from core.commands import Edit
from core.fight import Need
from core.order import moment, upcoming
from core.sheet import DamageType, Weapon
from tests.app.harness import RecordingDevice, User

TEXTS = ("", " ", "0", "+2", " 3 ", "−1", "99", "-99", "100", "1.5", "x" * 61, "a\tb", "Forza")
NAMES = ("Niccolò d’Amico", "{name} {0} %s", "<b>&amp;", "🧟‍♂️", "Иван", "x" * 60, "forza")
ROLLS = {
    Need.ATTACK: [rank - 1 for rank in (Rank.ASSO, Rank.JACK, Rank.JACK, Rank.RE, Rank.RE)],
    Need.FUMBLE: [rank - 1 for rank in (Rank.TWO, Rank.SEVEN, Rank.DONNA, Rank.DONNA)],
    Need.MAJOR: [Major.MATTO.value, Major.STELLE.value],
}
PASSING = (Screen.CONFLICT, Screen.RECEIVED, Screen.RESTORE)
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
    nameless: set = field(default_factory=set)


def _kind(action):
    """What a button does, whoever it does it to."""
    action = action.action if isinstance(action, Once) else action
    if not isinstance(action, Do):
        return type(action).__name__
    screens = (value for value in action.arguments if isinstance(value, Screen))
    return next(screens, action.function.__qualname__)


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
            user.act(lambda n=name, v=value: user.app.tap(do(App.prefer, n, v)))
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
        self.user.act(lambda: self.user.app.tap(do(App.play, *edits)))

    def wander(self, steps):
        for step in range(steps):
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
        screen, open_ = user.screen, user.app.place.screen
        drawing = [b for b in screen.buttons if isinstance(b.action, Once) and b.enabled]
        if playing and open_ and open_ != Screen.VICTIM:
            self.trail.append("back")
            user.back()
        elif playing and drawing and not open_:
            main = [b for b in drawing if _kind(b.action) not in ("Advance", "NewRound")]
            self.press(self.least_tried(main or drawing))
        elif open_ == Screen.BACKUP and rng.random() < 0.6:
            self.trail.append("pick a file")
            user.pick_file(rng.choice([self.old_backup, self._backup(), b"{}"]))
        elif screen.fields and rng.random() < 0.3:
            found, text = rng.choice(screen.fields), rng.choice(TEXTS + NAMES)
            self.trail.append(f"type {text!r} in {found.name}")
            user.fill(found, text)
        else:
            self.press(self.least_tried([b for b in screen.buttons if b.enabled]))

    def least_tried(self, buttons):
        app, tried = self.user.app, self.findings.tried
        where = app.place.screen or (app.game.spot.role, self.need())
        kinds = {}
        for button in buttons:
            kinds.setdefault((where, _kind(button.action)), []).append(button)
        self.findings.untried |= {kind for kind in kinds if not tried[kind]}
        unexplored = {place for place, _does in self.findings.untried}
        unseen = set(Screen) - self.findings.screens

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
        self.user.press(button)

    def _something_to_scan(self):
        sheets = self.user.app.game.characters()
        if not sheets or self.rng.random() < 0.2:
            return self.rng.choice([[], [None], ["https://example.org"]])
        sheet = replace(self.rng.choice(sheets), karma=self.rng.randint(4, 6))
        carried = exchange.Carried(sheet, (self.rng.randbytes(3).hex(),))
        return [codes.encode(codes.Parcel((carried,)))]

    def _backup(self):
        game = self.user.app.game
        return backup.write(game.records, game.spot).encode()

    def need(self):
        fight = self.user.fight
        return moment(upcoming(fight)).need if fight.combatants else None

    def insist(self, condition, fault):
        assert condition, f"{fault}\nat {self.user.size}, after: {self.trail[-12:]}"

    def look(self):
        app, screen, findings = self.user.app, self.user.screen, self.findings
        self.insist(not app.trouble, app.trouble)
        self.insist(not app.game.records.found_damage, "the app refuses a record that it wrote")
        kinds = {_kind(button.action) for button in screen.buttons if button.enabled}
        if app.place.screen:
            self.insist("App.close" in kinds, "a sheet that cannot be closed")
            findings.screens.add(app.place.screen)
        elif app.game.spot.role:
            self.insist(Screen.MENU in kinds, "no way to the menu")
            hidden = app.game.spot.role is Role.CARTOMANTE and app.place.pick("tab")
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
        findings.nameless |= {app.place.screen for it in named if not _speakable(it.name)}

    def _look_at_the_fight(self):
        self.findings.needs.add(self.need())
        onward = (b for b in self.user.screen.buttons if b.enabled and isinstance(b.action, Once))
        self.insist(any(onward), f"no way on from {self.need()}")

    def relaunch(self):
        user = self.user
        app = user.app
        passing = app.place.screen in PASSING
        app.toast = app.problem = app.pasted = ""
        app.typed = {}
        user.act(app.render)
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
            shelf = shelves.holding(key)
            soundness.read(shelf, key.removeprefix(shelf.prefix), text)
        plan = backup.read(self._backup(), self.user.app.game.records)
        self.insist(not plan.added and not plan.changed, "a fresh backup differs from its source")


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
