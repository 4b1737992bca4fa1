"""The questions that a received code raises, and what it changed."""

from app.flet_internals.controls import Control, Semantics
from app.i18n import _
from app.model import routes
from app.screens.overlay import Overlay, builds, paged
from app.session import library, receiving
from app.session.actions import CLOSE_ALL, do, finishes
from app.session.context import Context
from app.text import differences, narration, summaries
from app.transfer import codes, exchange
from app.transfer.exchange import Merge
from app.transfer.fields import WOUNDS
from app.ui import kit, styles
from app.ui.look import Look
from core import commands as c
from core.sheet import Character

_PAGE = 8
_EXCERPT = 80


def _side(title: str, value: str, proposed: bool) -> Control:
    colours = Look.palette
    lines = [
        kit.text(title, colour=colours.gold, bold=True),
        kit.text(value, styles.LEAD),
        kit.note(_("Consigliato: le ferite le tiene il Cartomante.")) if proposed else None,
    ]
    panel = kit.panel(kit.column(lines, 2), border=colours.gold if proposed else None)
    return Semantics(content=panel, container=True)


@builds(routes.Questions)
def _questions(context: Context, _route: routes.Questions) -> Overlay | None:
    saved = context.saved
    if saved.incoming is None:
        return None
    parcel = codes.decode(saved.incoming.code)
    merges = exchange.merges(saved, parcel, saved.incoming.decisions)
    waiting = [question for merge in merges for question in merge.unanswered]
    if not waiting:
        return None
    question, count = waiting[0], sum(len(merge.asked) for merge in merges)
    about_wounds = question.name == WOUNDS
    keep = about_wounds and context.at_the_table and not parcel.from_cartomante
    take = about_wounds and parcel.from_cartomante and not context.at_the_table
    difference = differences.of_field(saved, question.name, question.mine, question.theirs)
    title = _("Domanda {number} di {count}").format(number=count - len(waiting) + 1, count=count)
    earlier = do(receiving.take_back_answer) if len(waiting) < count else None
    body = [
        kit.heading(narration.joined(differences.thing_name(question.mine), difference.label)),
        kit.paragraph(
            _("È cambiato sia qui sia sull’altro dispositivo. Il resto si unisce da sé.")
        ),
        _side(_("Qui"), difference.one, keep),
        _side(_("Ricevuto"), difference.other, take),
        kit.row(
            [
                kit.button(_("Domanda precedente"), earlier, style=styles.KEY),
                kit.button(_("Scarta il codice"), do(receiving.give_up), style=styles.KEY),
            ]
        ),
    ]
    answers = ((_("Tieni questo"), False, keep), (_("Prendi il ricevuto"), True, take))
    footer = [
        kit.button(
            label,
            do(receiving.answer, question.decision(take=taken)),
            kit.Tone.PRIMARY if proposed else kit.Tone.PLAIN,
        )
        for label, taken, proposed in answers
    ]
    return Overlay(title, body, footer, rows=8)


def _excerpt(text: str) -> str:
    return text if len(text) <= _EXCERPT else f"{text[:_EXCERPT]}…"


def _outcome(context: Context, merge: Merge) -> Control:
    saved, after = context.saved, merge.after
    if merge.before is None:
        lines = [_("Non c’era: ora c’è.")]
    else:
        change = _("{what}: ora {new} (era {old})")
        lines = [
            change.format(what=label, old=_excerpt(old), new=_excerpt(new))
            for label, old, new in differences.of_things(saved, merge.before, after)
        ] or [_("Non è cambiato niente.")]
    if kept := differences.of_things(saved, after, merge.received):
        lines.append(_("Resta com’è qui: {what}").format(what=", ".join(d.label for d in kept)))
    title = differences.item_name(saved, merge.item)
    if isinstance(after, Character):
        title = narration.joined(
            after.name, summaries.vitals(after)[0], summaries.conditions(after)
        )
    content = [kit.text(title, styles.LEAD, bold=True), kit.text("\n".join(lines), styles.LABEL)]
    return Semantics(content=kit.panel(kit.column(content, 2)), container=True)


@builds(routes.Received)
def _received(context: Context, route: routes.Received) -> Overlay | None:
    merges, saved = context.inbox.received, context.saved
    if not merges:
        return None
    sheets = [saved.character(m.item.id) for m in merges if isinstance(m.after, Character)]
    absent = tuple(sheet for sheet in sheets if sheet and context.fight.find(sheet.id) is None)
    joining = absent and context.at_the_table
    footer = [
        kit.button(_("Metti in campo"), finishes(c.Join(absent))) if joining else None,
        kit.button(_("Fatto"), CLOSE_ALL, kit.Tone.PRIMARY, style=styles.LEAD),
    ]
    shown, pager = paged(merges, route, _PAGE)
    choices = [
        kit.button(_("Gioca con {name}").format(name=s.name), do(library.use_character, s.id))
        for s in sheets
        if s and len(sheets) > 1 and not context.at_the_table
    ]
    body = [
        kit.grid(choices, 2) if choices else None,
        *(_outcome(context, merge) for merge in shown),
        pager,
    ]
    return Overlay(_("Ricevuto"), body, footer, rows=2.5 * len(shown) + 1)
