"""The controls for whatever the fight is waiting for, the same on a phone and at the table."""

from dataclasses import dataclass, field, replace

from app import story, words
from app.flet_internals.controls import Control
from app.i18n import _
from app.places import Screen
from app.screens import dock_rows as rows
from app.screens import stage
from app.screens.sheet import opens
from app.session import App, Size
from app.ui import cards, kit
from app.ui.actions import Action, Once
from app.ui.look import GAP, MAIN_TARGET, TARGET
from core import commands as c
from core.cards import Major
from core.damage import assess
from core.fight import Attack, Combatant, Fight, Need
from core.odds import chance
from core.order import Moment, action_modifier, deed_for, is_repeated, moment, skipped, upcoming
from core.outcomes import Purpose
from core.sheet import Part
from core.targets import next_check, target_terms
from core.terms import total


@dataclass(slots=True)
class Dock:
    app: App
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
        return self.app.game.preferences.real_cards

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
            return rows.victim(words.kind(prey) if prey else _("Tipo di Morto"), Screen.PREY)
        victim = self.now.victim
        return rows.victim(victim.name if victim else _("Nessuna vittima"), Screen.VICTIM)


def build(app: App, fight: Fight, now: Moment, width: float) -> Dock:
    dock = Dock(app, fight, now, width)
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
        dock.add(rows.waiver(modifier, fight.waived))
    needed = kit.text_height(story.target_sum(terms), rows.SUM_SIZE, dock.width - rows.SUM_INSET)
    height = max(TARGET, needed + 4)
    dock.add(rows.target_sum(terms, height), height)
    _rank_pad(dock)
    odds = chance(total(terms), fight.decks, dock.app.game.rules.custom)
    dock.ask(label, rows.odds_line(total(terms), odds), c.Draw())


def _rank_pad(dock: Dock) -> None:
    if dock.real:
        dock.pad = cards.rank_pad(c.EnterMinor)
        dock.height += cards.RANK_PAD_HEIGHT + GAP


def _declare(dock: Dock, passed: str, failed: str) -> None:
    options = ((passed, Once(c.Declare(True)), None), (failed, Once(c.Declare(False)), None))
    dock.add(rows.buttons(*options))


def action_count(who: Combatant) -> str:
    return _("azione {number} di {count}").format(number=who.done + 1, count=who.actions)


def _action(dock: Dock, who: Combatant) -> None:
    fight, need = dock.fight, dock.now.need
    if not fight.solo:
        dock.add(rows.question(who.name, action_count(who)))
    else:
        _lingering(dock, who)
    if who.effects:
        dock.add(rows.effects(who.id, who.effects, fight.round))
    if is_repeated(who, who.done, deed_for(need, who)):
        dock.add(rows.warning(_("Terza azione uguale nel round: decide il Cartomante.")))
    arms = who.sheet.arms
    unusable = tuple(who.disarmed(weapon) is not None for weapon in arms)
    dock.add(rows.weapons(tuple(w.name for w in arms), arms.index(who.weapon), unusable))
    if fight.solo:
        dock.add(rows.actions(who.id, who.actions, who.done))
    if need is Need.ATTACK:
        dock.add(kit.row([rows.difficulty(fight.difficulty), dock.victim_button()]))
        if not fight.solo:
            _declare(dock, _("Ha colpito"), _("Ha mancato"))
        _minor(dock, _("Pesca"))
    elif need is Need.UNSTICK:
        _declare(dock, _("Prova superata"), _("Prova fallita"))
        _minor(dock, _("Pesca per liberarla"))
    elif need is Need.PICK_UP:
        dock.ask(_("Raccogli l’arma"), _("costa un’azione"), c.PickUp())
    else:
        dock.offer((_("Avanti"), _why_no_test(who, fight.round), c.Advance()))


def _lingering(dock: Dock, who: Combatant) -> None:
    """Until the next attack, other tests still belong to the round just played: say so."""
    played = dock.app.game.fight
    modifier = action_modifier(played.combatants[0].actions)
    if modifier and played.round != dock.fight.round:
        label = _("Chiudi il round {number}: le altre prove sono ancora a {modifier}")
        label = label.format(number=played.round, modifier=words.signed(modifier))
        dock.add(rows.buttons((label, c.SetActions(who.id, who.actions), None)))


def _why_no_test(who: Combatant, round_number: int) -> str:
    effect = who.disarmed(who.weapon)
    return words.effect(effect, round_number) if effect else words.deed(who.deed(who.done).kind)


