"""One combatant's wounds, state and effects."""

from app.flet_internals.controls import Box, Control, Semantics
from app.i18n import _
from app.model import routes
from app.model.library import Item, ItemKind
from app.screens.fight import body, dock_rows
from app.screens.overlay import Overlay, builds
from app.session import receiving
from app.session.actions import chooses, do, finishes, opens
from app.session.context import Context
from app.text import labels, summaries
from app.ui import kit, styles
from app.ui.glyphs import Icon
from app.ui.look import TARGET, Look
from core import commands as c
from core import life
from core.sheet import LIMBS, Character, DamageType, Health, Kind, Part

_AMOUNTS = range(1, 13)


@kit.component
def _amounts(who: str, healing: bool, part: Part | None) -> Control:
    spoken = _("Cura {amount}") if healing else _("Infliggi {amount}")
    tone = kit.Tone.PLAIN if healing else kit.Tone.WARNING
    keys = [
        kit.button(
            labels.signed(n if healing else -n),
            finishes((c.Heal if healing else c.Harm)(who, n, part)),
            tone,
            style=styles.LEAD,
            spoken=spoken.format(amount=n),
        )
        for n in _AMOUNTS
    ]
    return kit.grid(keys, 3, 3)


@kit.component
def _parts(kind: Kind, health: Health, chosen: Part | None) -> Control:
    """For what has no human shape."""
    cells = []
    for part in (part for part in Part if kind is not Kind.SNAKE or part not in LIMBS):
        injury, on = health.injury(part), part is chosen
        name = (labels.severed if injury.severed else labels.part)(part, kind)
        label = f"{name}: {injury.damage}" if injury.damage else name
        tone = kit.Tone.WARNING if injury.damage or injury.severed else kit.Tone.PLAIN
        cells.append(
            kit.button(
                label, chooses(part=None if on else part), tone, selected=on, style=styles.KEY
            )
        )
    return kit.grid(cells, 1, 1)


@kit.component
def vitals(sheet: Character) -> Control:
    amount, limits = summaries.vitals(sheet)
    colour = Look.palette.red if life.is_down(sheet) else None
    lines = [
        kit.text(amount, styles.TITLE, colour, bold=True, centred=True),
        kit.text(limits or labels.kind(sheet.kind), styles.CAPTION, Look.palette.dim, centred=True),
    ]
    return Semantics(content=Box(content=kit.column(lines, 0), height=TARGET), container=True)


def _sever(sheet: Character, part: Part | None) -> Control:
    if part is None:
        hint = kit.text(
            _("Tocca una parte del corpo per ferirla o mozzarla."),
            styles.CAPTION,
            Look.palette.dim,
            centred=True,
        )
        return Box(content=hint, height=TARGET, alignment=kit.CENTRE)
    gone = sheet.health.injury(part).severed
    label = _("Riattacca: {part}") if gone else _("Mozza: {part}")
    label = label.format(part=labels.part(part, sheet.kind))
    return kit.button(label, c.Sever(sheet.id, part, not gone), style=styles.KEY, expand=None)


def _wounds(sheet: Character, route: routes.Combatant) -> Control:
    healing = route.healing
    modes = (
        (_("Danno"), chooses(healing=False), not healing),
        (_("Cura"), chooses(healing=True), healing),
    )
    controls = [
        vitals(sheet),
        dock_rows.buttons(*modes),
        _amounts(sheet.id, healing, route.part),
        _sever(sheet, route.part),
    ]
    if body.has_a_figure(sheet.kind):
        parts = body.tappable(sheet.health, route.part)
    else:
        parts = Box(content=_parts(sheet.kind, sheet.health, route.part), width=body.LARGE / 2)
    return kit.row([parts, Box(content=kit.column(controls), expand=1)], 4)


def notes(context: Context, sheet: Character) -> list[Control]:
    private = sheet.private_notes if context.at_the_table else ""
    named = ((_("Note"), sheet.notes), (_("Note del Cartomante"), private))
    return [
        each for name, text in named if text for each in (kit.heading(name), kit.paragraph(text))
    ]


@kit.component
def _states(sheet: Character) -> Control:
    health = sheet.health
    options = [
        (labels.state(state), c.SetState(sheet.id, state), state is health.state)
        for state in life.states(sheet)
    ]
    paralysis = (_("Paralisi"), c.SetParalysed(sheet.id, not health.paralysed), health.paralysed)
    return kit.choices([*options, paralysis], len(options) + 1, styles.KEY)


@builds(routes.Combatant)
def _combatant(context: Context, route: routes.Combatant) -> Overlay | None:
    fight = context.fight
    who = fight.find(route.who)
    if who is None:
        return None
    sheet, saved = who.sheet, context.saved.character(who.id) is not None
    content: list[Control | None] = [
        _wounds(sheet, route),
        _states(sheet),
        *(kit.row([dock_rows.effect_button(who.id, e, fight.round)]) for e in who.effects),
        *notes(context, sheet),
        dock_rows.buttons(
            (_("Danno con la carta"), opens(routes.Locate(who.id)), None),
            (_("Come nuovo"), finishes(c.Refresh((who.id,))), None),
        ),
        kit.wide_button(_("Leggi la scheda"), opens(routes.Sheet(who.id)), icon=Icon.BOOK),
    ]
    footer = [
        kit.tool(Icon.TAG, _("Effetto"), opens(routes.Modifier(who.id))),
        kit.tool(Icon.TEST, _("Prova"), opens(routes.FreeTest(who.id))),
        kit.tool(Icon.ROUND, _("Azioni"), opens(routes.Actions(who.id))),
        kit.tool(
            Icon.EDIT, _("Scheda"), opens(routes.Editor(context.saved.sheet_ref(fight.id, who.id)))
        ),
        kit.tool(Icon.QR, _("Invia"), do(receiving.share, Item(ItemKind.CHARACTER, who.id)))
        if saved
        else None,
    ]
    return Overlay(who.name, content, footer)


@builds(routes.Locate)
def _locate(context: Context, route: routes.Locate) -> Overlay | None:
    who = context.fight.find(route.who)
    if who is None:
        return None
    kind, power = route.damage_type, route.damage_class
    real = context.real_cards
    content = [
        kit.paragraph(
            _(
                "Un Arcano Maggiore dà locazione e danno, senza prova: il fuoco che si propaga, "
                "una caduta."
            )
        ),
        kit.heading(_("Tipo di danno")),
        kit.choices(
            ((labels.damage_type(t), chooses(damage_type=t), t is kind) for t in DamageType),
            3,
            styles.KEY,
        ),
        kit.heading(_("Classe del danno")),
        kit.choices(
            ((str(n), chooses(damage_class=n), n == power) for n in range(6)), 6, styles.LEAD
        ),
    ]
    draw = finishes(c.Locate(who.id, kind, power, draw=not real))
    label = _("Indica la carta") if real else _("Pesca il danno")
    return Overlay(
        _("Danno a {name}").format(name=who.name),
        content,
        [dock_rows.main_button(label, "", draw)],
        rows=6.5,
    )
