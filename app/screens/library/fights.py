"""Fights prepared ahead, kept side by side, and resumed."""

from app.flet_internals.controls import Control
from app.game import fights
from app.i18n import _
from app.model import routes
from app.screens import forms
from app.screens.overlay import Overlay, builds, paged
from app.session import library
from app.session.actions import do, sets
from app.session.context import Context
from app.text import labels, summaries
from app.ui import kit
from app.ui.glyphs import Icon
from core.fight import Fight

_PAGE = 8


def _line(fight: Fight, current: bool) -> Control:
    name, detail = labels.fight(fight), summaries.fight(fight)
    spoken = _("Elimina {name}").format(name=name)
    return kit.row(
        [
            kit.entry(
                name, detail, do(library.resume_fight, fight.id), icon=Icon.FIGHT, selected=current
            ),
            kit.icon_button(Icon.DELETE, spoken, do(library.delete_fight, fight.id, name)),
        ]
    )


@builds(routes.Fights)
def _fights(context: Context, route: routes.Fights) -> Overlay:
    saved, current = context.saved, context.fight
    everyone = map(saved.fight_head, {*saved.table_fights(), current.id})
    by_name = sorted(everyone, key=lambda fight: (labels.fight(fight).casefold(), fight.id))
    heads, pager = paged(by_name, route, _PAGE)
    rename = sets(fights.rename, current.id)
    body = [
        forms.text_field(
            context, "name", _("Nome di questo scontro"), labels.fight(current), rename
        ),
        *(_line(saved.fight(head.id), head.id == current.id) for head in heads),
        pager,
    ]
    footer = [
        kit.button(_("Nuovo scontro"), do(library.create_fight), kit.Tone.PRIMARY, icon=Icon.PLUS)
    ]
    return Overlay(_("Scontri"), body, footer)
