"""Bringing characters and enemies into a fight."""

from dataclasses import replace

from app import examples, words
from app.data.model import Change, Place
from app.data.records import new_id
from app.data.shelves import TEMPLATES
from app.data.validity import check_character
from app.flet_internals.controls import Control
from app.i18n import _
from app.places import Screen
from app.screens import characters, roster
from app.screens.sheet import Sheet, builds, opens, paged, picks
from app.session import App
from app.ui import fields, kit
from app.ui.actions import do
from app.ui.glyphs import Icon
from app.ui.look import Look
from core import commands as c
from core import life
from core.sheet import MORTI, Character, Kind

_PAGE = 12
_COUNTS = (1, 2, 3, 4, 5, 10)
_KINDS = (*MORTI, *(kind for kind in Kind if kind not in MORTI))


@kit.component
def _counts(count: int) -> Control:
    return kit.choices(
        ((f"× {n}", picks("count", n), n == count) for n in _COUNTS), len(_COUNTS), 15
    )


def _spawn(app: App, sheet: Character) -> None:
    count = app.place.number("count", 1)
    app.play(c.Spawn(sheet, count))
    app.say(_("In campo: {name} × {count}").format(name=sheet.name, count=count))


def _spawn_example(app: App, kind: Kind) -> None:
    _spawn(app, examples.enemy(kind))


@kit.component
def _examples() -> Control:
    cells = [
        kit.tool(
            roster.kind_icon(kind),
            examples.enemy(kind).name,
            do(_spawn_example, kind),
            kit.Tone.PLAIN,
            height=56,
        )
        for kind in _KINDS
    ]
    return kit.grid(cells, 3)


def save_template(app: App, sheet: Character) -> None:
    template = replace(life.refreshed(sheet), id=new_id(), example=False)
    with app.game.step(Change.CREATE, sheet.name):
        app.game.records.put(TEMPLATES, template.id, check_character(template))
    app.say(_("Modello salvato: {name}").format(name=sheet.name))


def _delete_template(app: App, sheet: Character) -> None:
    with app.game.step(Change.DELETE, sheet.name):
        app.game.records.put(TEMPLATES, sheet.id, None)
    app.say(characters.deleted(sheet.name))


@kit.component
def _template(sheet: Character) -> Control:
    name, edit = sheet.name, opens(Screen.EDITOR, TEMPLATES.prefix + sheet.id)
    return kit.row(
        [
            kit.entry(
                name,
                characters.summary(sheet),
                do(_spawn, sheet),
                icon=roster.kind_icon(sheet.kind),
            ),
            kit.icon_button(Icon.EDIT, _("Modifica {name}").format(name=name), edit),
            kit.icon_button(
                Icon.DELETE, _("Elimina {name}").format(name=name), do(_delete_template, sheet)
            ),
        ],
        0,
    )


@kit.component
def _character(sheet: Character, present: bool) -> Control:
    command = c.Leave(sheet.id) if present else c.Join((sheet,))
    return kit.entry(sheet.name, characters.summary(sheet), command, selected=present)


@builds(Screen.ADD)
def _add(app: App, place: Place) -> Sheet:
    game = app.game
    present = {who.id for who in game.fight.combatants}
    sheets, pager = paged(game.characters(), place, _PAGE)
    templates = sorted(game.records.all(TEMPLATES), key=lambda sheet: sheet.name.casefold())
    body: list[Control | None] = [
        *(
            kit.row(
                [
                    kit.entry(
                        party.name,
                        characters.member_names(app, party),
                        c.Join(tuple(game.members(party))),
                        icon=Icon.PARTY,
                    )
                ]
            )
            for party in characters.parties(app)
        ),
        kit.heading(_("Nemici")),
        _counts(place.number("count", 1)),
        *map(_template, templates),
        _examples(),
        kit.note(_("Esempi con valori nostri, non del manuale: si possono cambiare.")),
        kit.wide_button(_("Nemico rapido"), opens(Screen.QUICK_ENEMY), icon=Icon.EDIT),
        kit.heading(_("Personaggi")),
        kit.grid([_character(sheet, sheet.id in present) for sheet in sheets], 2),
        pager,
        kit.wide_button(_("Personaggi e gruppi"), opens(Screen.CHARACTERS), icon=Icon.PARTY),
    ]
    done = _("Fatto · in campo: {count}").format(count=len(present))
    return Sheet(_("Aggiungi"), body, [kit.button(done, do(App.close), kit.Tone.PRIMARY, size=17)])


def _quick(place: Place) -> Character:
    kind = Kind(place.pick("kind", Kind.HUMAN))
    return examples.quick_enemy(
        place.pick("name") or (_("Nemico") if kind is Kind.HUMAN else words.kind(kind)),
        kind,
        place.number("risoluzione", 12),
        place.number("target", 6),
        place.number("forza", 5),
        place.pick("weapon", "club"),
    )


def _spawn_quick(app: App) -> None:
    _spawn(app, _quick(app.place))
    app.close()


def _save_quick(app: App) -> None:
    save_template(app, _quick(app.place))


@builds(Screen.QUICK_ENEMY)
def _quick_enemy(app: App, place: Place) -> Sheet:
    sheet = _quick(place)
    weapon = place.pick("weapon", "club")
    numbers = (
        ("risoluzione", _("Risoluzione"), sheet.risoluzione),
        ("target", _("Colpisce con"), sheet.coordinazione),
        ("forza", _("Forza fisica"), sheet.forza),
    )
    body = [
        fields.text_field(
            app, "name", _("Nome"), place.pick("name"), do(fields.pick_name), hint=sheet.name
        ),
        *(
            fields.number_field(app, key, label, value, do(fields.pick_number, key))
            for key, label, value in numbers
        ),
        _counts(place.number("count", 1)),
        kit.heading(_("Arma")),
        kit.choices(
            (
                (w.name, picks("weapon", key), key == weapon)
                for key, w in examples.weapons().items()
            ),
            3,
            13 / Look.scale**0.7,
        ),
        kit.heading(_("Tipo di creatura")),
        kit.choices(
            ((words.kind(k), picks("kind", k), k is sheet.kind) for k in Kind),
            3,
            13 / Look.scale**0.7,
        ),
    ]
    footer = [
        kit.button(_("Salva come modello"), do(_save_quick)),
        kit.button(_("Metti in campo"), do(_spawn_quick), kit.Tone.PRIMARY),
    ]
    return Sheet(_("Nemico rapido"), body, footer)
