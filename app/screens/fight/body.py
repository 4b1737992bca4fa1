"""Life as a picture: a bar for the living, and a body with its wounds."""

from app.flet_internals.controls import Box, Control, Row, Semantics, Stack
from app.session.actions import chooses
from app.text import labels
from app.ui import glyphs, kit, styles
from app.ui.glyphs import Icon
from app.ui.look import TARGET, Look
from core.sheet import MORTI, Character, Health, Kind, Part

LARGE = 368
"""The least height at which each part has room for a finger."""
_SIDE, _HALF, _HIPS = 56, LARGE // 4, 198
_ZONES = {
    # Left, top, width and height. The figure faces the viewer.
    Part.HEAD: (_SIDE, 0, 72, TARGET),
    Part.NECK: (_SIDE, TARGET, 72, TARGET),
    Part.TORSO: (_SIDE, 2 * TARGET, 72, TARGET),
    Part.ABDOMEN: (_SIDE, 3 * TARGET, 72, _HIPS - 3 * TARGET),
    Part.RIGHT_ARM: (0, 64, _SIDE, _HIPS - 64),
    Part.LEFT_ARM: (2 * _HALF - _SIDE, 64, _SIDE, _HIPS - 64),
    Part.RIGHT_LEG: (_HALF - _SIDE, _HIPS, _SIDE, LARGE - _HIPS),
    Part.LEFT_LEG: (_HALF, _HIPS, _SIDE, LARGE - _HIPS),
}


def has_a_figure(kind: Kind) -> bool:
    return kind in (Kind.HUMAN, Kind.ANIMAL, *MORTI)


def life_bar(sheet: Character, height: float) -> Control:
    """What is left, from death at the left end, through 0 PV at the gap, to full life."""
    colours = Look.palette
    reserve = max(0, -sheet.death_threshold)
    above = max(0, min(sheet.pv, sheet.max_pv))
    below = max(0, min(reserve, reserve + sheet.pv))

    def stretch(left: int, whole: int, colour: str) -> Control | None:
        parts = ((left, colour), (whole - left, colours.faint))
        boxes: list[Control] = [
            Box(expand=n, height=height, bgcolor=fill) for n, fill in parts if n
        ]
        return Row(controls=boxes, spacing=0, expand=whole) if whole else None

    skull = kit.glyph(Icon.SKULL, height + 4, colours.dim)
    halves = (stretch(below, reserve, colours.blood), stretch(above, sheet.max_pv, colours.dim))
    return kit.row([skull, *halves], 3, expand=1)


def figure(health: Health, height: float, chosen: Part | None = None) -> Stack:
    """Wounded parts are red, and severed ones are missing."""
    colours = Look.palette
    whole = not any(injury.severed for injury in health.injuries)
    layers: list[Control] = [kit.glyph(glyphs.WHOLE_BODY, height, colours.line)] if whole else []
    for part in Part:
        injury = health.injury(part)
        colour = colours.gold if part is chosen else colours.red if injury.damage else None
        if not injury.severed and (colour or not whole):
            layers.append(kit.glyph(glyphs.body_part(part), height, colour or colours.line))
    return Stack(controls=layers)


@kit.component
def tappable(health: Health, chosen: Part | None) -> Control:
    """A tap on a part chooses it, for the next wound or cure or for severing."""
    colours = Look.palette
    layers: list[Control] = [
        Semantics(content=figure(health, LARGE, chosen), exclude_semantics=True)
    ]
    for part, (left, top, width, height) in _ZONES.items():
        injury, on = health.injury(part), part is chosen
        name = labels.severed(part) if injury.severed else labels.part(part)
        count = None
        if injury.damage:
            number = kit.text(str(injury.damage), styles.NAME, colours.bone, bold=True, spoken="")
            count = Box(content=number, bgcolor=colours.blood, padding=kit.inset(5, 1))
        zone = kit.pressable(
            count or Box(),
            chooses(part=None if on else part),
            width=width,
            height=height,
            selected=on,
            spoken=f"{name}: {injury.damage}" if injury.damage else name,
        )
        layers.append(Box(content=zone, left=left, top=top))
    return Box(content=Stack(controls=layers), width=2 * _HALF, height=LARGE)
