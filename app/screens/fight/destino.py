"""Il Destino: every player's hand, and no verdict."""

from app import rulebook, words
from app.data.model import Place
from app.flet_internals.controls import Control, Row, Semantics
from app.i18n import _
from app.places import Screen
from app.screens import dock_rows, stage
from app.screens.sheet import Sheet, builds, opens, paged, picks, room
from app.session import App
from app.ui import cards, kit
from app.ui.actions import Action, Once, do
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
        command = c.SetHandSize(who.id, size) if 1 <= size <= MAX_HAND else None
        return kit.icon_button(icon, spoken.format(name=who.name), command, kit.Tone.PLAIN)

    draw = _("Pesca per {name}").format(name=who.name)
    names = [
        f"{words.major(card)}: {rulebook.hint(card)}" if hints else words.major(card)
        for card in who.hand
    ]
    said = kit.text(("\n" if hints else ", ").join(names), 14, centred=True)
    content = [
        kit.title(who.name, 20, Look.palette.gold, centred=True, lines=1),
        *rows,
        Semantics(content=said, container=True, live_region=True) if names else None,
        kit.row(
            [
                resize(Icon.MINUS, _("Una carta in meno per {name}"), count - 1),
                resize(Icon.PLUS, _("Una carta in più per {name}"), count + 1),
                kit.button(
                    "",
                    opens(Screen.DESTINO_PAD, who.id),
                    icon=Icon.HAND,
                    spoken=_("Carta vera per {name}").format(name=who.name),
                    width=None if alone else TARGET,
                ),
                None
                if alone
                else kit.button(
                    "",
                    Once(c.DrawDestino((who.id,))),
                    kit.Tone.PRIMARY,
                    icon=Icon.CARDS,
                    spoken=draw,
                ),
            ],
            3,
        ),
    ]
    return Semantics(content=kit.panel(kit.column(content)), expand=1)


@builds(Screen.DESTINO)
def _destino(app: App, place: Place) -> Sheet:
    players = [who for who in app.game.fight.combatants if who.side is Side.PARTY]
    if not players:
        empty = kit.paragraph(_("Il Destino si pesca per i personaggi: aggiungine almeno uno."))
        add = kit.button(_("Aggiungi"), do(App.swap, Screen.ADD), kit.Tone.PRIMARY, icon=Icon.PLUS)
        return Sheet(_("Il Destino"), [empty], [] if app.game.fight.solo else [add])
    alone = len(players) == 1
    shown, pager = paged(players, place, _PAGE)
    space = room(app.size, wide=not alone)
    columns = max(1, min(len(shown), int((space.width + GAP) // _SEAT)))
    width = (space.width + GAP) / columns - GAP
    tallest = max(
        130, (space.height - MAIN_TARGET - 70) / (1 if len(shown) <= columns else 2) - 140
    )
    hints = bool(place.pick("hints"))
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
            picks("hints", "" if hints else 1),
            kit.Tone.PLAIN,
            width=84,
            height=MAIN_TARGET,
            selected=hints,
        ),
        dock_rows.main_button(_("Pesca") if alone else _("Pesca per tutti"), "", everyone),
    ]
    return Sheet(_("Il Destino"), body, footer, wide=not alone)


def _enter(app: App, who: str, card: Major) -> None:
    app.play(c.EnterDestino(who, card))
    holder = app.game.fight.find(who)
    if holder is None or len(holder.hand) >= holder.destino_cards:
        app.close()
    else:
        app.say(_("{card}. Ora la prossima carta.").format(card=words.major(card)))


def _entering(who: str, card: Major) -> Action:
    return do(_enter, who, card)


@builds(Screen.DESTINO_PAD)
def _pad(app: App, place: Place) -> Sheet | None:
    who = app.game.fight.find(place.subject)
    if who is None:
        return None
    return Sheet(
        _("Carta vera per {name}").format(name=who.name),
        [cards.major_pad(_entering, who.id)],
        rows=6.4,
    )
