"""The Cartomante's main screen: the whole fight at once."""

from app import words
from app.flet_internals.controls import Box, Control
from app.i18n import _
from app.places import Screen
from app.screens import dock, fights, receive, roster, stage, tools
from app.screens.sheet import opens, picks
from app.screens.welcome import poster
from app.session import App, Size
from app.ui import kit
from app.ui.actions import Once, do
from app.ui.glyphs import Icon
from app.ui.look import GAP, MARGIN, TARGET, Look
from core import commands as c
from core.fight import Fight
from core.order import Moment

_ORDER = 150
_PANEL = 356
_ROOMY = Size(990, 600)
_UPRIGHT = Size(720, 900)


@kit.component
def _name(name: str, round_number: int) -> Control:
    lines = [
        kit.text(words.round_number(round_number), 20 / Look.scale, bold=True, lines=1),
        kit.text(name, 12, Look.palette.dim, lines=1),
    ]
    mark = kit.glyph(Icon.DOWN, 16, Look.palette.dim, _("Scontri"))
    content = kit.row([mark, Box(content=kit.column(lines, 0), expand=1)], 4)
    return kit.pressable(content, opens(Screen.FIGHTS), expand=1)


@kit.component
def _setup_tools(width: float | None, roomy: bool) -> Control:
    return kit.row(
        [
            kit.tool(
                Icon.ROUND,
                _("Round +1"),
                Once(c.NewRound()),
                width=width,
                spoken=_("Inizia un nuovo round"),
            ),
            kit.tool(Icon.PLUS, _("Aggiungi"), opens(Screen.ADD), width=width),
            kit.tool(Icon.SCAN, _("Ricevi"), do(receive.begin), width=width) if roomy else None,
            kit.tool(Icon.LOG, _("Registro"), opens(Screen.LOG), width=width) if roomy else None,
        ],
        0,
    )


@kit.component
def _tabs(chosen: str) -> Control:
    tabs = (("", _("Azione")), ("combatants", _("Combattenti")), ("order", _("Ordine")))
    return kit.row(
        (
            kit.button(label, picks("tab", tab), selected=tab == chosen, size=14 / Look.scale)
            for tab, label in tabs
        ),
        2,
    )


def screen(app: App) -> Control:
    fight, now = dock.at_hand(app.game.fight)
    size = Size(app.size.width - 2 * MARGIN, app.size.height - MARGIN - TARGET - GAP)
    narrow = app.size.width < _UPRIGHT.width
    sideways = size.width > max(app.size.height, 600)
    bar_below = narrow and not sideways
    width = None if bar_below else tools.WIDTH
    bar = [*tools.undo_redo(app, width), *tools.cards(width)]
    header = [
        _name(fights.title(fight), fight.round),
        _setup_tools(tools.WIDTH, not narrow),
        *(() if bar_below else bar),
        tools.menu(),
    ]
    if bar_below:
        size = Size(size.width, size.height - TARGET - GAP)
    if not fight.combatants:
        body = _empty(size)
    elif app.size.width >= _ROOMY.width and sideways and app.size.height >= _ROOMY.height:
        body = _three_columns(app, fight, now, size)
    elif not narrow and app.size.height >= _UPRIGHT.height:
        body = _two_decks(app, fight, now, size)
    else:
        body = _tabbed(app, fight, now, size, sideways)
    rows = [kit.row(header, 0), kit.sized(body, *size), kit.row(bar, 0) if bar_below else None]
    return Box(content=kit.column(rows, expand=1), padding=kit.inset(MARGIN, MARGIN / 2))


def _three_columns(app: App, fight: Fight, now: Moment, size: Size) -> Control:
    panel = Size(max(_PANEL, min(460, size.width * 0.3)), size.height)
    order = Size(_ORDER if size.width < 1200 else 190, size.height)
    middle = size.width - order.width - panel.width - 2 * MARGIN
    return kit.row(
        [
            kit.sized(roster.order_of_play(fight, now, order), *order),
            kit.sized(
                roster.combatants(fight, now, app.game.view.main, middle), middle, size.height
            ),
            kit.sized(dock.stacked(app, fight, now, panel), *panel),
        ],
        MARGIN,
    )


def _two_decks(app: App, fight: Fight, now: Moment, size: Size) -> Control:
    upper = max(4 * (roster.TILE + GAP), size.height - 560)
    order = Size(_ORDER - 10, size.height - upper - GAP)
    action = Size(size.width - order.width - GAP, order.height)
    lower = [
        kit.sized(roster.order_of_play(fight, now, order), *order),
        kit.sized(dock.side_by_side(app, fight, now, action), *action),
    ]
    everyone = roster.combatants(fight, now, app.game.view.main, size.width)
    return kit.column([kit.sized(everyone, size.width, upper), kit.row(lower)])


def _tabbed(app: App, fight: Fight, now: Moment, size: Size, sideways: bool) -> Control:
    place = app.game.view.main
    tab = place.pick("tab")
    width = size.width - dock.width_beside(size.width) - GAP if sideways else size.width
    pane = Size(width, size.height - TARGET - GAP)
    if tab == "combatants":
        content = roster.combatants(fight, now, place, pane.width)
    elif tab == "order":
        content = roster.order_of_play(fight, now, pane)
    elif sideways:
        content = stage.stage(fight.shown, pane, app.flip)
    else:
        content = dock.stacked(app, fight, now, pane)
    tabbed = kit.column([_tabs(tab), kit.sized(content, *pane)])
    return dock.side_by_side(app, fight, now, size, tabbed) if sideways else tabbed


def _empty(size: Size) -> Control:
    return poster(
        size,
        _("Il tavolo è vuoto"),
        [
            kit.paragraph(_("Aggiungi personaggi e nemici, oppure prova uno scontro già pronto.")),
            kit.wide_button(
                _("Scontro di esempio"), do(fights.example), kit.Tone.PRIMARY, Icon.FIGHT
            ),
            kit.wide_button(_("Aggiungi combattenti"), opens(Screen.ADD), icon=Icon.PLUS),
        ],
    )
