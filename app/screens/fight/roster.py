"""Everyone in the fight, as tiles that grow smaller as the crowd grows."""

from math import ceil
from typing import NamedTuple

from app.flet_internals.controls import Box, Control, Stack, Text
from app.i18n import _
from app.model import routes
from app.screens.fight import body
from app.screens.fight.caption import STATE_ICONS
from app.screens.overlay import pager
from app.session.actions import chooses, opens
from app.text import labels, narration, summaries
from app.ui import kit, styles
from app.ui.actions import Repeatable
from app.ui.glyphs import Icon
from app.ui.look import GAP, TARGET, Look, Size
from core import commands as c
from core import life
from core.fight import Combatant, Fight, Need, Side
from core.order import BOOK_ACTIONS, Moment, action_modifier
from core.sheet import Character, Kind, State

TILE = 2 * TARGET + 4
_LOW_TILE = TARGET + 4
_TILE_WIDTH = 235
_SPACING = 4
_KIND_ICONS = {
    Kind.ANIMAL: Icon.ANIMAL,
    Kind.SNAKE: Icon.SNAKE,
    Kind.VEHICLE: Icon.VEHICLE,
    Kind.PUTREFATTO: Icon.MORTO,
    Kind.MUMMIFICATO: Icon.MUMMIFICATO,
    Kind.RECENTE: Icon.RECENTE,
    Kind.DIABOLICUS: Icon.DIABOLICUS,
    Kind.INSCIUS: Icon.INSCIUS,
}


class _Tile(NamedTuple):
    who: Combatant
    round: int
    acting: bool
    aimed: bool
    round_over: bool
    low: bool


def kind_icon(kind: Kind, side: Side = Side.ENEMY) -> str:
    return _KIND_ICONS.get(kind, Icon.PLAYER if side is Side.PARTY else Icon.FIGHT)


def _marked(icon: str, side: Side, content: Control) -> Control:
    mark = kit.glyph(icon, 18, Look.palette.gold if side is Side.PARTY else Look.palette.red)
    return kit.row([mark, Box(content=content, expand=1, alignment=kit.LEFT)], 4)


def _words(text: str, colour: str | None, lines: int) -> Text:
    return kit.text(text, styles.LINE, colour, lines=lines, spoken="")


def _living(sheet: Character, state: str, low: bool) -> list[Control | None]:
    """A low tile has room for the conditions or for the bar."""
    red = Look.palette.red
    style, colour = styles.NAME if low else styles.fixed(24), red if life.is_down(sheet) else None
    number = kit.text(labels.number(sheet.pv), style, colour, bold=True, spoken="")
    if low and state:
        return [kit.row([number, Box(content=_words(state, red, 1), expand=1)])]
    bar = kit.row([body.life_bar(sheet, 8 if low else 12), number])
    return [bar, _words(state, red, 2) if state else None]


def _without_pv(sheet: Character, side: Side, state: str, low: bool) -> list[Control | None]:
    red, hurt = Look.palette.red, summaries.injuries(sheet)
    if low and state:
        return [_words(state, red, 1)]
    words = _words(
        hurt or labels.kind(sheet.kind),
        None if hurt else Look.palette.dim,
        1 if low or state else 3,
    )
    return [_marked(kind_icon(sheet.kind), side, words), _words(state, red, 2) if state else None]


@kit.component
def _summary(sheet: Character, side: Side, state: str, low: bool) -> Control:
    standing, dim = sheet.health.state is State.ACTIVE, Look.palette.dim
    name = kit.name(
        sheet.name, styles.LINE if low else styles.NAME, None if standing else dim, spoken=""
    )
    icon = kind_icon(sheet.kind, side) if standing else STATE_ICONS[sheet.health.state]
    content: Control
    if life.is_gone(sheet):
        fate = _words(labels.state(sheet.health.state), dim, 1)
        content = kit.column(
            [kit.name(sheet.name, styles.KEY, dim, spoken=""), _marked(icon, side, fate)], 1
        )
    elif sheet.has_pv:
        content = kit.column([_marked(icon, side, name), *_living(sheet, state, low)], 1)
    else:
        lines = kit.column([name, *_without_pv(sheet, side, state, low)], 1)
        figure = (
            body.figure(sheet.health, 44 if low else 88) if body.has_a_figure(sheet.kind) else None
        )
        content = kit.row([figure, Box(content=lines, expand=1)], 2)
    amount, limits = summaries.vitals(sheet)
    spoken = narration.joined(amount, limits or summaries.injuries(sheet), state)
    return kit.pressable(
        content,
        opens(routes.Combatant(sheet.id)),
        height=TARGET if low else 2 * TARGET,
        expand=1,
        alignment=kit.LEFT,
        padding=kit.inset(4),
        spoken=f"{sheet.name} {spoken}",
    )


