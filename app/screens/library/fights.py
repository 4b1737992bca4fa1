"""Fights prepared ahead, kept side by side, and resumed."""

from dataclasses import replace

from app import examples, story, words
from app.data import fights
from app.data.editing import unused_name
from app.data.model import Change, Place
from app.data.records import new_id
from app.data.shelves import FIGHTS
from app.data.validity import check_name
from app.flet_internals.controls import Control
from app.i18n import _
from app.places import Screen
from app.screens.characters import deleted
from app.screens.sheet import Sheet, builds, paged
from app.session import App
from app.ui import fields, kit
from app.ui.actions import do
from app.ui.glyphs import Icon
from core import commands as c
from core.fight import Fight
from core.sheet import Kind

_PAGE = 8


def title(fight: Fight) -> str:
    return fight.name or _("Scontro")


def example(app: App) -> None:
    crowd = ((Kind.PUTREFATTO, 3), (Kind.MUMMIFICATO, 2), (Kind.HUMAN, 2))
    app.play(c.Join(examples.party()), *(c.Spawn(examples.enemy(kind), n) for kind, n in crowd))


def _heads(app: App) -> list[Fight]:
    records = app.game.records
    ids = {*fights.table_ids(records), app.game.spot.fight}
    heads = (records.get(FIGHTS, fight_id) or Fight(fight_id) for fight_id in ids)
    return sorted(heads, key=lambda fight: (title(fight).casefold(), fight.id))


def _resume(app: App, fight_id: str) -> None:
    app.go(replace(app.game.spot, fight=fight_id))


def _create(app: App) -> None:
    fight = Fight(new_id(), unused_name(_("Scontro"), map(title, _heads(app))))
    with app.game.step(Change.CREATE, fight.name):
        app.game.records.put(FIGHTS, fight.id, fight)
        _resume(app, fight.id)
    app.open(Screen.ADD)


def _rename(app: App, name: str = "") -> None:
    old = app.game.fight
    new = replace(old, name=check_name(name.strip()))
    with app.game.step(Change.EDIT, new.name, f"{old.id} name"):
        fights.save(app.game.records, old, new)


def _delete(app: App, fight_id: str, name: str) -> None:
    game = app.game
    with game.step(Change.DELETE, name):
        fights.delete(game.records, fight_id)
        if game.spot.fight == fight_id:
            heir = next(iter(fights.table_ids(game.records)), new_id())
            game.view = replace(game.view, spot=replace(game.spot, fight=heir))
    app.say(deleted(name))


def _line(fight: Fight, current: bool) -> Control:
    name = title(fight)
    present = ", ".join(who.name for who in fight.combatants[:_PAGE]) or _("vuoto")
    detail = story.joined(words.round_number(fight.round), present)
    spoken = _("Elimina {name}").format(name=name)
    return kit.row(
        [
            kit.entry(name, detail, do(_resume, fight.id), icon=Icon.FIGHT, selected=current),
            kit.icon_button(Icon.DELETE, spoken, do(_delete, fight.id, name)),
        ]
    )


@builds(Screen.FIGHTS)
def _fights(app: App, place: Place) -> Sheet:
    game = app.game
    heads, pager = paged(_heads(app), place, _PAGE)
    body = [
        fields.text_field(app, "name", _("Nome di questo scontro"), title(game.fight), do(_rename)),
        *(_line(fights.load(game.records, head.id), head.id == game.spot.fight) for head in heads),
        pager,
    ]
    footer = [kit.button(_("Nuovo scontro"), do(_create), kit.Tone.PRIMARY, icon=Icon.PLUS)]
    return Sheet(_("Scontri"), body, footer)
