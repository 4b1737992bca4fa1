"""The order of play as the players see it: names, and no Risoluzione."""

from app.flet_internals.controls import Box, Control
from app.i18n import _
from app.link.messages import View
from app.model import routes
from app.session.actions import opens
from app.text import labels, narration
from app.ui import kit, styles
from app.ui.look import Look
from app.ui.styles import Style
from core.veil import Turn

_COLUMNS, _ROWS = 3, 2


def name_of(view: View, who: str) -> str:
    combatant = view.fight.find(who)
    return combatant.name if combatant else ""


def whose_turn(view: View) -> str:
    name = name_of(view, view.awaited)
    return _("Tocca a {name}").format(name=name) if name else _("Tocca al Cartomante")


def to_come(view: View) -> list[Turn]:
    """The action being played, and those that will follow it."""
    later = (turn for turn in view.order if not (turn.playing or turn.spent or turn.skipped))
    return [*(turn for turn in view.order if turn.playing), *later]


@kit.component
def _line(name: str, remark: str, playing: bool, own: bool, style: Style) -> Control:
    colours = Look.palette
    ink = colours.page if playing else colours.dim if remark else colours.ink
    label = narration.joined(_("Tu") if own else name, remark)
    spoken = narration.joined(label, _("tocca a questa") if playing else "")
    return Box(
        content=kit.text(label, style, ink, bold=playing or own, lines=1, spoken=spoken),
        bgcolor=colours.gold if playing else None,
        padding=kit.inset(6, 2),
    )


def line(view: View, turn: Turn, style: Style) -> Control:
    remark = _("fatta") if turn.spent else labels.state(turn.skipped) if turn.skipped else ""
    own = turn.who == view.you
    return _line(name_of(view, turn.who), "" if turn.playing else remark, turn.playing, own, style)


def strip(view: View) -> Control:
    """The next few actions, in one button that opens them all."""
    turns = to_come(view)[: _COLUMNS * _ROWS]
    cells = [Box(content=line(view, turn, styles.fixed(13)), expand=1) for turn in turns]
    content = kit.grid(cells, _COLUMNS, 0) if cells else kit.note(_("Round concluso"))
    return kit.pressable(content, opens(routes.TableOrder()), kit.Tone.PLAIN, spoken=_("Ordine"))
