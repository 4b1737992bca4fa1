"""Text and number fields. Each keystroke that makes sense is saved at once."""

from app.flet_internals.controls import Box, Control
from app.i18n import _
from app.session.actions import Do, as_number
from app.session.context import Context, Typed
from app.text import labels
from app.ui import fields, kit
from app.ui.actions import Repeatable
from app.ui.glyphs import Icon
from core.limits import MAX_SCORE


def text_field(
    context: Context,
    name: str,
    label: str,
    value: str,
    action: Do,
    *,
    hint: str = "",
    lines: int = 1,
) -> Box:
    """`action` gets the text as one more argument, and may raise `InputError`."""
    shown, refusal = context.typed.get(name, Typed(value))
    box = fields.text_box(fields.Binding(name, action), shown, label, hint, lines)
    return Box(content=kit.column([box, fields.refusal(refusal)]), padding=kit.inset(0, 4))


@kit.component
def _stepper(
    name: str, label: str, value: int, shown: str, action: Do, low: int, high: int
) -> Control:
    def step(icon: str, spoken: str, to: int | None) -> Control:
        stepped = None if to is None else Repeatable(action.given(to))
        return kit.icon_button(icon, spoken.format(what=label), stepped, kit.Tone.PLAIN)

    binding = fields.Binding(name, as_number(action, low, high))
    # An old value may lie outside the limits, and a step then brings it back inside.
    return kit.row(
        [
            kit.text(label, spoken="", expand=1),
            step(Icon.MINUS, _("Diminuisci {what}"), min(high, value - 1) if value > low else None),
            Box(content=fields.number_box(binding, shown, label), width=64),
            step(Icon.PLUS, _("Aumenta {what}"), max(low, value + 1) if value < high else None),
        ]
    )


def number_field(
    context: Context,
    name: str,
    label: str,
    value: int,
    action: Do,
    low: int = -MAX_SCORE,
    high: int = MAX_SCORE,
) -> Control:
    """`action` gets the number as one more argument."""
    shown, refusal = context.typed.get(name, Typed(labels.number(value)))
    stepper = _stepper(name, label, value, shown, action, low, high)
    return kit.column([stepper, fields.refusal(refusal)])
