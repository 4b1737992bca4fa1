"""Il Destino: every player's hand, and no verdict."""

from math import ceil

from app.flet_internals.controls import Box, Control, Row, Semantics
from app.i18n import _
from app.model import routes
from app.screens.fight import cards, dock_rows, stage
from app.screens.overlay import Overlay, builds, paged, room
from app.session import library
from app.session.actions import CLOSE, all_of, chooses, do, opens
from app.session.context import Context
from app.text import labels, rulebook, summaries
from app.ui import glyphs, kit, styles
from app.ui.actions import Action, Repeatable
from app.ui.glyphs import CARD_RATIO, Icon
from app.ui.look import GAP, MAIN_TARGET, TARGET, Look, Size
from core import commands as c
from core.cards import Major
from core.fight import Combatant, Side
from core.limits import MAX_HAND

_SEAT = 156
_PAGE = 12
_AROUND_THE_CARDS = 215
"""The height of all else in a seat."""


def _empty_place(height: float) -> Control:
    """The back of a card would be slow to paint, once for each player."""
    colours, width = Look.palette, cards.width_of(height)
    return Box(
        content=kit.glyph(glyphs.EMBLEM, width * 0.6, colours.line),
        width=width,
        height=height,
        alignment=kit.CENTRE,
        bgcolor=colours.stain,
        border=kit.edge(colours.line, 2),
    )


def _hand(who: Combatant, width: float, height: float) -> list[Control]:
    """In as many rows as make the cards largest."""
    hand = (*who.hand, *[None] * (who.destino_cards - len(who.hand)))

    def card_height(across: int) -> float:
        return min((width / across - 4) / CARD_RATIO, height / ceil(len(hand) / across) - 4)

    across = max(range(1, len(hand) + 1), key=card_height)
    size = int(max(TARGET / CARD_RATIO + 1, card_height(across)))
    pictures = [_empty_place(size) if card is None else stage.held(card, size) for card in hand]
    return [
        Row(controls=pictures[i : i + across], spacing=4, alignment="center")
        for i in range(0, len(hand), across)
    ]


@kit.component
def _seat(who: Combatant, size: Size, hints: bool, alone: bool, real: bool) -> Control:
    def key(icon: str, label: str, spoken: str, action: Action) -> Control:
        return kit.tool(icon, label, action, kit.Tone.PLAIN, spoken=spoken.format(name=who.name))

    def resize(size: int) -> Action:
        return Repeatable(c.SetHandSize(who.id, size, not real)) if 1 <= size <= MAX_HAND else None

    count = who.destino_cards
    keys = [
        key(Icon.MINUS, _("Togli"), _("Una carta in meno per {name}"), resize(count - 1)),
        key(Icon.PLUS, _("Aggiungi"), _("Una carta in più per {name}"), resize(count + 1)),
        key(
            Icon.HAND, _("Carta vera"), _("Carta vera per {name}"), opens(routes.DestinoPad(who.id))
        ),
    ]
    if not alone:
        keys.append(key(Icon.CARDS, _("Pesca"), _("Pesca per {name}"), c.DrawDestino((who.id,))))
    names = [
        f"{labels.major(card)}: {rulebook.hint(card)}" if hints else labels.major(card)
        for card in who.hand
    ]
    said = kit.text(("\n" if hints else ", ").join(names), styles.LINE, centred=True)
    heading = [
        kit.title(who.name, styles.fixed(20), Look.palette.gold, centred=True, lines=1),
        kit.text(summaries.vitals(who.sheet)[0], styles.LINE, bold=True, centred=True),
    ]
    content = [
        Semantics(content=kit.column(heading, 0), container=True),
        kit.grid(keys, 3 if alone else 2, 2),
        *_hand(who, size.width - 10, size.height),
        Semantics(content=said, container=True, live_region=True) if names else None,
    ]
    panel = kit.panel(kit.column(content))
    panel.padding = 4
    return Semantics(content=panel, expand=1)


@builds(routes.Destino)
def _destino(context: Context, route: routes.Destino) -> Overlay:
    players = [who for who in context.fight.combatants if who.side is Side.PARTY]
    if not players:
        empty = kit.paragraph(_("Il Destino si pesca per i personaggi: aggiungine almeno uno."))
        add = kit.button(
            _("Aggiungi"), all_of(CLOSE, opens(routes.Add())), kit.Tone.PRIMARY, icon=Icon.PLUS
        )
        return Overlay(_("Il Destino"), [empty], [] if context.fight.solo else [add])
    alone = len(players) == 1
    shown, pager = paged(players, route, _PAGE)
    space = room(context.size, wide=not alone)
    columns = max(1, min(len(shown), int((space.width + GAP) // _SEAT)))
    width = (space.width + GAP) / columns - GAP
    height = (space.height - MAIN_TARGET - 40) / min(2, ceil(len(shown) / columns))
    seat = Size(width, max(130, height - _AROUND_THE_CARDS))
    hints = route.hints
    seats = kit.grid(
        [_seat(who, seat, hints, alone, context.real_cards) for who in shown], columns, top=True
    )
    body = [
        seats,
        pager,
        kit.note(
            _("Suggerimenti non ufficiali.")
            if hints
            else _("Le carte le interpreta solo il Cartomante."),
            centred=True,
        ),
    ]
    everyone = c.DrawDestino(tuple(who.id for who in players))
    footer = [
        kit.tool(
            Icon.BOOK,
            _("Significati"),
            chooses(hints=not hints),
            kit.Tone.PLAIN,
            width=84,
            height=MAIN_TARGET,
            selected=hints,
        ),
        dock_rows.main_button(_("Pesca") if alone else _("Pesca per tutti"), "", everyone),
    ]
    return Overlay(_("Il Destino"), body, footer, wide=not alone)


def _entering(who: str, card: Major) -> Action:
    return do(library.enter_destino, who, card)


@builds(routes.DestinoPad)
def _pad(context: Context, route: routes.DestinoPad) -> Overlay | None:
    who = context.fight.find(route.who)
    if who is None:
        return None
    return Overlay(
        _("Carta vera per {name}").format(name=who.name),
        [cards.major_pad(_entering, who.id)],
        rows=6.4,
    )
