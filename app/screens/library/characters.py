"""Saved characters and parties."""

from dataclasses import replace

from app import story
from app.data import fights
from app.data.editing import unused_name
from app.data.model import Change, Party, Place, Role
from app.data.records import new_id
from app.data.shelves import CHARACTERS, LINEAGES, PARTIES
from app.data.validity import check_party
from app.flet_internals.controls import Control
from app.i18n import _
from app.places import Screen
from app.screens import receive, roster
from app.screens.sheet import Sheet, builds, opens, paged
from app.session import App
from app.ui import fields, kit
from app.ui.actions import do
from app.ui.glyphs import Icon
from core import life
from core.sheet import Character

_PAGE = 12


def blank_name() -> str:
    return _("Senza nome")


def _add(app: App, sheet: Character) -> None:
    game = app.game
    with game.step(Change.CREATE, sheet.name):
        game.records.put(CHARACTERS, sheet.id, sheet)
        if game.spot.role is Role.PLAYER:
            game.go(replace(game.spot, character=sheet.id))
    app.open(Screen.EDITOR, CHARACTERS.prefix + sheet.id)


def create(app: App) -> None:
    _add(app, Character(new_id(), blank_name()))


def _duplicate(app: App, sheet: Character) -> None:
    name = unused_name(sheet.name, (other.name for other in app.game.characters()))
    _add(app, replace(sheet, id=new_id(), name=name, example=False))


def _delete(app: App, sheet: Character) -> None:
    game = app.game
    with game.step(Change.DELETE, sheet.name):
        fights.keep_copies(game.records, sheet)
        game.records.put(CHARACTERS, sheet.id, None)
        game.records.put(LINEAGES, sheet.id, None)
        fights.delete(game.records, fights.solo_id(sheet.id))
        if game.spot.character == sheet.id:
            heir = next((other.id for other in game.characters()), "")
            game.view = replace(game.view, spot=replace(game.spot, character=heir))
    app.say(deleted(sheet.name))


def deleted(name: str) -> str:
    return _("{name} non c’è più. Annulla per tornare indietro.").format(name=name)


def _choose(app: App, sheet_id: str) -> None:
    app.go(replace(app.game.spot, character=sheet_id))


def summary(sheet: Character) -> str:
    return story.joined(
        roster.vitals(sheet)[0],
        _("Ris. {value}").format(value=sheet.risoluzione),
        roster.conditions(sheet),
        _("esempio") if sheet.example else "",
    )


@kit.component
def _line(sheet: Character, chosen: bool | None) -> Control:
    edit = opens(Screen.EDITOR, CHARACTERS.prefix + sheet.id)
    action = edit if chosen is None else do(_choose, sheet.id)
    name = sheet.name
    return kit.row(
        [
            kit.entry(name, summary(sheet), action, selected=chosen),
            kit.icon_button(Icon.EDIT, _("Modifica {name}").format(name=name), edit),
            kit.icon_button(
                Icon.COPY, _("Duplica {name}").format(name=name), do(_duplicate, sheet)
            ),
            kit.icon_button(Icon.DELETE, _("Elimina {name}").format(name=name), do(_delete, sheet)),
        ],
        0,
    )


@builds(Screen.CHARACTERS)
def _characters(app: App, place: Place) -> Sheet:
    spot = app.game.spot
    playing = spot.role is Role.PLAYER
    sheets, pager = paged(app.game.characters(), place, _PAGE)
    body: list[Control | None] = [
        *(_line(sheet, sheet.id == spot.character if playing else None) for sheet in sheets),
        None
        if sheets
        else kit.paragraph(_("Nessun personaggio: creane uno, o ricevilo con un codice.")),
        pager,
    ]
    if not playing:
        body += [
            kit.heading(_("Gruppi")),
            *(
                kit.row(
                    [
                        kit.entry(
                            party.name,
                            member_names(app, party),
                            opens(Screen.PARTY, party.id),
                            icon=Icon.PARTY,
                        )
                    ]
                )
                for party in parties(app)
            ),
            kit.wide_button(_("Nuovo gruppo"), do(_create_party), icon=Icon.PLUS),
        ]
    footer = [
        kit.button(_("Nuovo personaggio"), do(create), kit.Tone.PRIMARY, icon=Icon.PLUS),
        kit.button(_("Ricevi"), do(receive.begin), icon=Icon.SCAN),
    ]
    return Sheet(_("Personaggi"), body, footer)


def parties(app: App) -> list[Party]:
    return sorted(app.game.records.all(PARTIES), key=lambda party: party.name.casefold())


def member_names(app: App, party: Party) -> str:
    return ", ".join(sheet.name for sheet in app.game.members(party))


def _create_party(app: App) -> None:
    """It starts as the saved characters in the open fight, the likeliest party."""
    records = app.game.records
    present = (who.id for who in app.game.fight.combatants if records.get(CHARACTERS, who.id))
    name = unused_name(_("Gruppo"), (party.name for party in parties(app)))
    party = check_party(Party(new_id(), name, tuple(present)))
    with app.game.step(Change.CREATE, name):
        records.put(PARTIES, party.id, party)
    app.open(Screen.PARTY, party.id)


def _store_party(app: App, party: Party, edit: str = "") -> None:
    with app.game.step(Change.EDIT, party.name, edit):
        app.game.records.put(PARTIES, party.id, check_party(party))


def _rename_party(app: App, party: Party, name: str = "") -> None:
    _store_party(app, replace(party, name=name.strip()), f"{party.id} name")


def _toggle_member(app: App, party: Party, member: str) -> None:
    others = tuple(sheet.id for sheet in app.game.members(party) if sheet.id != member)
    _store_party(
        app, replace(party, members=others if member in party.members else (*others, member))
    )


def _refresh_party(app: App, party: Party) -> None:
    with app.game.step(Change.REFRESH, party.name):
        for sheet in app.game.members(party):
            app.game.records.put(CHARACTERS, sheet.id, life.refreshed(sheet))
    app.say(_("{name}: tutti senza ferite.").format(name=party.name))


def _delete_party(app: App, party: Party) -> None:
    with app.game.step(Change.DELETE, party.name):
        app.game.records.put(PARTIES, party.id, None)
    app.say(deleted(party.name))


@builds(Screen.PARTY)
def _party(app: App, place: Place) -> Sheet | None:
    party = app.game.records.get(PARTIES, place.subject)
    if party is None:
        return None
    sheets, pager = paged(app.game.characters(), place, _PAGE)
    members = [
        kit.entry(
            s.name, summary(s), do(_toggle_member, party, s.id), selected=s.id in party.members
        )
        for s in sheets
    ]
    body = [
        fields.text_field(app, "name", _("Nome del gruppo"), party.name, do(_rename_party, party)),
        kit.heading(_("Chi ne fa parte")),
        kit.grid(members, 2)
        if members
        else kit.paragraph(_("Prima crea o ricevi dei personaggi.")),
        pager,
    ]
    footer = [
        kit.tool(
            Icon.HEAL, _("Tutti come nuovi"), do(_refresh_party, party), kit.Tone.PLAIN, height=60
        ),
        kit.tool(
            Icon.QR,
            _("Invia"),
            opens(Screen.SHARE, PARTIES.prefix + party.id),
            kit.Tone.PLAIN,
            height=60,
        ),
        kit.tool(Icon.DELETE, _("Elimina"), do(_delete_party, party), kit.Tone.PLAIN, height=60),
    ]
    return Sheet(party.name, body, footer)
