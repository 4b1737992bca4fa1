"""Any other test, plain draws, and a card held up across the table."""

from app.flet_internals.controls import Box, Control
from app.i18n import _
from app.model import routes
from app.screens.fight import cards, dock_rows, stage
from app.screens.overlay import Overlay, builds, room
from app.session.actions import CLOSE, chooses, finishes
from app.session.context import Context
from app.text import labels
from app.ui import kit, styles
from app.ui.actions import Action
from app.ui.glyphs import CARD_RATIO
from app.ui.look import MAIN_TARGET, TARGET
from core import commands as c
from core.cards import MAJORS, MINORS
from core.decks import Custom, remaining
from core.events import Drew, Reason, face_up
from core.fight import Check, Combatant
from core.odds import chance
from core.order import action_modifier
from core.outcomes import Purpose
from core.targets import target_terms
from core.terms import ACTIONS_TERM, total


def _choose_difficulty(difficulty: int) -> Action:
    return chooses(difficulty=difficulty)


def odds_of(context: Context, who: Combatant, check: Check) -> str:
    target = total(target_terms(context.fight, who, check))
    return dock_rows.odds_line(target, chance(target, context.fight.decks, context.rules.custom))


def check_entry(context: Context, who: Combatant, check: Check, name: str) -> Control:
    """A tap takes the test."""
    draw = not context.real_cards
    start = c.StartCheck(
        who.id, check.characteristic, check.skill, draw, check.difficulty, check.waived
    )
    return kit.entry(name, odds_of(context, who, check), finishes(start))


@builds(routes.FreeTest)
def _test(context: Context, route: routes.FreeTest) -> Overlay | None:
    fight = context.fight
    who = fight.find(route.who)
    if who is None:
        return None
    skill, difficulty, waived = route.skill, route.difficulty, (ACTIONS_TERM,) * route.waived
    tests = [
        check_entry(
            context,
            who,
            Check(who.id, Purpose.FREE, trait.name, skill, difficulty, waived),
            labels.characteristic(trait.name),
        )
        for trait in who.sheet.characteristics
    ]
    skills = [
        (
            f"{t.name} {labels.signed(t.value)}",
            chooses(skill="" if t.name == skill else t.name),
            t.name == skill,
        )
        for t in who.sheet.skills
    ]
    body = [
        kit.note(_("Tocca una caratteristica per pescare.")),
        kit.grid(tests, 2),
        dock_rows.difficulty(difficulty, _choose_difficulty),
        dock_rows.waiver(
            action_modifier(who.actions), route.waived, chooses(waived=not route.waived)
        )
        if who.actions > 1
        else None,
        *((kit.heading(_("Con un’abilità")), kit.choices(skills, 2)) if skills else ()),
    ]
    return Overlay(
        _("Prova di {name}").format(name=who.name),
        body,
        rows=3.2 + (len(tests) + len(skills) + 2) * 0.56,
    )


@builds(routes.Decks)
def _decks(context: Context, route: routes.Decks) -> Overlay:
    fight, custom = context.fight, context.rules.custom
    last = fight.last_results[-1] if fight.last_results else None
    plain = isinstance(last, Drew) and last.reason is Reason.PLAIN
    card = face_up(fight.last_results)[0] if plain else None
    pad = route.pad
    height = max(
        stage.LEAST_HEIGHT,
        min(440, room(context.size).height - MAIN_TARGET - 3 * TARGET - (100 if pad else 0)),
    )
    minors = len(remaining(MINORS, fight.decks.minors_out, custom))
    majors = len(remaining(MAJORS, fight.decks.majors_out, custom))
    pads = ((routes.Deck.MINORS, _("Minore vero")), (routes.Deck.MAJORS, _("Maggiore vero")))
    body = [
        Box(content=stage.held(card, height, context.flip), alignment=kit.CENTRE),
        stage.announced(labels.card(card) if card is not None else _("Una carta, senza prova")),
        kit.row(
            [
                *(
                    kit.button(
                        label,
                        chooses(pad=None if pad == key else key),
                        selected=pad == key,
                        style=styles.NOTE,
                    )
                    for key, label in pads
                ),
                kit.button(_("Rimescola"), c.Reshuffle(), style=styles.NOTE)
                if custom is Custom.DISCARD
                else None,
            ]
        ),
        cards.rank_pad(c.PlainMinor)
        if pad is routes.Deck.MINORS
        else cards.major_pad(c.PlainMajor)
        if pad
        else None,
    ]
    footer = [
        dock_rows.main_button(
            _("Pesca"), _("un Minore, su {count}").format(count=minors), c.PlainMinor(), False
        ),
        dock_rows.main_button(
            _("Pesca"), _("un Maggiore, su {count}").format(count=majors), c.PlainMajor(), False
        ),
    ]
    return Overlay(_("Mazzi"), body, footer)


@builds(routes.Card)
def _card(context: Context, route: routes.Card) -> Overlay | None:
    card = route.minor or route.major
    if card is None:
        return None
    space = room(context.size, wide=True)
    picture = cards.picture(card, int(min(space.height, space.width / CARD_RATIO)))
    button = kit.pressable(picture, CLOSE, height=space.height, spoken=cards.spoken(card))
    return Overlay(labels.card(card), [button], wide=True)
