"""One combatant's wounds, state and effects."""

from app.flet_internals.controls import Box, Control, Semantics
from app.i18n import _
from app.model import routes
from app.model.library import Item, ItemKind
from app.screens import forms
from app.screens.fight import cards, dock_rows
from app.screens.overlay import Overlay, builds
from app.session import library, receiving
from app.session.actions import chooses, do, finishes, opens, takes
from app.session.context import Context
from app.text import labels, summaries
from app.ui import kit, styles
from app.ui.actions import Action
from app.ui.glyphs import Icon
from app.ui.look import TARGET, Look
from core import commands as c
from core import life
from core.effects import Lasting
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
    return kit.grid(keys, 6, 4)


@kit.component
def _parts(who: str, kind: Kind, health: Health, chosen: Part | None) -> Control:
    cells: list[Control] = []
    for part in Part:
        if kind is Kind.SNAKE and part in LIMBS:
            continue
        injury, name = health.injury(part), labels.part(part, kind)
        label = f"{name}: {injury.damage}" if injury.damage else name
        on = part == chosen
        sever = kit.button(
            "",
            c.Sever(who, part, not injury.severed),
            icon=Icon.SEVER,
            spoken=_("Mozza: {part}").format(part=name),
            selected=injury.severed,
            width=TARGET,
        )
        tone = kit.Tone.WARNING if injury.damage else kit.Tone.PLAIN
        choose = kit.button(
            label, chooses(part=None if on else part), tone, selected=on, style=styles.KEY
        )
        cells.append(kit.row([choose, sever], 2, expand=1))
    return kit.grid(cells, 2)


@kit.component
def vitals(sheet: Character) -> Control:
    amount, limits = summaries.vitals(sheet)
    lines = [
        kit.text(
            amount, styles.FIGURE, Look.palette.red if life.is_down(sheet) else None, bold=True
        ),
        kit.note(limits or _("Niente PV: si ferma solo quando lo dice il Cartomante.")),
        kit.text(
            summaries.conditions(sheet) or labels.kind(sheet.kind), styles.LABEL, Look.palette.red
        ),
    ]
    summary = Semantics(content=kit.column(lines, 2), container=True, expand=1)
    return Box(content=kit.row([cards.body(sheet.health, 150), summary], 16), padding=kit.inset(16))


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
    sheet, healing = who.sheet, route.healing
    saved = context.saved.character(who.id) is not None
    body: list[Control | None] = [
        vitals(sheet),
        *(
            kit.row([dock_rows.effect_button(who.id, effect, fight.round)])
            for effect in who.effects
        ),
        dock_rows.buttons(
            (_("Danno"), chooses(healing=False), not healing),
            (_("Cura"), chooses(healing=True), healing),
        ),
        _amounts(who.id, healing, route.part),
        _states(sheet),
        _parts(who.id, sheet.kind, sheet.health, route.part),
        dock_rows.buttons(
            (_("Danno con la carta"), opens(routes.Locate(who.id)), None),
            (_("Come nuovo"), finishes(c.Refresh((who.id,))), None),
        ),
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
    return Overlay(who.name, body, footer)


@builds(routes.Modifier)
def _modifier(context: Context, route: routes.Modifier) -> Overlay | None:
    who = context.fight.find(route.who)
    if who is None:
        return None
    label, lasting = route.label, route.lasting
    tags = (
        _("In fiamme"),
        _("Al riparo"),
        _("A terra"),
        _("Al buio"),
        _("Afferrato"),
        _("Prende la mira"),
    )

    def add(value: int) -> Action:
        return finishes(c.AddModifier(who.id, value, label, lasting))

    body = [
        kit.heading(_("Quanto dura")),
        kit.choices(
            ((labels.lasting(v), chooses(lasting=v), v is lasting) for v in Lasting),
            3,
            styles.KEY,
        ),
        kit.heading(_("Etichetta")),
        kit.choices(
            ((tag, chooses(label="" if tag == label else tag), tag == label) for tag in tags),
            3,
            styles.KEY,
        ),
        kit.heading(_("Modificatore alle prove")),
        kit.choices(
            ((labels.signed(s * n), add(s * n), None) for s in (-1, 1) for n in range(1, 7)),
            6,
            styles.LEAD,
        ),
        kit.wide_button(_("Solo l’etichetta"), add(0) if label else None, icon=Icon.TAG),
        forms.text_field(
            context, "name", _("Un’altra etichetta"), label, takes(library.choose_name, "label")
        ),
    ]
    return Overlay(_("Effetto su {name}").format(name=who.name), body, rows=10)


@builds(routes.Locate)
def _locate(context: Context, route: routes.Locate) -> Overlay | None:
    who = context.fight.find(route.who)
    if who is None:
        return None
    kind, power = route.damage_type, route.damage_class
    real = context.real_cards
    body = [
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
        body,
        [dock_rows.main_button(label, "", draw)],
        rows=6.5,
    )
