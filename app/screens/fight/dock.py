"""The controls for whatever the fight is waiting for, the same on a phone and at the table."""

from dataclasses import dataclass, field, replace

from app.flet_internals.controls import Control
from app.i18n import _
from app.model import routes
from app.screens.fight import cards, stage
from app.screens.fight import dock_rows as rows
from app.screens.link.victims import victims
from app.session.actions import opens
from app.session.context import Context
from app.text import labels, narration
from app.ui import kit, styles
from app.ui.actions import Action
from app.ui.look import GAP, MAIN_TARGET, TARGET, Size
from core import commands as c
from core.cards import Major
from core.damage import assess
from core.fight import Attack, Combatant, Fight, Need
from core.odds import chance
from core.order import Moment, action_modifier, deed_for, is_repeated, skipped
from core.outcomes import Purpose
from core.sheet import Part
from core.targets import next_check, target_terms
from core.terms import total


@dataclass(slots=True)
class Dock:
    context: Context
    fight: Fight
    now: Moment
    width: float
    rows: list[Control] = field(default_factory=list)
    height: float = 0
    pad: Control | None = None
    """The keys for a real Minor, which never scroll out of sight."""
    main: list[Control] = field(default_factory=list)
    """The bottom row, under the thumb."""

    def add(self, control: Control, height: float = TARGET) -> None:
        self.rows.append(control)
        self.height += height + GAP

    @property
    def real(self) -> bool:
        return self.context.real_cards

    def ask(self, label: str, detail: str, action: Action) -> None:
        self.main = [
            rows.real_cards(self.real),
            rows.main_button(label, detail, action),
            rows.advance(),
        ]

    def offer(self, *options: tuple[str, str, Action]) -> None:
        self.main = [rows.main_button(*option, len(options) == 1) for option in options]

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


def _minor(dock: Dock, label: str) -> None:
    """The sum, the chance and the draw of the test at hand."""
    fight = dock.fight
    found = next_check(fight, dock.now)
    if found is None:
        dock.offer((_("Avanti"), "", c.Advance()))
        return
    who, check = found
    terms = target_terms(fight, who, check)
    modifier = action_modifier(who.actions)
    if modifier and check.purpose is not Purpose.ATTACK:
        dock.add(rows.waiver(modifier, check.waived, c.Waive(not check.waived)))
    needed = kit.text_height(narration.target_sum(terms), styles.NOTE, dock.width - rows.SUM_INSET)
    height = max(TARGET, needed + 4)
    dock.add(rows.target_sum(terms, height), height)
    _rank_pad(dock)
    odds = chance(total(terms), fight.decks, dock.context.rules.custom)
    dock.ask(label, rows.odds_line(total(terms), odds), c.Draw())


def _rank_pad(dock: Dock) -> None:
    if dock.real:
        dock.pad = cards.rank_pad(c.EnterMinor)
        dock.height += cards.RANK_PAD_HEIGHT + GAP


def _declare(dock: Dock, passed: str, failed: str) -> None:
    options = ((passed, c.Declare(True), None), (failed, c.Declare(False), None))
    dock.add(rows.buttons(*options))


def action_count(who: Combatant) -> str:
    return _("azione {number} di {count}").format(number=who.done + 1, count=who.actions)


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
        if not personal:
            _declare(dock, _("Ha colpito"), _("Ha mancato"))
        _minor(dock, _("Pesca"))
    elif need is Need.UNSTICK:
        _declare(dock, _("Prova superata"), _("Prova fallita"))
        _minor(dock, _("Pesca per liberarla"))
    elif need is Need.PICK_UP:
        dock.ask(_("Raccogli l’arma"), _("costa un’azione"), c.PickUp())
    else:
        dock.offer((_("Avanti"), _why_no_test(who, fight.round), c.Advance()))


def weapon_row(who: Combatant) -> Control:
    arms = who.sheet.arms
    unusable = tuple(who.disarmed(weapon) is not None for weapon in arms)
    return rows.weapons(who.id, arms, who.weapon.id, unusable)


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
        dock.add(rows.question(_("Round concluso"), _("Tutti tornano a una sola azione.")))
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
            _rank_pad(dock)
            dock.ask(_("Pesca"), _("il colpo maldestro"), c.Draw())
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
            dock.main = [
                kit.button(label, action, height=MAIN_TARGET) for label, action, _on in parts[-2:]
            ]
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
            keypad = kit.grid(keys, min(7, len(keys)), spacing=1)
            keypad.expand = 1
            dock.main = [keypad]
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
    padded = not asso and (dock.real or attack.called)
    if asso or not padded or not dock.fight.solo:
        dock.add(
            rows.question(_("Asso: scegli prima di pescare") if asso else _("Dove colpisce?"), who)
        )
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
        dock.add(cards.major_pad(c.EnterMajor), cards.MAJOR_PAD_HEIGHT)
    if not dock.now.victim and not dock.fight.solo:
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


def stacked(context: Context, fight: Fight, now: Moment, size: Size) -> Control:
    """The card over the controls, with the draw button at the bottom."""
    dock = build(context, fight, now, size.width)
    left = size.height - dock.height - MAIN_TARGET - GAP
    picking = (
        dock.height > cards.MAJOR_PAD_HEIGHT
        and left < stage.LEAST_HEIGHT
        and now.need is Need.MAJOR
    )
    card = stage.stage(
        fight.last_results, Size(size.width, max(left, stage.LEAST_HEIGHT)), context.flip
    )
    return _with_main(dock, [None if picking else card, *dock.rows])


def width_beside(width: float) -> float:
    return min(400, max(344, width * 0.45))


def side_by_side(
    context: Context, fight: Fight, now: Moment, size: Size, left: Control | None = None
) -> Control:
    """The card (or `left` in its place) beside the controls."""
    width = width_beside(size.width)
    dock = build(context, fight, now, width)
    card_size = Size(size.width - width - GAP, size.height)
    card = left or stage.stage(fight.last_results, card_size, context.flip)
    spare = size.height - dock.height - MAIN_TARGET - GAP
    controls = _with_main(dock, [kit.space(spare) if spare > 0 else None, *dock.rows])
    return kit.row([kit.sized(card, *card_size), kit.sized(controls, width, size.height)])


def _with_main(dock: Dock, above: list[Control | None]) -> Control:
    return kit.column([kit.scrolling(above), dock.pad, kit.row(dock.main)], expand=1)
