"""Choosing a spreadsheet, seeing what it would change, and exporting one."""

from app.flet_internals.controls import Control, Semantics
from app.i18n import _
from app.model.library import ItemKind
from app.model.routes import SpreadsheetExport, SpreadsheetImport, SpreadsheetPreview
from app.screens.overlay import Overlay, builds, paged
from app.screens.transfer.backups import pick_button
from app.session import spreadsheets
from app.session.actions import CLOSE, do
from app.session.context import Context
from app.text import differences, labels, narration, spreadsheet_words, summaries
from app.transfer.spreadsheet import tables
from app.transfer.spreadsheet.columns import Column
from app.transfer.spreadsheet.importing import Outcome, Preview
from app.ui import fields, kit, styles
from app.ui.glyphs import Icon
from app.ui.look import Look

_PAGE = 12
_LINES = 6
_EXCERPT = 60


@builds(SpreadsheetImport)
def _import(context: Context, _route: SpreadsheetImport) -> Overlay:
    limits = _("Al massimo {megabytes} MB, {rows} righe e {sheets} schede alla volta.")
    body = [
        kit.paragraph(
            _(
                "Personaggi e nemici da un foglio di calcolo: una riga a testa, e una in più per "
                "ogni altra arma. Chi c’è già viene aggiornato."
            )
        ),
        fields.refusal(context.refusal),
        pick_button(context, _("Scegli un file .xlsx o CSV")),
        kit.wide_button(_("Incolla le celle copiate"), do(spreadsheets.paste), icon=Icon.COPY),
        kit.wide_button(
            _("Scarica il foglio di esempio"), do(spreadsheets.save_example), icon=Icon.SAVE
        ),
        kit.note(
            limits.format(
                megabytes=tables.MAX_MEGABYTES, rows=tables.MAX_ROWS, sheets=tables.MAX_SHEETS
            )
        ),
    ]
    return Overlay(_("Importa"), body, rows=7 if context.refusal else 5.5)


@builds(SpreadsheetExport)
def _export(context: Context, _route: SpreadsheetExport) -> Overlay:
    body = [
        kit.paragraph(
            _(
                "Tutti i personaggi e i modelli dei nemici, da modificare e importare di nuovo. "
                "Ci sono anche le note del Cartomante; le ferite no."
            )
        ),
        fields.refusal(context.refusal),
        kit.wide_button(
            _("Salva come .xlsx"), do(spreadsheets.export, "xlsx"), kit.Tone.PRIMARY, Icon.SAVE
        ),
        kit.wide_button(_("Salva come CSV"), do(spreadsheets.export, "csv"), icon=Icon.SAVE),
    ]
    return Overlay(_("Esporta"), body, rows=5 if context.refusal else 4)


def _first(lines: list[str]) -> list[str]:
    more = len(lines) - _LINES
    return [*lines[:_LINES], _("e altre {count}").format(count=more)] if more > 0 else lines


def _details(context: Context, outcome: Outcome) -> list[str]:
    before, sheet = outcome.before, outcome.after
    if before is None:
        scores = (f"{labels.characteristic(t.name)} {t.value}" for t in sheet.characteristics)
        return [
            narration.joined(labels.kind(sheet.kind), summaries.character(sheet)),
            ", ".join(scores),
            *(f"{weapon.name}: {narration.weapon_summary(weapon)}" for weapon in sheet.weapons),
        ]
    lines = [
        f"{each.label}: {each.one[:_EXCERPT]} → {each.other[:_EXCERPT]}"
        for each in differences.of_things(context.saved, before, sheet)
    ]
    if before.private_notes != sheet.private_notes:
        label = spreadsheet_words.heading(Column.PRIVATE_NOTES)
        lines.append(f"{label}: {sheet.private_notes[:_EXCERPT] or '—'}")
    return lines


def _outcome(context: Context, outcome: Outcome) -> Control:
    if outcome.before is None:
        fate = _("nuovo")
    else:
        fate = _("resta com’è") if outcome.before == outcome.after else _("aggiornato")
    what = narration.joined(spreadsheet_words.role(outcome.role), fate)
    details = "\n".join(_first(_details(context, outcome)))
    lines = [
        kit.text(outcome.after.name, styles.NAME, bold=True),
        kit.text(what, styles.NOTE, Look.palette.gold),
        kit.note(details) if details else None,
    ]
    return Semantics(content=kit.panel(kit.column(lines, 2)), container=True)


def _problems(preview: Preview, route: SpreadsheetPreview) -> Overlay:
    problems, pager = paged(preview.report.problems, route, _PAGE)
    advice = _("Celle da correggere nel foglio: {count}. Non è stato importato niente.")
    body = [
        kit.paragraph(advice.format(count=len(preview.report.bad_cells))),
        *map(fields.refusal, problems),
        pager,
    ]
    return Overlay(_("Anteprima"), body, [kit.button(_("Riprova"), CLOSE, kit.Tone.PRIMARY)])


@builds(SpreadsheetPreview)
def _preview(context: Context, route: SpreadsheetPreview) -> Overlay | None:
    preview = context.inbox.spreadsheet
    if preview is None:
        return None
    if preview.report.bad_cells:
        return _problems(preview, route)
    colours = Look.palette
    enemies = sum(each.role is ItemKind.TEMPLATE for each in preview.outcomes)
    counts = _("Personaggi: {characters}. Nemici: {enemies}.")
    items: list[str | Outcome] = [*preview.report.remarks, *preview.outcomes]
    shown, pager = paged(items, route, _PAGE)
    remarks = [kit.paragraph(each, style=styles.NOTE) for each in shown if isinstance(each, str)]
    body = [
        kit.paragraph(counts.format(characters=len(preview.outcomes) - enemies, enemies=enemies)),
        None if preview.changes else kit.paragraph(_("Hai già tutto quello che c’è nel foglio.")),
        kit.note(_("I nemici diventano modelli, da aggiungere a uno scontro."))
        if enemies
        else None,
        kit.panel(kit.column(remarks), colours.glow, colours.gold) if remarks else None,
        *(_outcome(context, outcome) for outcome in shown if isinstance(outcome, Outcome)),
        pager,
    ]
    go = kit.button(_("Importa tutto"), do(spreadsheets.carry_out), kit.Tone.PRIMARY)
    return Overlay(_("Anteprima"), body, [go] if preview.changes else [])
