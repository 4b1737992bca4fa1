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
from app.session.actions import changes, chooses, do, opens, sets
from app.session.context import Context
from app.storage.input_checks import MAX_CELL
from app.text import labels
from app.text.rule_tables import damage_cell
from app.ui import kit, styles
from app.ui.glyphs import Icon
from app.ui.look import Look
from core.cards import Major
from core.damage import ROWS, DamageTable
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


@kit.component
def _row(major: Major, cells: tuple[tuple[str, str], ...], editing: bool) -> Control:
    colours = Look.palette
    name = [
        kit.text(labels.major(major), styles.LINE, bold=True),
        kit.text(labels.location(major), styles.fixed(11), colours.dim),
    ]
    values = []
    for kind, (value, book) in zip(DamageType, cells, strict=True):
        colour = colours.gold if book or value.endswith("?") else None
        spoken = f"{labels.damage_type(kind)} {value} {book}".strip()
        lines = [
            kit.text(value, styles.fixed(15), colour, bold=bool(book), centred=True, spoken=spoken),
            kit.text(book, styles.CAPTION, colours.dim, centred=True, spoken="") if book else None,
        ]
        values.append(Box(content=kit.column(lines, 0), width=_CELL))
    content = kit.row([Box(content=kit.column(name, 0), expand=1), *values], 0)
    tone = kit.Tone.CHOSEN if editing else kit.Tone.PLAIN
    action = chooses(row=None if editing else major)
    return kit.pressable(content, action, tone, height=52, padding=kit.inset(6), selected=editing)


def _fields(context: Context, major: Major) -> Control:
    table = context.saved.rules.table
    fields = (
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
    )
    return kit.panel(kit.column(fields, 2))


@builds(routes.DamageTable)
def _table(context: Context, route: routes.DamageTable) -> Overlay:
    rules = context.saved.rules
    heads = [
        Box(content=kit.text(labels.damage_type(t)[:4], styles.CAPTION, centred=True), width=_CELL)
        for t in DamageType
    ]
    head = Box(content=kit.row([Box(expand=1), *heads], 0), padding=kit.inset(7))
    rows = []
    for major in ROWS:
        editing = major is route.row
        row = _row(major, tuple(damage_cell(rules.table, major, t) for t in DamageType), editing)
        rows.append(kit.column([row, _fields(context, major) if editing else None], 0))
    legend = _(
        "? = incerta: le copie note della tabella non concordano. Sotto un valore cambiato c’è, "
        "tra parentesi, quello originale. Tocca una riga per cambiarla."
    )
    original = replace(rules, table=DamageTable())
    reset = changes(house_rules.adopt, original) if rules.table.edits else None
    return Overlay(
        _("Tabella dei danni"),
        [kit.paragraph(legend, style=styles.NOTE), kit.column(rows, 2)],
        [kit.button(_("Torna alla tabella originale"), reset, icon=Icon.UNDO)],
        header=Semantics(content=head, exclude_semantics=True),
    )
