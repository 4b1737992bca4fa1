"""Random fights, watched by a referee who keeps separate books from the events."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from core import commands as c
from core import events as ev
from core.cards import MAJORS, MINORS, Major
from core.decks import LAST_MINOR, Custom, Luck, Rolls
from core.effects import EffectKind
from core.fight import Check, Combatant, Fight, HouseRules, Need
from core.order import moment
from core.outcomes import Purpose
from core.play import RefusedError, apply
from core.sheet import Part, State
from tests.core.playing import kinds_of_command, random_command, random_sheet
from tests.core.positions import Game, MemoryPast, no_chance, step

SEEDS = st.integers(0, 2**32)


def opening(rng, solo):
    sheets = [random_sheet(rng, f"hero{n}") for n in range(1 if solo else 4)]
    return Fight("fight", solo=solo, combatants=tuple(map(Combatant, sheets)))


def is_action(event):
    if isinstance(event, ev.Tested):
        return event.purpose in (Purpose.ATTACK, Purpose.UNSTICK)
    if isinstance(event, ev.Skipped):
        return event.what is ev.Omission.ACTION
    return isinstance(event, ev.Noted) and event.topic is ev.Topic.PICKED_UP


def is_out(who, round_number):
    lost = [e for e in who.effects if e.kind is EffectKind.ROUND_LOST]
    stunned = any(e.first <= round_number <= e.last for e in lost)
    return stunned or who.sheet.health.state is not State.ACTIVE


class RandomFight(RuleBasedStateMachine):
    @initialize(
        seed=SEEDS, solo=st.sampled_from([False, False, True]), custom=st.sampled_from(Custom)
    )
    def begin(self, seed, solo, custom):
        self.rng = random.Random(seed)
        self.fight = opening(self.rng, solo)
        self.rules = HouseRules(custom)
        self.log = []
        self.past = MemoryPast(self.log)
        self.round = 1
        self.acted = Counter()
        self.lost = Counter()
        self.wounds = {}

    @rule(seed=SEEDS)
    def play_on(self, seed):
        self.rng.seed(seed + self.rng.getrandbits(32))
        for _ in range(12):
            with suppress(RefusedError):
                self.play(random_command(self.fight, self.rng))

    @rule(seed=SEEDS)
    def tap_something_stale(self, seed):
        """Commands meant for another moment may be refused, and must break nothing."""
        rng = random.Random(seed)
        other = opening(rng, solo=False)
        for _ in range(6):
            command = random_command(other, rng)
            with suppress(RefusedError):
                other, _ = step(other, command, self.rules, Luck(rng.getrandbits))
            if not isinstance(command, c.Correct | c.HitAlso):
                with suppress(RefusedError):
                    self.play(command)

    @rule(index=st.integers(0, 99), amount=st.none() | st.integers(0, 15), move=st.booleans())
    def correct_an_old_wound(self, index, amount, move):
        if self.wounds and self.fight.combatants:
            wound = list(self.wounds.values())[index % len(self.wounds)]
            victim = self.rng.choice(self.fight.combatants).id if move else None
            with suppress(RefusedError):
                self.play(c.Correct(wound.serial, victim, part=Part.HEAD, amount=amount))

    @rule()
    def advance_makes_progress(self):
        def progress():
            return self.fight.round, self.acted.total(), -len(self.fight.pending)

        before = progress()
        self.play(c.Advance())
        assert progress() > before

    @rule(custom=st.sampled_from(Custom))
    def change_custom(self, custom):
        self.rules = replace(self.rules, custom=custom)

    def play(self, command):
        before, luck = self.fight, Luck(self.rng.getrandbits)
        self.fight, events = apply(before, command, self.rules, luck, self.past)
        self.log += events
        if luck.spent != Rolls():
            again = step(before, command, self.rules, Luck(no_chance, luck.spent))
            assert (again[0].decks, ev.face_up(again[1])) == (self.fight.decks, ev.face_up(events))
        if isinstance(command, c.Restart):
            self.round = 1
            self.acted.clear()
        if isinstance(command, c.Refresh):
            for who in command.who:
                del self.lost[who]
        self.watch_turns(before, command, events)
        self.watch_wounds(command, events)
        self.books_agree()

    def watch_turns(self, before, command, events):
        table = before
        for event in events:
            if isinstance(event, ev.Noted) and event.topic is ev.Topic.ROUND:
                # On a phone, the command that fells its owner also ends the round.
                fell = table.solo and any(
                    isinstance(e, ev.StateChanged | ev.EffectChanged | ev.Revised) for e in events
                )
                fewer = isinstance(command, c.SetActions) and command.actions == self.acted.total()
                assert isinstance(command, c.NewRound) or fell or fewer or not self.waiting(table)
                self.round += 1
                self.acted.clear()
            elif is_action(event):
                actor, waiting = moment(table).who, self.waiting(table)
                assert not table.pending
                assert actor.name == event.who
                assert actor.id in waiting
                assert actor.id == table.acting or waiting[actor.id] == max(waiting.values())
                self.acted[actor.id] += 1

    def waiting(self, fight):
        """Who still has an action, and at what Risoluzione."""
        return {
            who.id: who.sheet.risoluzione - 2 * self.acted[who.id]
            for who in fight.combatants
            if self.acted[who.id] < who.actions and not is_out(who, self.round)
        }

    def watch_wounds(self, command, events):
        for event in events:
            if isinstance(event, ev.Wounded):
                self.wounds.pop(event.corrects, None)
                self.wounds[event.serial] = event
            if isinstance(event, ev.Revised):
                # test_corrections.py checks these against a fight that needed no correction.
                for who in self.fight.combatants + self.fight.away:
                    if (who.name, who.sheet.health) == (event.who, event.after):
                        self.lost[who.id] = event.after.lost
                continue
            if isinstance(event, ev.Wounded) and event.corrects is None:
                who, change = event.victim_id, event.damage.amount
            elif isinstance(event, ev.Healed):
                who, change = command.who, -event.amount
            else:
                continue
            if who is not None:
                self.lost[who] += change
                sheet = self.fight.find(who).sheet
                assert event.pv == (sheet.max_pv - self.lost[who] if sheet.has_pv else None)
                if change > 0 and sheet.has_pv:
                    assert event.pv > -sheet.forza or sheet.health.state is State.DEAD

    def books_agree(self):
        fight = self.fight
        assert fight.round == self.round
        assert len({who.id for who in fight.combatants}) == len(fight.combatants)
        for who in fight.combatants:
            assert who.done == self.acted[who.id] <= who.actions
            assert who.sheet.health.lost == self.lost[who.id] >= 0
            assert all(e.last is None or e.last >= fight.round for e in who.effects)
            if not who.sheet.has_pv:
                assert who.sheet.health.state in (State.ACTIVE, State.DESTROYED)
        for check in (item for item in fight.pending if isinstance(item, Check)):
            sheet = fight.find(check.who).sheet
            if check.purpose is Purpose.FAINT:
                assert sheet.has_pv
                assert sheet.pv <= 0
                assert sheet.health.state is State.ACTIVE

    @invariant()
    def no_card_is_out_twice(self):
        minors, majors = self.fight.decks.minors_out, self.fight.decks.majors_out
        assert len(minors) == len(set(minors) & set(MINORS) - {LAST_MINOR})
        assert len(majors) == len(set(majors) & set(MAJORS) - {Major.MATTO})


TestRandomFight = RandomFight.TestCase
TestRandomFight.settings = settings(
    max_examples=200,
    stateful_step_count=60,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)


def test_random_play_reaches_every_command_and_every_question():
    rng, commands, needs = random.Random(0), set(), set()
    for number in range(60):
        game = Game()
        game.fight, game.rng = opening(rng, solo=number % 3 == 0), rng
        for _ in range(250):
            command = random_command(game.fight, rng)
            if not game.refusal(command):
                commands.add(type(command))
                needs.add(game.need)
    assert commands == kinds_of_command()
    assert needs == set(Need)
