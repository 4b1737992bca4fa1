"""The controls for whatever the fight is waiting for, the same on a phone and at the table."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from app.flet_internals.controls import Control
from app.i18n import _
from app.model import routes
from app.screens.fight import cards
from app.screens.fight import dock_rows as rows
from app.screens.link.victims import victims
from app.session.actions import all_of, opens, prefers
from app.session.context import Context
from app.text import labels, narration
from app.ui import kit, styles
from app.ui.actions import Action
from app.ui.glyphs import Icon
from app.ui.look import GAP, MAIN_TARGET, TARGET
from core import commands as c
from core.cards import Major
from core.damage import assess
from core.fight import Attack, Combatant, Fight, Habit, Need, Side
from core.odds import chance
from core.order import Moment, action_modifier, deed_for, is_repeated, skipped
from core.outcomes import Purpose
from core.sheet import Part
from core.targets import next_check, target_terms
from core.terms import ACTIONS_TERM, total

_SHORT = 700
"""Under this height, an enemy's attack is not also offered with no card."""


@dataclass(slots=True)
class Dock:
    context: Context
    fight: Fight
    now: Moment
    width: float
    rows: list[Control] = field(default_factory=list)
    rows_height: float = 0
    main: Control | None = None
    """At the bottom, under the thumb. It never scrolls out of sight."""
    main_height: float = MAIN_TARGET

    @property
    def height(self) -> float:
        return self.rows_height + self.main_height + GAP

    @property
    def padded(self) -> bool:
        return self.main_height == cards.MAJOR_PAD_HEIGHT

    def add(self, control: Control, height: float = TARGET) -> None:
        self.rows.append(control)
        self.rows_height += height + GAP

    @property
    def player(self) -> Combatant | None:
        """Whose card comes next, if that is a player across the table."""
        who = self.now.victim if self.now.need is Need.DODGE else self.now.who
        return who if who and who.side is Side.PARTY and self.context.at_the_table else None

    @property
    def real(self) -> bool:
        return self.context.real_cards or bool(self.player and self.player.habit is Habit.REAL)

    def real_cards_key(self) -> cards.Key:
        """A player's cards are a matter of that player, and any others of this device."""
        player, action = self.player, prefers("real_cards", not self.real)
        if player:
            habit = c.SetHabit(player.id, Habit.DRAWN if self.real else Habit.REAL)
            action = all_of(habit, action) if self.real else all_of(habit)
        return cards.Key(Icon.HAND, _("Vere"), action, self.real, _("Carte vere"))

    def ask(self, label: str, detail: str, action: Action) -> None:
        real = rows.real_cards(self.real_cards_key())
        self.main = kit.row([real, rows.main_button(label, detail, action), rows.advance()])

    def ask_minor(self, label: str, detail: str) -> None:
        if self.real:
            self.main = cards.rank_pad(c.EnterMinor, (self.real_cards_key(),))
            self.main_height = cards.RANK_PAD_HEIGHT
        else:
            self.ask(label, detail, c.Draw())

    def ask_major(
        self, command: Callable[[Major], Action], *spare: cards.Key, taken: tuple[Major, ...] = ()
    ) -> None:
        onward = cards.Key(Icon.NEXT, _("Avanti"), c.Advance())
        self.main = cards.major_pad(command, taken=taken, spare=(*spare, onward))
        self.main_height = cards.MAJOR_PAD_HEIGHT

    def offer(self, *options: tuple[str, str, Action]) -> None:
        self.main = kit.row(rows.main_button(*option, len(options) == 1) for option in options)

    def victim_button(self) -> Control:
        if self.fight.solo and not self.now.victim:
            prey = self.fight.prey
            return rows.victim(labels.kind(prey) if prey else _("Tipo di Morto"), routes.Prey())
        victim = self.now.victim
        return rows.victim(victim.name if victim else _("Nessuna vittima"), routes.Victim())


