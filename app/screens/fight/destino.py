"""Il Destino: every player's hand, and no verdict."""

from app.flet_internals.controls import Control, Row, Semantics
from app.i18n import _
from app.model import routes
from app.screens.fight import cards, dock_rows, stage
from app.screens.overlay import Overlay, builds, paged, room
from app.session import library
from app.session.actions import CLOSE, all_of, chooses, do, opens
from app.session.context import Context
from app.text import labels, rulebook
from app.ui import kit, styles
from app.ui.actions import Action, Repeatable
from app.ui.glyphs import CARD_RATIO, Icon
from app.ui.look import GAP, MAIN_TARGET, TARGET, Look
from core import commands as c
from core.cards import Major
from core.fight import Combatant, Side
from core.limits import MAX_HAND

_SEAT = 232
_PAGE = 8
_IN_A_ROW = 3


@kit.component
def _seat(who: Combatant, width: float, tallest: float, hints: bool, alone: bool) -> Control:
    count = who.destino_cards
    hand = (*who.hand, *[None] * (count - len(who.hand)))
    across = min(len(hand), _IN_A_ROW)
    height = int(min(tallest, ((width - 22) / across - 4) / CARD_RATIO))
    rows = [
        Row(
            controls=[stage.held(card, height) for card in hand[i : i + across]],
            spacing=4,
            alignment="center",
        )
        for i in range(0, len(hand), across)
    ]

    def resize(icon: str, spoken: str, size: int) -> Control:
        command = Repeatable(c.SetHandSize(who.id, size)) if 1 <= size <= MAX_HAND else None
        return kit.icon_button(icon, spoken.format(name=who.name), command, kit.Tone.PLAIN)

    draw = _("Pesca per {name}").format(name=who.name)
    names = [
        f"{labels.major(card)}: {rulebook.hint(card)}" if hints else labels.major(card)
        for card in who.hand
    ]
    said = kit.text(("\n" if hints else ", ").join(names), styles.LABEL, centred=True)
    content = [
        kit.title(who.name, styles.HEADING, Look.palette.gold, centred=True, lines=1),
        *rows,
        Semantics(content=said, container=True, live_region=True) if names else None,
        kit.row(
            [
                resize(Icon.MINUS, _("Una carta in meno per {name}"), count - 1),
                resize(Icon.PLUS, _("Una carta in più per {name}"), count + 1),
                kit.button(
                    "",
                    opens(routes.DestinoPad(who.id)),
                    icon=Icon.HAND,
                    spoken=_("Carta vera per {name}").format(name=who.name),
                    width=None if alone else TARGET,
                ),
                None
                if alone
                else kit.button(
                    "",
                    c.DrawDestino((who.id,)),
                    kit.Tone.PRIMARY,
                    icon=Icon.CARDS,
                    spoken=draw,
                ),
            ],
            3,
        ),
    ]
    return Semantics(content=kit.panel(kit.column(content)), expand=1)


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
    tallest = max(
        130, (space.height - MAIN_TARGET - 70) / (1 if len(shown) <= columns else 2) - 140
    )
    hints = route.hints
    seats = kit.grid([_seat(who, width, tallest, hints, alone) for who in shown], columns, top=True)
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
