"""What restoring a backup would change, with a choice for each thing that differs."""

from app.flet_internals.controls import Control, Semantics
from app.i18n import _
from app.model import routes
from app.model.library import Item, ItemKind
from app.screens.overlay import Overlay, builds, paged
from app.session import backups
from app.session.actions import do
from app.session.context import Context
from app.storage.saved import Saved
from app.text import differences, labels
from app.transfer.restore import Choice, Plan
from app.ui import kit, styles
from app.ui.look import Look

_LISTED = 30
_PAGE = 5
_DIFFERENCES = 8
_EXCERPT = 200


def _more(count: int) -> list[str]:
    return [_("e altre {count}").format(count=count)] if count > 0 else []


def _side(title: str, saved: Saved, item: Item, lines: list[str]) -> Control:
    date = saved.changed_at(item)
    content = [
        kit.text(title, colour=Look.palette.gold, bold=True),
        kit.note(labels.moment(date)) if date else None,
        kit.text("\n".join(lines), styles.LABEL),
    ]
    return Semantics(content=kit.column(content, 2), container=True, expand=1)


def _differing(here: Saved, plan: Plan, item: Item) -> Control:
    found = differences.of_item(here, plan.there, item)
    shown, more = found[:_DIFFERENCES], _more(len(found) - _DIFFERENCES)
    mine = [f"{each.label}: {each.one[:_EXCERPT]}" for each in shown] + more
    theirs = [f"{each.label}: {each.other[:_EXCERPT]}" for each in shown] + more
    name = differences.item_name(here, item)
    options = {Choice.KEEP: _("Tieni questo"), Choice.TAKE: _("Prendi dal backup")}
    if item.kind not in (ItemKind.RULES, ItemKind.DAMAGED):
        options[Choice.BOTH] = _("Tieni entrambi")
    buttons = (
        kit.button(
            label,
            do(backups.choose, (item,), choice),
            selected=choice is plan.choices[item],
            style=styles.KEY,
            spoken=f"{label}: {name}",
        )
        for choice, label in options.items()
    )
    sides = [_side(_("Qui"), here, item, mine), _side(_("Nel backup"), plan.there, item, theirs)]
    content = [
        kit.heading(name),
        kit.grid(sides, 2, top=True),
        None if found else kit.note(_("Cambia solo qualche dettaglio del round in corso.")),
        kit.row(buttons),
    ]
    return kit.panel(kit.column(content))


def _choices(context: Context, plan: Plan, route: routes.Restore) -> list[Control | None]:
    items = tuple(item for item in plan.choices if context.saved.exists(item))
    if not items:
        return []
    shown, pager = paged(items, route, _PAGE)
    for_all = [
        kit.button(
            _("Tieni tutto com’è"), do(backups.choose, items, Choice.KEEP), style=styles.KEY
        ),
        kit.button(_("Prendi tutto"), do(backups.choose, items, Choice.TAKE), style=styles.KEY),
    ]
    return [
        kit.heading(_("Diversi da qui: {count}").format(count=len(items))),
        kit.note(_("È già scelto il più recente.")),
        kit.row(for_all) if len(items) > 1 else None,
        *(_differing(context.saved, plan, item) for item in shown),
        pager,
    ]


def _added(plan: Plan) -> list[Control]:
    names = [differences.item_name(plan.there, item) for item in plan.added[:_LISTED]]
    lines = "\n".join(names + _more(len(plan.added) - _LISTED))
    title = _("Aggiunge: {count}").format(count=len(plan.added))
    return [kit.heading(title), kit.paragraph(lines)] if names else []


@builds(routes.Restore)
def _preview(context: Context, route: routes.Restore) -> Overlay | None:
    plan = context.inbox.plan
    if plan is None:
        return None
    date, work = plan.backup.date, bool(plan.added or plan.choices)
    body = [
        kit.paragraph(
            _("Backup del {date}").format(date=labels.moment(date))
            if date
            else _("Backup della prima versione, senza data.")
        ),
        *_choices(context, plan, route),
        *_added(plan),
        kit.paragraph(
            _("Il resto non viene toccato.")
            if work
            else _("Hai già tutto quello che c’è in questo backup.")
        ),
    ]
    go = kit.button(_("Ripristina"), do(backups.carry_out), kit.Tone.PRIMARY, style=styles.LEAD)
    return Overlay(_("Che cosa cambia"), body, [go] if work else [])