def build(context: Context, fight: Fight, now: Moment, width: float) -> Dock:
    dock = Dock(context, fight, now, width)
    front = fight.front
    if isinstance(front, Attack):
        _attack(dock, front)
    elif now.need is Need.CHECK:
        _check(dock)
    elif now.who:
        _action(dock, now.who)
    else:
        _round_over(dock)
    return dock


def _sum(dock: Dock, *, with_odds: bool) -> str:
    """Shows the sum of the test at hand, and gives its target and chance in words."""
    fight = dock.fight
    found = next_check(fight, dock.now)
    if found is None:
        return ""
    who, check = found
    terms = target_terms(fight, who, check)
    modifier, waived = action_modifier(who.actions), ACTIONS_TERM in check.waived
    if modifier and (waived or check.purpose is not Purpose.ATTACK):
        dock.add(rows.waiver(modifier, waived, c.Waive(not waived)))
    odds = rows.odds_line(
        total(terms), chance(total(terms), fight.decks, dock.context.rules.custom)
    )
    # With no draw button to carry them, the odds and the way on stand beside the sum.
    width = dock.width - rows.SUM_INSET - (rows.SIDE_KEY + GAP if with_odds and dock.real else 0)
    lines = (narration.target_sum(terms), odds if with_odds else "")
    height = max(
        TARGET, 4 + sum(kit.text_height(line, styles.NOTE, width) for line in lines if line)
    )
    dock.add(rows.target_sum(*lines, height, with_odds and dock.real), height)
    return odds


def _minor(dock: Dock, label: str) -> None:
    dock.ask_minor(label, _sum(dock, with_odds=dock.real))


def _declare(dock: Dock, passed: str, failed: str) -> None:
    options = ((passed, c.Declare(True), None), (failed, c.Declare(False), None))
    dock.add(rows.buttons(*options))


def action_count(who: Combatant) -> str:
    text = _("azione {number} di {count}") if who.actions > 1 else ""
    return text.format(number=who.done + 1, count=who.actions)


def _action(dock: Dock, who: Combatant) -> None:
    fight, need = dock.fight, dock.now.need
    personal = fight.solo or dock.context.seat is not None
    if not personal:
        dock.add(rows.question(who.name, action_count(who)))
    if who.effects:
        dock.add(rows.effects(who.id, who.effects, fight.round))
    if is_repeated(who, who.done, deed_for(need, who)):
        dock.add(rows.warning(_("Terza azione uguale nel round: decide il Cartomante.")))
    dock.add(weapon_row(who))
    if personal:
        dock.add(rows.actions(who.id, who.actions, who.done))
    if need is Need.ATTACK:
        difficulty = rows.difficulty(who.intent.difficulty, c.SetDifficulty, who.id)
        dock.add(kit.row([difficulty, dock.victim_button()]))
        if dock.player and dock.player.habit is Habit.CALLED:
            _called_attack(dock, who)
        else:
            if dock.context.at_the_table and (dock.player or dock.context.size.height >= _SHORT):
                _declare(dock, _("Ha colpito"), _("Ha mancato"))
            _minor(dock, _("Pesca"))
    elif need is Need.UNSTICK:
        _declare(dock, _("Prova superata"), _("Prova fallita"))
        _minor(dock, _("Pesca per liberarla"))
    elif need is Need.PICK_UP:
        dock.ask(_("Raccogli l’arma"), _("costa un’azione"), c.PickUp())
    else:
        dock.offer((_("Avanti"), _why_no_test(who, fight.round), c.Advance()))


def _called_hit(card: Major) -> Action:
    return all_of(c.Declare(True), c.EnterMajor(card))


