"""Fights prepared ahead, kept side by side, and resumed."""

from app.flet_internals.controls import Control
from app.game import fights
from app.i18n import _
from app.model import routes
from app.screens import forms
from app.screens.library import scenarios
from app.screens.overlay import Overlay, builds, paged
from app.session import library
from app.session.actions import CLOSE_ALL, all_of, changes, do, opens, says, sets
from app.session.context import Context
from app.text import labels, narration, summaries
from app.ui import kit
from app.ui.glyphs import Icon
from core import life
from core.fight import Fight, Side
from core.sheet import Character, Health

_PAGE = 8


def _line(fight: Fight, current: bool) -> Control:
    name, detail = labels.fight(fight), summaries.fight(fight)
    spoken = _("Elimina {name}").format(name=name)
    return kit.row(
        [
            kit.entry(
                name, detail, do(library.resume_fight, fight.id), icon=Icon.FIGHT, selected=current
            ),
            kit.icon_button(
                Icon.COPY,
                _("Duplica {name}").format(name=name),
                do(library.duplicate_fight, fight.id, name),
            ),
            kit.icon_button(Icon.DELETE, spoken, do(library.delete_fight, fight.id, name)),
        ],
        0,
    )


def _by_name(context: Context) -> list[Fight]:
    everyone = map(context.saved.fight_head, {*context.saved.table_fights(), context.fight.id})
    return sorted(everyone, key=lambda fight: (labels.fight(fight).casefold(), fight.id))


@builds(routes.Fights)
def _fights(context: Context, route: routes.Fights) -> Overlay:
    saved, current = context.saved, context.fight
    heads, pager = paged(_by_name(context), route, _PAGE)
    rename = sets(fights.rename, current.id)
    restart = all_of(
        changes(fights.restart, current.id, labels.fight(current)),
        CLOSE_ALL,
        says(_("Round 1, nemici come nuovi. Le ferite del gruppo restano.")),
    )
    closing = [
        kit.button(_("Ricomincia"), restart, icon=Icon.ROUND),
        kit.button(_("Concludi"), opens(routes.Aftermath()), icon=Icon.CHECK),
    ]
    body = [
        forms.text_field(
            context, "name", _("Nome di questo scontro"), labels.fight(current), rename
        ),
        kit.row(closing) if current.combatants else None,
        *scenarios.section(context),
        kit.heading(_("Tutti gli scontri")),
        *(_line(saved.fight(head.id), head.id == current.id) for head in heads),
        pager,
    ]
    footer = [
        kit.button(_("Nuovo scontro"), do(library.create_fight), kit.Tone.PRIMARY, icon=Icon.PLUS)
    ]
    return Overlay(_("Scontri"), body, footer)


def _toll(title: str, sheets: list[Character]) -> list[Control]:
    lines = (
        narration.joined(
            s.name, summaries.vitals(s)[0], summaries.conditions(s), summaries.injuries(s)
        )
        for s in sheets
    )
    return [kit.heading(title), kit.paragraph("\n".join(lines))] if sheets else []


@builds(routes.Aftermath)
def _aftermath(context: Context, route: routes.Aftermath) -> Overlay:
    fight = context.fight
    sheets = [who.sheet for who in sorted(fight.combatants, key=lambda w: w.side is Side.ENEMY)]
    fallen = [sheet for sheet in sheets if life.is_gone(sheet)]
    wounded = [s for s in sheets if not life.is_gone(s) and s.health != Health()]
    heads, pager = paged([head for head in _by_name(context) if head.id != fight.id], route, _PAGE)
    body = [
        kit.paragraph(narration.joined(labels.fight(fight), labels.round_number(fight.round))),
        *_toll(_("Caduti"), fallen),
        *_toll(_("Feriti"), wounded),
        None if fallen or wounded else kit.paragraph(_("Nessun caduto, nessun ferito.")),
        kit.heading(_("Il gruppo prosegue in")),
        *(
            kit.wide_button(labels.fight(head), do(library.go_on_to, head.id), icon=Icon.FIGHT)
            for head in heads
        ),
        pager,
        kit.wide_button(_("Nuovo scontro"), do(library.go_on_to, None), icon=Icon.PLUS),
    ]
    return Overlay(_("Fine dello scontro"), body)
