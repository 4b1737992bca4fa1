"""A linked device's main screen: a player's seat, or a screen for the whole table."""

from app.flet_internals.controls import Box, Control, Semantics
from app.i18n import _
from app.link.messages import View
from app.model import routes
from app.model.library import SheetRef
from app.screens.fight import action_panel, dock, dock_rows, player, stage, toolbar
from app.screens.link import order
from app.session import linking
from app.session.actions import do, opens
from app.session.context import Context
from app.text import labels, narration
from app.ui import kit, styles
from app.ui.glyphs import Icon
from app.ui.look import GAP, MAIN_TARGET, MARGIN, TARGET, Look, Size
from core.fight import Combatant
from core.order import moment

_MOST = Size(1000, 1000)
_MOST_UPRIGHT = 600
_LARGE = styles.fixed(24)
_LARGE_LINE = 38


@kit.component
def _heading(title: str, detail: str, asked: bool) -> Control:
    colours = Look.palette
    ink, dim = (colours.page, colours.page) if asked else (colours.ink, colours.dim)
    lines = [
        kit.title(title, styles.fixed(24) if asked else styles.TITLE, ink, lines=1),
        kit.text(detail, styles.CAPTION, dim, lines=1),
    ]
    block = Box(
        content=kit.column(lines, 0),
        height=TARGET,
        padding=kit.inset(8),
        alignment=kit.LEFT,
        bgcolor=colours.gold if asked else None,
    )
    return Semantics(content=block, container=True, live_region=True, expand=1)


@kit.component
def _waiting_for(message: str) -> Control:
    """It stands where the draw button will be, so that an early tap lands on nothing."""
    colours = Look.palette
    words = kit.title(message, styles.TITLE, colours.dim, centred=True, lines=2)
    block = Box(
        content=words, height=MAIN_TARGET, alignment=kit.CENTRE, border=kit.edge(colours.faint)
    )
    return Semantics(content=block, container=True)


def _table_tool() -> Control:
    return toolbar.tool(Icon.PARTY, _("Tavolo"), do(linking.open_joining), TARGET)


def screen(context: Context, view: View) -> Control:
    who = view.fight.find(view.you)
    if who is None:
        return _spectator(context, view)
    sideways = context.size.width > max(context.size.height, _MOST_UPRIGHT)
    width = min(context.size.width, _MOST.width if sideways else _MOST_UPRIGHT) - 2 * MARGIN
    height = min(context.size.height, _MOST.height) - MARGIN
    tool_width = 52 if sideways else None
    own_sheet = opens(routes.Editor(SheetRef.character(context.home.character)))
    bar = [
        toolbar.tool(Icon.ROUND, _("Ordine"), opens(routes.TableOrder()), tool_width),
        toolbar.tool(Icon.EDIT, _("Scheda"), own_sheet, tool_width),
        toolbar.tool(Icon.TEST, _("Prova"), opens(routes.FreeTest(who.id)), tool_width),
        *toolbar.cards(tool_width),
    ]
    asked = view.is_asked
    acting = asked and not view.fight.pending and who.actions > 1
    detail = narration.joined(
        who.name if asked else "",
        dock.action_count(who) if acting else labels.round_number(view.fight.round),
    )
    header = [
        _heading(_("Tocca a te") if asked else who.name, detail, asked),
        player.life_button(who.sheet),
        *(bar if sideways else ()),
        _table_tool(),
        toolbar.menu(),
    ]
    size = Size(width, height - (1 if sideways else 2) * (TARGET + GAP))
    if asked:
        layout = action_panel.side_by_side if sideways else action_panel.stacked
        body = layout(context, view.fight, moment(view.fight), size)
    else:
        body = _waiting(context, view, who, size, sideways)
    page = kit.column([kit.row(header, 2), body, None if sideways else kit.row(bar, 0)], expand=1)
    return Box(content=kit.sized(page, width, height), alignment=kit.CENTRE)


def _waiting(context: Context, view: View, who: Combatant, size: Size, sideways: bool) -> Control:
    """Other people's cards, and what a player can get ready meanwhile."""
    rows = [order.strip(view), dock.weapon_row(who)]
    if not who.done:
        rows.append(dock_rows.actions(who.id, who.actions, who.done))
    if who.effects:
        rows.insert(1, dock_rows.effects(who.id, who.effects, view.fight.round))
    message, results = _waiting_for(order.whose_turn(view)), view.fight.last_results
    if sideways:
        width = action_panel.width_beside(size.width)
        card = stage.stage(results, Size(size.width - width - GAP, size.height), context.flip)
        controls = kit.column([kit.scrolling(rows), message], expand=1)
        return kit.row([card, kit.sized(controls, width, size.height)])
    left = size.height - len(rows) * (TARGET + GAP) - MAIN_TARGET - GAP
    card = stage.stage(results, Size(size.width, max(left, stage.LEAST_HEIGHT)), context.flip)
    return kit.column([kit.scrolling([card, kit.column(rows)]), message], expand=1)


def _spectator(context: Context, view: View) -> Control:
    """The order and each card, large enough to read across a table."""
    size = Size(context.size.width - 2 * MARGIN, context.size.height - MARGIN - TARGET - GAP)
    absent = (
        _("{name} non è in questo scontro").format(name=view.absent.name) if view.absent else ""
    )
    detail = narration.joined(labels.round_number(view.fight.round), absent)
    header = [_heading(order.whose_turn(view), detail, False), _table_tool(), toolbar.menu()]
    if size.width > size.height:
        listed = Size(min(320, size.width * 0.35), size.height)
        card = Size(size.width - listed.width - GAP, size.height)
    else:
        listed = Size(size.width, size.height * 0.3)
        card = Size(size.width, size.height - listed.height - GAP)
    turns = order.to_come(view)[: int(listed.height // _LARGE_LINE)]
    lines = Semantics(
        content=kit.column((order.line(view, turn, _LARGE) for turn in turns), 2), container=True
    )
    parts = [kit.sized(lines, *listed), stage.stage(view.fight.last_results, card, context.flip)]
    body = kit.row(parts) if size.width > size.height else kit.column(parts[::-1])
    page = kit.column([kit.row(header, 2), body], expand=1)
    return Box(content=page, padding=kit.inset(MARGIN, MARGIN / 2))