def _called_attack(dock: Dock, who: Combatant) -> None:
    """The player has drawn elsewhere. Once a victim is pointed at, all it takes is the Major."""
    if who.intent.aim and dock.now.victim:
        hit = cards.Key(Icon.HIT, _("Colpito"), c.Declare(True), spoken=_("Ha colpito"))
        miss = cards.Key(Icon.MISS, _("Mancato"), c.Declare(False), spoken=_("Ha mancato"))
        dock.ask_major(_called_hit, hit, miss)
        return
    draw = _("Pesca per {name}").format(name=who.name)
    dock.add(rows.other_ways(c.SetHabit(who.id, Habit.REAL), draw))
    target = _sum(dock, with_odds=False)
    miss_button = kit.button(_("Ha mancato"), c.Declare(False), width=100, height=MAIN_TARGET)
    dock.main = kit.row(
        [rows.main_button(_("Ha colpito"), target, c.Declare(True)), miss_button, rows.advance()]
    )


def weapon_row(who: Combatant) -> Control:
    arms = who.sheet.arms
    unusable = tuple(who.disarmed(weapon) is not None for weapon in arms)
    shots = tuple(map(who.sheet.shots_left, arms))
    return rows.weapons(who.id, arms, who.weapon.id, unusable, shots)


def _why_no_test(who: Combatant, round_number: int) -> str:
    effect = who.disarmed(who.weapon)
    return labels.effect(effect, round_number) if effect else labels.deed(who.deed(who.done).kind)


def _round_over(dock: Dock) -> None:
    fight = dock.fight
    if fight.solo:
        (owner,) = fight.combatants
        reason = skipped(owner, fight.round)
        modifier = action_modifier(owner.actions)
        lingering = _("Fino al nuovo round, {modifier} a ogni prova.") if modifier else ""
        title = labels.state(reason) if reason else _("Round concluso")
        dock.add(rows.question(title, lingering.format(modifier=labels.signed(modifier))))
        if owner.effects:
            dock.add(rows.effects(owner.id, owner.effects, fight.round))
        if reason:
            dock.add(rows.buttons((_("Ferite e stato"), opens(routes.Combatant(owner.id)), None)))
        else:
            dock.add(weapon_row(owner))
            dock.add(rows.actions(owner.id, None, 0))
    else:
        dock.add(
            rows.question(
                _("Round concluso"), _("Le azioni che dichiari ora valgono per il prossimo.")
            )
        )
    dock.offer((_("Nuovo round"), "", c.NewRound()))


def _check(dock: Dock) -> None:
    found = next_check(dock.fight, dock.now)
    if found:
        who, check = found
        dock.add(
            rows.question(
                narration.purpose(check.purpose),
                narration.joined(who.name, labels.pv(who.sheet.pv) if who.sheet.has_pv else ""),
            )
        )
        _declare(dock, _("Prova superata"), _("Prova fallita"))
    _minor(dock, _("Pesca"))


