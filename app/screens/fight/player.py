"""The player's main screen: one character, and the next card."""

from app.flet_internals.controls import Box, Control
from app.i18n import _
from app.model import routes
from app.model.library import Item, ItemKind
from app.screens.fight import action_panel, toolbar
from app.screens.fight.caption import STATE_ICONS
from app.screens.link.button import link_button
from app.screens.poster import poster
from app.session import library, receiving
from app.session.actions import do, opens
from app.session.context import Context
from app.text import labels, narration
from app.ui import kit, styles
from app.ui.glyphs import Icon
from app.ui.look import GAP, MARGIN, TARGET, Look, Size
from core import life
from core.order import moment
from core.sheet import Character

_MOST = Size(1000, 1000)
_MOST_UPRIGHT = 600


@kit.component
def _name(name: str, detail: str) -> Control:
    lines = [
        kit.title(name, styles.TITLE, lines=1),
        kit.text(detail, styles.DETAIL, Look.palette.dim, lines=1),
    ]
    mark = kit.glyph(Icon.DOWN, 16, Look.palette.dim, _("Personaggi"))
    content = kit.row([mark, Box(content=kit.column(lines, 0), expand=1)], 4)
    return kit.pressable(content, opens(routes.Characters()), expand=1)


@kit.component
def life_button(sheet: Character) -> Control:
    state = sheet.health.state
    tone = kit.Tone.WARNING if life.is_down(sheet) else kit.Tone.PLAIN
    ink = tone.colours[2]
    number = sheet.pv if sheet.has_pv else sheet.health.lost
    amount = labels.pv(number) if sheet.has_pv else narration.damage_amount(number)
    spoken = narration.joined(_("Ferite"), amount, labels.state(state))
    icon = Icon.PARALYSIS if sheet.health.paralysed else STATE_ICONS[state]
    content = kit.row(
        [
            kit.glyph(icon, 20, Look.palette.red),
            kit.text(labels.number(number), styles.TITLE, ink, bold=True, spoken=spoken),
        ],
        4,
    )
    content.tight = True
    return kit.pressable(content, opens(routes.Combatant(sheet.id)), tone, width=66)


def screen(context: Context) -> Control:
    fight, now = context.fight, moment(context.fight)
    if not fight.combatants:
        return _nobody(context)
    (owner,) = fight.combatants
    sideways = context.size.width > max(context.size.height, _MOST_UPRIGHT)
    width = min(context.size.width, _MOST.width if sideways else _MOST_UPRIGHT) - 2 * MARGIN
    height = min(context.size.height, _MOST.height) - MARGIN
    tool_width = 52 if sideways else None
    bar = [
        *toolbar.undo_redo(context, tool_width),
        toolbar.tool(Icon.TEST, _("Prova"), opens(routes.FreeTest(owner.id)), tool_width),
        *toolbar.cards(tool_width),
        link_button(context, tool_width),
    ]
    turn = f"{now.slot.number + 1}/{owner.actions}" if now.slot and owner.actions > 1 else ""
    risoluzione = now.slot.risoluzione if now.slot else owner.sheet.risoluzione
    detail = narration.joined(
        labels.round_number(fight.round), turn, _("Ris. {value}").format(value=risoluzione)
    )
    header = kit.row(
        [
            _name(owner.name, detail),
            life_button(owner.sheet),
            *(bar if sideways else ()),
            toolbar.tool(
                Icon.QR, _("Invia"), do(receiving.share, Item(ItemKind.CHARACTER, owner.id)), TARGET
            ),
            toolbar.menu(),
        ],
        2,
    )
    if sideways:
        body = [action_panel.side_by_side(context, fight, now, Size(width, height - TARGET - GAP))]
    else:
        size = Size(width, height - 2 * (TARGET + GAP))
        body = [action_panel.stacked(context, fight, now, size), kit.row(bar, 0)]
    page = kit.sized(kit.column([header, *body], expand=1), width, height)
    return Box(content=page, alignment=kit.CENTRE)


def _nobody(context: Context) -> Control:
    return poster(
        context.size,
        _("Nessun personaggio"),
        [
            kit.paragraph(_("Creane uno in un minuto, oppure ricevilo dal Cartomante.")),
            kit.wide_button(
                _("Nuovo personaggio"), do(library.create_character), kit.Tone.PRIMARY, Icon.PLUS
            ),
            kit.wide_button(_("Personaggi"), opens(routes.Characters()), icon=Icon.PARTY),
            kit.row([*toolbar.undo_redo(context, None), toolbar.menu(None)]),
        ],
    )
