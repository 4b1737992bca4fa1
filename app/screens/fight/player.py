"""The player's main screen: one character, and the next card."""

from app import story, words
from app.flet_internals.controls import Box, Control
from app.i18n import _
from app.places import Screen
from app.screens import characters, dock, tools
from app.screens.sheet import opens
from app.screens.stage import STATE_ICONS
from app.screens.welcome import poster
from app.session import App, Size
from app.ui import kit
from app.ui.actions import do
from app.ui.glyphs import Icon
from app.ui.look import GAP, MARGIN, TARGET, Look
from core import life
from core.sheet import Character

_MOST = Size(1000, 1000)
_MOST_UPRIGHT = 600


@kit.component
def _name(name: str, detail: str) -> Control:
    lines = [
        kit.title(name, 22 / Look.scale, lines=1),
        kit.text(detail, 12, Look.palette.dim, lines=1),
    ]
    mark = kit.glyph(Icon.DOWN, 16, Look.palette.dim, _("Personaggi"))
    content = kit.row([mark, Box(content=kit.column(lines, 0), expand=1)], 4)
    return kit.pressable(content, opens(Screen.CHARACTERS), expand=1)


@kit.component
def _life(sheet: Character) -> Control:
    state = sheet.health.state
    tone = kit.Tone.WARNING if life.is_down(sheet) else kit.Tone.PLAIN
    ink = tone.colours[2]
    number = sheet.pv if sheet.has_pv else sheet.health.lost
    amount = words.pv(number) if sheet.has_pv else story.damage_amount(number)
    spoken = story.joined(_("Ferite"), amount, words.state(state))
    icon = Icon.PARALYSIS if sheet.health.paralysed else STATE_ICONS[state]
    content = kit.row(
        [
            kit.glyph(icon, 20, Look.palette.red),
            kit.text(words.number(number), 22 / Look.scale, ink, bold=True, spoken=spoken),
        ],
        4,
    )
    content.tight = True
    return kit.pressable(content, opens(Screen.COMBATANT, sheet.id), tone, width=66)


def screen(app: App) -> Control:
    fight, now = dock.at_hand(app.game.fight)
    if not fight.combatants:
        return _nobody(app)
    (owner,) = fight.combatants
    sideways = app.size.width > max(app.size.height, _MOST_UPRIGHT)
    width = min(app.size.width, _MOST.width if sideways else _MOST_UPRIGHT) - 2 * MARGIN
    height = min(app.size.height, _MOST.height) - MARGIN
    tool_width = 52 if sideways else None
    bar = [
        *tools.undo_redo(app, tool_width),
        tools.tool(Icon.TEST, _("Prova"), opens(Screen.TEST, owner.id), tool_width),
        *tools.cards(tool_width),
    ]
    turn = f"{now.slot.number + 1}/{owner.actions}" if now.slot and owner.actions > 1 else ""
    risoluzione = now.slot.risoluzione if now.slot else owner.sheet.risoluzione
    detail = story.joined(
        words.round_number(fight.round), turn, _("Ris. {value}").format(value=risoluzione)
    )
    header = kit.row(
        [
            _name(owner.name, detail),
            _life(owner.sheet),
            *(bar if sideways else ()),
            tools.tool(Icon.QR, _("Invia"), opens(Screen.SHARE, f"character/{owner.id}"), TARGET),
            tools.menu(),
        ],
        2,
    )
    if sideways:
        body = [dock.side_by_side(app, fight, now, Size(width, height - TARGET - GAP))]
    else:
        size = Size(width, height - 2 * (TARGET + GAP))
        body = [dock.stacked(app, fight, now, size), kit.row(bar, 0)]
    page = kit.sized(kit.column([header, *body], expand=1), width, height)
    return Box(content=page, alignment=kit.CENTRE)


def _nobody(app: App) -> Control:
    return poster(
        app.size,
        _("Nessun personaggio"),
        [
            kit.paragraph(_("Creane uno in un minuto, oppure ricevilo dal Cartomante.")),
            kit.wide_button(
                _("Nuovo personaggio"), do(characters.create), kit.Tone.PRIMARY, Icon.PLUS
            ),
            kit.wide_button(_("Personaggi"), opens(Screen.CHARACTERS), icon=Icon.PARTY),
            kit.row([*tools.undo_redo(app, None), tools.menu(None)]),
        ],
    )