def _attack(dock: Dock, attack: Attack) -> None:
    now, solo = dock.now, dock.fight.solo
    who = narration.joined(now.who.name, labels.weapon(attack.blow.weapon.name)) if now.who else ""
    match attack.need:
        case Need.FUMBLE:
            dock.add(rows.question(_("Che cosa va storto?"), who))
            dock.ask_minor(_("Pesca"), _("il colpo maldestro"))
        case Need.DODGE:
            dock.add(rows.question(_("Il compagno schiva?"), _("Prova su Riflessi −2")))
            if solo:
                dock.offer(
                    (_("Schiva"), "", c.Declare(True)), (_("Non schiva"), "", c.Declare(False))
                )
            elif now.victim:
                dock.add(kit.row([dock.victim_button()]))
                _declare(dock, _("Schiva"), _("Non schiva"))
                _minor(dock, _("Pesca"))
            else:
                dock.ask(_("Scegli il compagno"), "", opens(routes.Victim()))
        case Need.ASSO | Need.MAJOR:
            _major(dock, attack, who)
        case Need.KEEP:
            dock.add(rows.question(_("Quale carta tieni?"), who))
            dock.offer(*(_keep(dock, attack, card) for card in attack.offered))
        case Need.PART:
            dock.add(rows.question(_("Il Matto: dove colpisci?"), who))
            body = dock.fight.victim_kind(now.victim)
            parts = [(labels.part(p, body), c.ChoosePart(p), None) for p in Part]
            for start in range(0, len(parts) - 2, 2):
                dock.add(rows.buttons(*parts[start : start + 2]))
            dock.main = kit.row(
                kit.button(label, action, height=MAIN_TARGET) for label, action, _on in parts[-2:]
            )
        case Need.BASE:
            dock.add(rows.question(_("Il Matto: quanto danno?"), _("I bonus si sommano dopo.")))
            most = dock.context.rules.table.base(Major.MATTO, attack.blow.weapon.damage_type)
            keys = [
                kit.button(
                    str(n),
                    c.ChooseBase(n),
                    kit.Tone.PRIMARY,
                    style=styles.HEADING,
                    height=MAIN_TARGET,
                    spoken=_("Danno base {base}").format(base=n),
                )
                for n in range(most + 1)
            ]
            dock.main = kit.grid(keys, min(7, len(keys)), spacing=1)
        case Need.BEHIND:
            dock.add(
                rows.question(
                    _("Il colpo arriva da dietro?"), _("Da dietro, le Stelle paralizzano.")
                )
            )
            dock.offer(
                (_("Da dietro"), "", c.ChooseBehind(True)),
                (_("Di fronte"), "", c.ChooseBehind(False)),
            )


def _keep(dock: Dock, attack: Attack, card: Major) -> tuple[str, str, Action]:
    kind = dock.fight.victim_kind(dock.now.victim)
    damage = assess(replace(attack.blow, major=card), kind, dock.context.rules.table)
    detail = _("{place}: fino a {amount}") if card is Major.MATTO else _("{place}: {amount}")
    place = labels.part(damage.part, kind) if damage.part else _("A scelta")
    return labels.major(card), detail.format(place=place, amount=damage.amount), c.EnterMajor(card)


def _major(dock: Dock, attack: Attack, who: str) -> None:
    asso = attack.need is Need.ASSO
    aimless = not dock.now.victim and not dock.fight.solo
    padded = not (asso or aimless) and (dock.real or attack.called)
    if asso:
        dock.add(rows.question(_("Asso: scegli prima di pescare"), who))
    elif padded and attack.majors == 2:
        which = _("Asso: la seconda carta") if attack.offered else _("Asso: la prima carta")
        dock.add(rows.question(which, _("Poi scegli quale tenere.")))
    elif not padded:
        dock.add(rows.question(_("Dove colpisce?"), who))
    beside = None
    if attack.called:
        bonus = attack.blow.asso
        beside = kit.button(
            _("Asso: +1 danno"), c.ChooseAsso(not bonus, draw=False), selected=bonus
        )
    elif not asso:
        beside = kit.button(_("Scegli la locazione"), opens(routes.Location()))
    stray = attack.stray and dock.fight.solo
    dock.add(kit.row([None if stray else dock.victim_button(), beside]))
    if dock.context.seat and not attack.stray:
        dock.add(*victims(dock.fight, dock.now.victim, one_row=padded))
    if padded:
        by_the_app = cards.Key(Icon.CARDS, _("Pesca"), c.Draw(), spoken=_("Fai pescare l’app"))
        spare = dock.real_cards_key() if dock.real else by_the_app
        dock.ask_major(c.EnterMajor, spare, taken=attack.offered)
    elif aimless:
        dock.ask(_("Scegli la vittima"), "", opens(routes.Victim()))
    elif asso:
        draw = not dock.real
        dock.offer(
            (
                _("Pesca due carte") if draw else _("Due carte"),
                _("e tieni la migliore"),
                c.ChooseAsso(False, draw),
            ),
            (
                _("Pesca una carta") if draw else _("Una carta"),
                _("con +1 al danno"),
                c.ChooseAsso(True, draw),
            ),
        )
    else:
        dock.ask(_("Pesca il danno"), "", c.Draw())
