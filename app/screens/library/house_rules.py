"""The table's own settings: the reshuffle custom and the damage table."""

from dataclasses import replace

from app.flet_internals.controls import Box, Control, Semantics
from app.game import house_rules
from app.i18n import _
from app.model import routes
from app.model.library import Item, ItemKind
from app.screens import forms
from app.screens.overlay import Overlay, builds
from app.session import receiving
from app.session.actions import changes, do, opens, sets
from app.session.context import Context
from app.storage.input_checks import MAX_CELL
from app.text import labels
from app.ui import kit, styles
from app.ui.glyphs import Icon
from app.ui.look import Look
from core.cards import Major
from core.damage import ROWS, UNCERTAIN, DamageTable
from core.decks import Custom
from core.sheet import DamageType

_CELL = 38


def section(context: Context) -> list[Control]:
    rules = context.saved.rules
    customs = (
        (labels.custom(v), changes(house_rules.adopt, replace(rules, custom=v)), v is rules.custom)
        for v in Custom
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
        kit.wide_button(_("Tabella dei danni"), opens(routes.DamageTable()), icon=Icon.WOUND),
        kit.wide_button(
            _("Invia le regole del tavolo"), do(receiving.share, Item(ItemKind.RULES)), icon=Icon.QR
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
        kit.text(labels.major(major), styles.LABEL, bold=True),
        kit.text(labels.location(major), styles.CAPTION, colours.dim),
    ]
    values = [
        Box(
            content=kit.text(
                cell,
                styles.fixed(15),
                None if cell[-1].isdigit() else colours.gold,
                centred=True,
                spoken=f"{labels.damage_type(kind)} {cell}",
            ),
            width=_CELL,
        )
        for kind, cell in zip(DamageType, cells, strict=True)
    ]
    content = kit.row([Box(content=kit.column(name, 0), expand=1), *values], 0)
    return kit.pressable(
        content,
        opens(routes.DamageRow(major)),
        kit.Tone.PLAIN,
        height=52,
        padding=kit.inset(6),
    )


def damage_table(table: DamageTable) -> list[Control]:
    heads = [
        Box(content=kit.text(labels.damage_type(t)[:4], styles.CAPTION, centred=True), width=_CELL)
        for t in DamageType
    ]
    head = Box(content=kit.row([Box(expand=1), *heads], 0), padding=kit.inset(7))
    return [
        kit.paragraph(
            _(
                "? = incerta: le copie note della tabella non concordano. * = cambiata da voi. "
                "Tocca una riga per cambiarla."
            ),
            style=styles.NOTE,
        ),
        Semantics(content=head, exclude_semantics=True),
        kit.column(
            (_row(major, tuple(_cell(table, major, t) for t in DamageType)) for major in ROWS), 2
        ),
    ]


@builds(routes.DamageTable)
def _table(context: Context, _route: routes.DamageTable) -> Overlay:
    rules = context.saved.rules
    reset = (
        changes(house_rules.adopt, replace(rules, table=DamageTable()))
        if rules.table.edits
        else None
    )
    footer = [kit.button(_("Torna alla tabella originale"), reset, icon=Icon.UNDO)]
    return Overlay(_("Tabella dei danni"), damage_table(rules.table), footer)


@builds(routes.DamageRow)
def _one_row(context: Context, route: routes.DamageRow) -> Overlay:
    major, table = route.major, context.saved.rules.table
    cells = [
        forms.number_field(
            context,
            kind,
            labels.damage_type(kind),
            table.base(major, kind),
            sets(house_rules.set_cell, major, kind),
            0,
            MAX_CELL,
        )
        for kind in DamageType
    ]
    return Overlay(labels.major(major), [kit.paragraph(labels.location(major)), *cells], rows=6.5)