@kit.component
def _keys(who: str, name: str, actions: int, done: int, aimed: bool, low: bool) -> Control:
    more = actions + 1 if actions < BOOK_ACTIONS else max(1, done)
    spoken = _("Azioni di {name}: {count}").format(name=name, count=actions)
    modifier = f"\n{labels.signed(action_modifier(actions))}" if actions > 1 else ""
    keys = [
        kit.button(
            "",
            c.Aim(who),
            kit.Tone.QUIET,
            icon=Icon.TARGET,
            spoken=_("Mira a {name}").format(name=name),
            selected=aimed,
            width=TARGET,
        ),
        kit.button(
            f"×{actions}{modifier}",
            Repeatable(c.SetActions(who, more)),
            kit.Tone.QUIET,
            spoken=spoken,
            style=styles.fixed(15),
            width=TARGET,
        ),
    ]
    return kit.row(keys[::-1], 0) if low else kit.column(keys, 0, centred=True)


@kit.component
def _tile(tile: _Tile) -> Control:
    colours, who = Look.palette, tile.who
    standing = who.sheet.health.state is State.ACTIVE
    # Once the round is over, what is declared is for the next.
    actions = 1 if tile.round_over else who.actions
    done = who.done if actions >= BOOK_ACTIONS else 0
    content = [
        _summary(
            who.sheet, who.side, summaries.conditions(who.sheet, who.effects, tile.round), tile.low
        ),
        None
        if life.is_gone(who.sheet)
        else _keys(who.id, who.name, actions, done, tile.aimed, tile.low),
    ]
    ground = Box(
        bgcolor=colours.glow if tile.acting else colours.panel if standing else colours.page,
        border=kit.edge(colours.gold if tile.acting else colours.faint, 2),
    )
    # Behind the content and not around it: Flutter builds anew all that a changed control holds.
    layers = Stack(controls=[ground, Box(content=kit.row(content, 0), padding=2)], fit="expand")
    return Box(content=layers, expand=1, height=_LOW_TILE if tile.low else TILE)


@kit.component
def _line(tiles: tuple[_Tile, ...], columns: int) -> Control:
    spare = (Box(expand=1) for _ in range(columns - len(tiles)))
    return kit.row([*map(_tile, tiles), *spare], _SPACING)


def combatants(fight: Fight, now: Moment, route: routes.Main, size: Size) -> Control:
    """The fallen come last, in low tiles. If all cannot fit, the page is that of whoever acts."""
    columns = max(1, int((size.width + GAP) // _TILE_WIDTH))
    party_first = sorted(fight.combatants, key=lambda who: who.side is not Side.PARTY)
    standing = [who for who in party_first if not life.is_gone(who.sheet)]
    fallen = [who for who in party_first if life.is_gone(who.sheet)]
    needed = ceil(len(standing) / columns) * (TILE + _SPACING)
    needed += ceil(len(fallen) / (columns + 1)) * (_LOW_TILE + _SPACING)
    low, over = needed > size.height + _SPACING, now.need is Need.NEW_ROUND

    def lines(
        group: list[Combatant], across: int, low: bool
    ) -> list[tuple[tuple[_Tile, ...], int]]:
        tiles = [
            _Tile(
                who, fight.round if who.effects else 0, who is now.who, who is now.victim, over, low
            )
            for who in group
        ]
        return [(tuple(tiles[i : i + across]), across) for i in range(0, len(tiles), across)]

    everything = lines(standing, columns, low) + lines(fallen, columns + 1, True)
    fits = max(2, int((size.height + _SPACING) // (_LOW_TILE + _SPACING)))
    if not low or len(everything) <= fits:
        return kit.scrolling((_line(*line) for line in everything), _SPACING)
    fits -= 1
    pages = ceil(len(everything) / fits)
    action = f"{fight.round} {now.who.id} {now.who.done}" if now.who else ""
    acting = (n for n, (tiles, _across) in enumerate(everything) if any(t.acting for t in tiles))
    page = route.page % pages if route.paged_during == action else next(acting, 0) // fits
    turn = (chooses(page=(page + step) % pages, paged_during=action) for step in (-1, 1))
    shown = (_line(*line) for line in everything[page * fits : (page + 1) * fits])
    return kit.scrolling([pager(page, pages, *turn), *shown], _SPACING)
