"""One combatant's wounds, state and effects."""

from app import words
from app.data.model import Place
from app.data.shelves import CHARACTERS
from app.flet_internals.controls import Box, Control, Semantics
from app.i18n import _
from app.places import Screen
from app.screens import dock_rows, roster, subjects
from app.screens.sheet import Sheet, builds, finishes, opens, picks
from app.session import App
from app.ui import cards, fields, kit
from app.ui.actions import Action, Once, do
from app.ui.glyphs import Icon
from app.ui.look import TARGET, Look
from core import commands as c
from core import life
from core.effects import Lasting
from core.order import upcoming
from core.sheet import LIMBS, Character, DamageType, Health, Kind, Part

_AMOUNTS = range(1, 13)


def _apply(app: App, amount: int) -> None:
    place = app.place
    part = Part(place.pick("part")) if place.pick("part") else None
    app.finish((c.Heal if place.pick("heal") else c.Harm)(place.subject, amount, part))


@kit.component
def _amounts(healing: bool) -> Control:
    spoken = _("Cura {amount}") if healing else _("Infliggi {amount}")
    tone = kit.Tone.PLAIN if healing else kit.Tone.WARNING
    keys = [
        kit.button(
            words.signed(n if healing else -n),
            Once(do(_apply, n)),
            tone,
            size=17,
            spoken=spoken.format(amount=n),
        )
        for n in _AMOUNTS
    ]
    return kit.grid(keys, 6, 4)


@kit.component
def _parts(who: str, kind: Kind, health: Health, chosen: str) -> Control:
    cells: list[Control] = []
    for part in Part:
        if kind is Kind.SNAKE and part in LIMBS:
            continue
        injury, name = health.injury(part), words.part(part, kind)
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
            label, picks("part", "" if on else part), tone, selected=on, size=13 / Look.scale**0.5
        )
        cells.append(kit.row([choose, sever], 2, expand=1))
    return kit.grid(cells, 2)


@kit.component
def _vitals(sheet: Character) -> Control:
    amount, limits = roster.vitals(sheet)
    lines = [
        kit.text(amount, 30, Look.palette.red if life.is_down(sheet) else None, bold=True),
        kit.note(limits or _("Niente PV: si ferma solo quando lo dice il Cartomante.")),
        kit.text(roster.conditions(sheet) or words.kind(sheet.kind), 14, Look.palette.red),
    ]
    summary = Semantics(content=kit.column(lines, 2), container=True, expand=1)
    return Box(content=kit.row([cards.body(sheet.health, 150), summary], 16), padding=kit.inset(16))


@kit.component
def _states(sheet: Character) -> Control:
    health = sheet.health
    options = [
        (words.state(state), c.SetState(sheet.id, state), state is health.state)
        for state in life.states(sheet)
    ]
    paralysis = (_("Paralisi"), c.SetParalysed(sheet.id, not health.paralysed), health.paralysed)
    return kit.choices([*options, paralysis], len(options) + 1, 13 / Look.scale**0.5)


@builds(Screen.COMBATANT)
def _combatant(app: App, place: Place) -> Sheet | None:
    fight = upcoming(app.game.fight)
    who = fight.find(place.subject)
    if who is None:
        return None
    sheet, healing = who.sheet, bool(place.pick("heal"))
    saved = app.game.records.get(CHARACTERS, who.id) is not None
    body: list[Control | None] = [
        _vitals(sheet),
        *(
            kit.row([dock_rows.effect_button(who.id, effect, fight.round)])
            for effect in who.effects
        ),
        dock_rows.buttons(
            (_("Danno"), picks("heal", ""), not healing), (_("Cura"), picks("heal", 1), healing)
        ),
        _amounts(healing),
        _states(sheet),
        _parts(who.id, sheet.kind, sheet.health, place.pick("part")),
        dock_rows.buttons(
            (_("Danno con la carta"), opens(Screen.LOCATE, who.id), None),
            (_("Come nuovo"), finishes(c.Refresh((who.id,))), None),
        ),
    ]
    footer = [
        kit.tool(Icon.TAG, _("Effetto"), opens(Screen.MODIFIER, who.id)),
        kit.tool(Icon.TEST, _("Prova"), opens(Screen.TEST, who.id)),
        kit.tool(Icon.ROUND, _("Azioni"), opens(Screen.TURN, who.id)),
        kit.tool(Icon.EDIT, _("Scheda"), opens(Screen.EDITOR, subjects.of_combatant(app, who.id))),
        kit.tool(Icon.QR, _("Invia"), opens(Screen.SHARE, CHARACTERS.prefix + who.id))
        if saved
        else None,
    ]
    return Sheet(who.name, body, footer)


@builds(Screen.MODIFIER)
def _modifier(app: App, place: Place) -> Sheet | None:
    who = app.game.fight.find(place.subject)
    if who is None:
        return None
    label = place.pick("name")
    lasting = Lasting(place.pick("lasting", Lasting.ROUND))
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
            ((words.lasting(v), picks("lasting", v), v is lasting) for v in Lasting),
            3,
            13 / Look.scale**0.7,
        ),
        kit.heading(_("Etichetta")),
        kit.choices(
            ((tag, picks("name", "" if tag == label else tag), tag == label) for tag in tags),
            3,
            13 / Look.scale**0.7,
        ),
        kit.heading(_("Modificatore alle prove")),
        kit.choices(
            ((words.signed(s * n), add(s * n), None) for s in (-1, 1) for n in range(1, 7)), 6, 17
        ),
        kit.wide_button(_("Solo l’etichetta"), add(0) if label else None, icon=Icon.TAG),
        fields.text_field(app, "name", _("Un’altra etichetta"), label, do(fields.pick_name)),
    ]
    return Sheet(_("Effetto su {name}").format(name=who.name), body, rows=10)


@builds(Screen.LOCATE)
def _locate(app: App, place: Place) -> Sheet | None:
    who = app.game.fight.find(place.subject)
    if who is None:
        return None
    kind = DamageType(place.pick("type", DamageType.SPECIALE))
    power = place.number("class")
    real = app.game.preferences.real_cards
    body = [
        kit.paragraph(
            _(
                "Un Arcano Maggiore dà locazione e danno, senza prova: il fuoco che si propaga, "
                "una caduta."
            )
        ),
        kit.heading(_("Tipo di danno")),
        kit.choices(
            ((words.damage_type(t), picks("type", t), t is kind) for t in DamageType),
            3,
            13 / Look.scale**0.7,
        ),
        kit.heading(_("Classe del danno")),
        kit.choices(((str(n), picks("class", n), n == power) for n in range(6)), 6, 17),
    ]
    draw = finishes(c.Locate(who.id, kind, power, draw=not real))
    label = _("Indica la carta") if real else _("Pesca il danno")
    return Sheet(
        _("Danno a {name}").format(name=who.name),
        body,
        [dock_rows.main_button(label, "", draw)],
        rows=6.5,
    )