def _round_over(dock: Dock) -> None:
    fight = dock.fight
    if fight.solo:
        (owner,) = fight.combatants
        reason = skipped(owner, fight.round)
        dock.add(rows.question(words.state(reason) if reason else _("Round concluso")))
        if owner.effects:
            dock.add(rows.effects(owner.id, owner.effects, fight.round))
        dock.add(rows.buttons((_("Ferite e stato"), opens(Screen.COMBATANT, owner.id), None)))
    else:
        dock.add(rows.question(_("Round concluso"), _("Tutti tornano a una sola azione.")))
    dock.offer((_("Nuovo round"), "", c.NewRound()))


def _check(dock: Dock) -> None:
    found = next_check(dock.fight, dock.now)
    if found:
        who, check = found
        dock.add(
            rows.question(
                story.purpose(check.purpose),
                story.joined(who.name, words.pv(who.sheet.pv) if who.sheet.has_pv else ""),
            )
        )
        _declare(dock, _("Prova superata"), _("Prova fallita"))
    _minor(dock, _("Pesca"))


def _attack(dock: Dock, attack: Attack) -> None:
    now, solo = dock.now, dock.fight.solo
    who = story.joined(now.who.name, words.weapon(attack.blow.weapon.name)) if now.who else ""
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
                dock.ask(_("Scegli il compagno"), "", opens(Screen.VICTIM))
        case Need.ASSO | Need.MAJOR:
            _major(dock, attack, who)
        case Need.KEEP:
            dock.add(rows.question(_("Quale carta tieni?"), who))
            dock.offer(*(_keep(dock, attack, card) for card in attack.offered))
        case Need.PART:
            dock.add(rows.question(_("Il Matto: dove colpisci?"), who))
            body = now.victim.sheet.kind if now.victim else None
            parts = [(words.part(p, body), Once(c.ChoosePart(p)), None) for p in Part]
            for start in range(0, len(parts) - 2, 2):
                dock.add(rows.buttons(*parts[start : start + 2]))
            dock.main = [
                kit.button(label, action, height=MAIN_TARGET) for label, action, _on in parts[-2:]
            ]
        case Need.BASE:
            dock.add(rows.question(_("Il Matto: quanto danno?"), _("I bonus si sommano dopo.")))
            most = dock.app.game.rules.table.base(Major.MATTO, attack.blow.weapon.damage_type)
            keys = [
                kit.button(
                    str(n),
                    Once(c.ChooseBase(n)),
                    kit.Tone.PRIMARY,
                    size=22,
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
    victim = dock.now.victim
    kind = victim.sheet.kind if victim else dock.fight.prey
    damage = assess(replace(attack.blow, major=card), kind, dock.app.game.rules.table)
    detail = _("{place}: fino a {amount}") if card is Major.MATTO else _("{place}: {amount}")
    place = words.part(damage.part, kind) if damage.part else _("A scelta")
    return words.major(card), detail.format(place=place, amount=damage.amount), c.EnterMajor(card)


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
        beside = kit.button(_("Scegli la locazione"), opens(Screen.LOCATION))
    stray = attack.stray and dock.fight.solo
    dock.add(kit.row([None if stray else dock.victim_button(), beside]))
    if padded:
        dock.add(cards.major_pad(c.EnterMajor), cards.MAJOR_PAD_HEIGHT)
    if not dock.now.victim and not dock.fight.solo:
        dock.ask(_("Scegli la vittima"), "", opens(Screen.VICTIM))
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


def stacked(app: App, fight: Fight, now: Moment, size: Size) -> Control:
    """The card over the controls, with the draw button at the bottom."""
    dock = build(app, fight, now, size.width)
    left = size.height - dock.height - MAIN_TARGET - GAP
    picking = (
        dock.height > cards.MAJOR_PAD_HEIGHT
        and left < stage.LEAST_HEIGHT
        and now.need is Need.MAJOR
    )
    card = stage.stage(fight.shown, Size(size.width, max(left, stage.LEAST_HEIGHT)), app.flip)
    return _with_main(dock, [None if picking else card, *dock.rows])


def width_beside(width: float) -> float:
    return min(400, max(344, width * 0.45))


def side_by_side(
    app: App, fight: Fight, now: Moment, size: Size, left: Control | None = None
) -> Control:
    """The card (or `left` in its place) beside the controls."""
    width = width_beside(size.width)
    dock = build(app, fight, now, width)
    card_size = Size(size.width - width - GAP, size.height)
    card = left or stage.stage(fight.shown, card_size, app.flip)
    spare = size.height - dock.height - MAIN_TARGET - GAP
    controls = _with_main(dock, [kit.space(spare) if spare > 0 else None, *dock.rows])
    return kit.row([kit.sized(card, *card_size), kit.sized(controls, width, size.height)])


def _with_main(dock: Dock, above: list[Control | None]) -> Control:
    return kit.column([kit.scrolling(above), dock.pad, kit.row(dock.main)], expand=1)


def at_hand(fight: Fight) -> tuple[Fight, Moment]:
    shown = upcoming(fight)
    return shown, moment(shown)
