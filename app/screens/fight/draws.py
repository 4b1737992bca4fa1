"""Any other test, plain draws, and a card held up across the table."""

from app import words
from app.data.model import Place
from app.flet_internals.controls import Box, Control
from app.i18n import _
from app.places import Screen
from app.screens import dock_rows, stage
from app.screens.sheet import Sheet, builds, finishes, picks, room
from app.session import App
from app.ui import cards, kit
from app.ui.actions import Once, do
from app.ui.glyphs import CARD_RATIO
from app.ui.look import MAIN_TARGET, TARGET
from core import commands as c
from core.cards import MAJORS, MINORS, Major, Minor, Rank, Suit
from core.decks import Custom, remaining
from core.events import Drew, Reason
from core.fight import Check
from core.odds import chance
from core.order import action_modifier
from core.outcomes import Purpose
from core.targets import target_terms
from core.terms import total


@builds(Screen.TEST)
def _test(app: App, place: Place) -> Sheet | None:
    fight = app.game.fight
    who = fight.find(place.subject)
    if who is None:
        return None
    skill = place.pick("skill")
    real = app.game.preferences.real_cards
    tests: list[Control] = []
    for trait in who.sheet.characteristics:
        target = total(target_terms(fight, who, Check(who.id, Purpose.FREE, trait.name, skill)))
        detail = dock_rows.odds_line(target, chance(target, fight.decks, app.game.rules.custom))
        start = finishes(c.StartCheck(who.id, trait.name, skill, draw=not real))
        tests.append(kit.entry(words.characteristic(trait.name), detail, Once(start)))
    skills = [
        (
            f"{t.name} {words.signed(t.value)}",
            picks("skill", "" if t.name == skill else t.name),
            t.name == skill,
        )
        for t in who.sheet.skills
    ]
    body = [
        kit.note(_("Tocca una caratteristica per pescare.")),
        kit.grid(tests, 2),
        dock_rows.difficulty(fight.difficulty),
        dock_rows.waiver(action_modifier(who.actions), fight.waived) if who.actions > 1 else None,
        *((kit.heading(_("Con un’abilità")), kit.choices(skills, 2)) if skills else ()),
    ]
    return Sheet(
        _("Prova di {name}").format(name=who.name),
        body,
        rows=3.2 + (len(tests) + len(skills) + 2) * 0.56,
    )


@builds(Screen.DECKS)
def _decks(app: App, place: Place) -> Sheet:
    fight, custom = app.game.fight, app.game.rules.custom
    last = fight.shown[-1] if fight.shown else None
    plain = isinstance(last, Drew) and last.reason is Reason.PLAIN
    card = cards.latest(fight.shown)[0] if plain else None
    pad = place.pick("pad")
    height = max(
        stage.LEAST_HEIGHT,
        min(440, room(app.size).height - MAIN_TARGET - 3 * TARGET - (100 if pad else 0)),
    )
    minors = len(remaining(MINORS, fight.decks.minors_out, custom))
    majors = len(remaining(MAJORS, fight.decks.majors_out, custom))
    pads = (("minor", _("Minore vero")), ("major", _("Maggiore vero")))
    body = [
        Box(content=stage.held(card, height, app.flip), alignment=kit.CENTRE),
        stage.announced(words.card(card) if card is not None else _("Una carta, senza prova")),
        kit.row(
            [
                *(
                    kit.button(
                        label, picks("pad", "" if pad == key else key), selected=pad == key, size=13
                    )
                    for key, label in pads
                ),
                kit.button(_("Rimescola"), c.Reshuffle(), size=13)
                if custom is Custom.DISCARD
                else None,
            ]
        ),
        cards.rank_pad(c.PlainMinor)
        if pad == "minor"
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
    return Sheet(_("Mazzi"), body, footer)


@builds(Screen.CARD)
def _card(app: App, place: Place) -> Sheet:
    number, slash, suit = place.subject.partition("/")
    card = (
        Minor(Rank(int(number)), Suit(int(suit)) if suit else None) if slash else Major(int(number))
    )
    space = room(app.size, wide=True)
    picture = cards.picture(card, int(min(space.height, space.width / CARD_RATIO)))
    button = kit.pressable(picture, do(App.close), height=space.height)
    button.label = cards.spoken(card)
    return Sheet(words.card(card), [button], wide=True)
