"""The table's own settings: the reshuffle custom and the damage table."""

from dataclasses import replace

from app import words
from app.data.model import Change, Place
from app.data.shelves import RULES
from app.data.validity import MAX_CELL
from app.flet_internals.controls import Box, Control, Semantics
from app.i18n import _
from app.places import Screen
from app.screens.sheet import Sheet, builds, opens
from app.session import App
from app.ui import fields, kit
from app.ui.actions import do
from app.ui.glyphs import Icon
from app.ui.look import Look
from core.cards import Major
from core.damage import ROWS, UNCERTAIN, Cell, DamageTable
from core.decks import Custom
from core.fight import HouseRules
from core.sheet import DamageType

_CELL = 38


def _adopt(app: App, rules: HouseRules, edit: str = "") -> None:
    if rules != app.game.rules:
        with app.game.step(Change.RULES, edit=edit):
            app.game.records.put(RULES, "", rules)


def section(app: App) -> list[Control]:
    rules = app.game.rules
    customs = (
        (words.custom(v), do(_adopt, replace(rules, custom=v)), v is rules.custom) for v in Custom
    )
    return [
        kit.heading(_("Regole del tavolo")),
        kit.choices(customs, 1),
        kit.note(
            _(
                "Se restano fuori, i Minori si rimescolano dopo l’Asso di picche e i Maggiori dopo "
                "il Matto."
            )
        ),
        kit.wide_button(_("Tabella dei danni"), opens(Screen.DAMAGE_TABLE), icon=Icon.WOUND),
        kit.wide_button(
            _("Invia le regole del tavolo"), opens(Screen.SHARE, RULES.prefix), icon=Icon.QR
        ),
    ]


def _cell(table: DamageTable, major: Major, damage_type: DamageType) -> str:
    value = table.base(major, damage_type)
    changed = value != DamageTable().base(major, damage_type)
    mark = "*" if changed else "?" if (major, damage_type) in UNCERTAIN else ""
    return f"{'0–' if major is Major.MATTO else ''}{value}{mark}"


@kit.component
def _row(major: Major, cells: tuple[str, ...]) -> Control:
    colours = Look.palette
    name = [
        kit.text(words.major(major), 14, bold=True),
        kit.text(words.location(major), 11 / Look.scale, colours.dim),
    ]
    values = [
        Box(
            content=kit.text(
                cell,
                15 / Look.scale,
                None if cell[-1].isdigit() else colours.gold,
                centred=True,
                spoken=f"{words.damage_type(kind)} {cell}",
            ),
            width=_CELL,
        )
        for kind, cell in zip(DamageType, cells, strict=True)
    ]
    content = kit.row([Box(content=kit.column(name, 0), expand=1), *values], 0)
    return kit.pressable(
        content,
        opens(Screen.DAMAGE_ROW, str(major.value)),
        kit.Tone.PLAIN,
        height=52,
        padding=kit.inset(6),
    )


def damage_table(table: DamageTable) -> list[Control]:
    heads = [
        Box(content=kit.text(words.damage_type(t)[:4], 12 / Look.scale, centred=True), width=_CELL)
        for t in DamageType
    ]
    head = Box(content=kit.row([Box(expand=1), *heads], 0), padding=kit.inset(7))
    return [
        kit.paragraph(
            _(
                "? = incerta: le copie note della tabella non concordano. * = cambiata da voi. "
                "Tocca una riga per cambiarla."
            ),
            size=13,
        ),
        Semantics(content=head, exclude_semantics=True),
        kit.column(
            (_row(major, tuple(_cell(table, major, t) for t in DamageType)) for major in ROWS), 2
        ),
    ]


@builds(Screen.DAMAGE_TABLE)
def _table(app: App, _place: Place) -> Sheet:
    rules = app.game.rules
    reset = do(_adopt, replace(rules, table=DamageTable())) if rules.table.edits else None
    footer = [kit.button(_("Torna alla tabella originale"), reset, icon=Icon.UNDO)]
    return Sheet(_("Tabella dei danni"), damage_table(rules.table), footer)


def _set_cell(app: App, major: Major, damage_type: DamageType, value: int = 0) -> None:
    rules = app.game.rules
    table = rules.table.edited(Cell(major, damage_type, value))
    _adopt(app, replace(rules, table=table), f"{major} {damage_type}")


@builds(Screen.DAMAGE_ROW)
def _one_row(app: App, place: Place) -> Sheet:
    major, table = Major(int(place.subject)), app.game.rules.table
    cells = [
        fields.number_field(
            app,
            kind,
            words.damage_type(kind),
            table.base(major, kind),
            do(_set_cell, major, kind),
            0,
            MAX_CELL,
        )
        for kind in DamageType
    ]
    return Sheet(words.major(major), [kit.paragraph(words.location(major)), *cells], rows=6.5)
