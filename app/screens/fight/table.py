"""The Cartomante's main screen: the whole fight at once."""

from app.flet_internals.controls import Box, Control
from app.i18n import _
from app.model import routes
from app.model.routes import Tab
from app.screens.fight import action_panel, roster, toolbar
from app.screens.fight.order import order_of_play
from app.screens.link.button import link_button
from app.screens.poster import poster
from app.session import library, receiving
from app.session.actions import chooses, do, opens
from app.session.context import Context
from app.text import labels
from app.ui import kit, styles
from app.ui.glyphs import Icon
from app.ui.look import GAP, MARGIN, TARGET, Look, Size
from core import commands as c
from core.fight import Fight
from core.order import Moment, moment

_ORDER = 150
_PANEL = 356
_ROOMY = Size(990, 600)
_UPRIGHT = Size(720, 900)


@kit.component
def _name(name: str, round_number: int) -> Control:
    lines = [
        kit.text(labels.round_number(round_number), styles.fixed(20), bold=True, lines=1),
        kit.text(name, styles.DETAIL, Look.palette.dim, lines=1),
    ]
    mark = kit.glyph(Icon.DOWN, 16, Look.palette.dim, _("Scontri"))
    content = kit.row([mark, Box(content=kit.column(lines, 0), expand=1)], 4)
    return kit.pressable(content, opens(routes.Fights()), expand=1)


@kit.component
def _setup_tools(width: float | None, roomy: bool, wide: bool) -> Control:
    return kit.row(
        [
            kit.tool(
                Icon.ROUND,
                _("Round +1"),
                c.NewRound(),
                width=width,
                spoken=_("Inizia un nuovo round"),
            ),
            kit.tool(Icon.PLUS, _("Aggiungi"), opens(routes.Add()), width=width),
            kit.tool(Icon.SCAN, _("Ricevi"), do(receiving.begin), width=width) if roomy else None,
            kit.tool(Icon.LOG, _("Registro"), opens(routes.Log()), width=width) if wide else None,
        ],
        0,
    )


@kit.component
def _scene(modifiers: int, width: float | None) -> Control:
    label = _("Scena") + (f" ({modifiers})" if modifiers else "")
    return kit.tool(
        Icon.SCENE, label, opens(routes.Scene()), width=width, selected=modifiers > 0 or None
    )


@kit.component
def _tabs(chosen: Tab) -> Control:
    tabs = ((Tab.ACTION, _("Azione")), (Tab.COMBATANTS, _("Combattenti")), (Tab.ORDER, _("Ordine")))
    return kit.row(
        (
            kit.button(label, chooses(tab=tab), selected=tab == chosen, style=styles.fixed(14))
            for tab, label in tabs
        ),
        2,
    )


def screen(context: Context) -> Control:
    fight, now = context.fight, moment(context.fight)
    size = Size(context.size.width - 2 * MARGIN, context.size.height - MARGIN - TARGET - GAP)
    narrow = context.size.width < _UPRIGHT.width
    sideways = size.width > max(context.size.height, 600)
    bar_below = narrow and not sideways
    width = None if bar_below else toolbar.WIDTH
    scene = _scene(len(fight.modifiers), width)
    bar = [
        *toolbar.undo_redo(context, width),
        scene,
        *toolbar.cards(width),
        link_button(context, width),
    ]
    header = [
        _name(labels.fight(fight), fight.round),
        _setup_tools(toolbar.WIDTH, not narrow, context.size.width >= _ROOMY.width),
        *(() if bar_below else bar),
        toolbar.menu(),
    ]
    if bar_below:
        size = Size(size.width, size.height - TARGET - GAP)
    if not fight.combatants:
        body = _empty(size)
    elif context.size.width >= _ROOMY.width and sideways and context.size.height >= _ROOMY.height:
        body = _three_columns(context, fight, now, size)
    elif not narrow and context.size.height >= _UPRIGHT.height:
        body = _two_decks(context, fight, now, size)
    else:
        body = _tabbed(context, fight, now, size, sideways)
    rows = [kit.row(header, 0), kit.sized(body, *size), kit.row(bar, 0) if bar_below else None]
    return Box(content=kit.column(rows, expand=1), padding=kit.inset(MARGIN, MARGIN / 2))


def _three_columns(context: Context, fight: Fight, now: Moment, size: Size) -> Control:
    panel = Size(max(_PANEL, min(460, size.width * 0.3)), size.height)
    order = Size(_ORDER if size.width < 1200 else 190, size.height)
    middle = size.width - order.width - panel.width - 2 * MARGIN
    return kit.row(
        [
            kit.sized(order_of_play(fight, now, order), *order),
            kit.sized(
                roster.combatants(
                    fight, now, context.saved.navigation.main, Size(middle, size.height)
                ),
                middle,
                size.height,
            ),
            kit.sized(action_panel.stacked(context, fight, now, panel), *panel),
        ],
        MARGIN,
    )


def _two_decks(context: Context, fight: Fight, now: Moment, size: Size) -> Control:
    upper = max(4 * (roster.TILE + GAP), size.height - 560)
    order = Size(_ORDER - 10, size.height - upper - GAP)
    action = Size(size.width - order.width - GAP, order.height)
    lower = [
        kit.sized(order_of_play(fight, now, order), *order),
        kit.sized(action_panel.side_by_side(context, fight, now, action), *action),
    ]
    everyone = roster.combatants(fight, now, context.saved.navigation.main, Size(size.width, upper))
    return kit.column([kit.sized(everyone, size.width, upper), kit.row(lower)])


def _tabbed(context: Context, fight: Fight, now: Moment, size: Size, sideways: bool) -> Control:
    route = context.saved.navigation.main
    tab = route.tab
    width = size.width - action_panel.width_beside(size.width) - GAP if sideways else size.width
    pane = Size(width, size.height - TARGET - GAP)
    if tab is Tab.COMBATANTS:
        content = roster.combatants(fight, now, route, pane)
    elif tab is Tab.ORDER:
        content = order_of_play(fight, now, pane)
    elif sideways:
        content = action_panel.result(context, fight, pane)
    else:
        content = action_panel.stacked(context, fight, now, pane)
    tabbed = kit.column([_tabs(tab), kit.sized(content, *pane)])
    return action_panel.side_by_side(context, fight, now, size, tabbed) if sideways else tabbed


def _empty(size: Size) -> Control:
    return poster(
        size,
        _("Il tavolo è vuoto"),
        [
            kit.paragraph(_("Aggiungi personaggi e nemici, oppure prova uno scontro già pronto.")),
            kit.wide_button(
                _("Scontro di esempio"), do(library.example_fight), kit.Tone.PRIMARY, Icon.FIGHT
            ),
            kit.wide_button(_("Aggiungi combattenti"), opens(routes.Add()), icon=Icon.PLUS),
        ],
    )
