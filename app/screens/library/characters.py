"""Saved characters and parties."""

from app.flet_internals.controls import Control
from app.game import parties
from app.i18n import _
from app.model import routes
from app.model.library import Item, ItemKind, SheetRef
from app.model.navigation import Role
from app.model.routes import SpreadsheetExport, SpreadsheetImport
from app.screens import forms
from app.screens.overlay import Overlay, builds, paged
from app.session import library, printing, receiving
from app.session.actions import CLOSE, all_of, changes, do, opens, says, sets
from app.session.context import Context
from app.text import summaries
from app.ui import kit
from app.ui.glyphs import Icon
from core.preparation import characters_of
from core.sheet import Character

_PAGE = 12


@kit.component
def _line(sheet: Character, chosen: bool | None) -> Control:
    edit = opens(routes.Editor(SheetRef.character(sheet.id)))
    action = edit if chosen is None else do(library.use_character, sheet.id)
    name = sheet.name
    return kit.row(
        [
            kit.entry(name, summaries.character(sheet), action, selected=chosen),
            kit.icon_button(Icon.EDIT, _("Modifica {name}").format(name=name), edit),
            kit.icon_button(
                Icon.COPY,
                _("Duplica {name}").format(name=name),
                do(library.duplicate_character, sheet),
            ),
            kit.icon_button(
                Icon.DELETE,
                _("Elimina {name}").format(name=name),
                do(library.delete_character, sheet),
            ),
        ],
        0,
    )


@builds(routes.Characters)
def _characters(context: Context, route: routes.Characters) -> Overlay:
    home = context.home
    playing = home.role is Role.PLAYER
    sheets, pager = paged(context.saved.characters(), route, _PAGE)
    printed = (home.character,) if playing else tuple(s.id for s in context.saved.characters())
    tools = [
        kit.button(_("Importa"), opens(SpreadsheetImport())),
        kit.button(_("Esporta"), opens(SpreadsheetExport())),
        kit.button(_("Stampa"), do(printing.choose, printed)),
    ]
    body: list[Control | None] = [
        kit.row(tools),
        *(_line(sheet, sheet.id == home.character if playing else None) for sheet in sheets),
        None
        if sheets
        else kit.paragraph(_("Nessun personaggio: creane uno, o ricevilo con un codice.")),
        pager,
    ]
    if not playing:
        unsaved = not all(context.saved.character(s.id) for s in characters_of(context.fight))
        body += [
            kit.heading(_("Gruppi")),
            *(
                kit.row(
                    [
                        kit.entry(
                            party.name,
                            summaries.names(context.saved.members(party)),
                            opens(routes.Party(party.id)),
                            icon=Icon.PARTY,
                        )
                    ]
                )
                for party in context.saved.parties()
            ),
            kit.wide_button(
                _("Tieni il gruppo in campo") if unsaved else _("Nuovo gruppo"),
                do(library.create_party),
                icon=Icon.PLUS,
            ),
        ]
    footer = [
        kit.button(
            _("Nuovo personaggio"), do(library.create_character), kit.Tone.PRIMARY, icon=Icon.PLUS
        ),
        kit.button(_("Ricevi"), do(receiving.begin), icon=Icon.SCAN),
    ]
    return Overlay(_("Personaggi"), body, footer)


@builds(routes.Party)
def _party(context: Context, route: routes.Party) -> Overlay | None:
    party = context.saved.party(route.party)
    if party is None:
        return None
    sheets, pager = paged(context.saved.characters(), route, _PAGE)
    members = [
        kit.entry(
            s.name,
            summaries.character(s),
            changes(parties.set_member, party.id, s.id, s.id not in party.members),
            selected=s.id in party.members,
        )
        for s in sheets
    ]
    body = [
        forms.text_field(
            context, "name", _("Nome del gruppo"), party.name, sets(parties.rename, party.id)
        ),
        kit.heading(_("Chi ne fa parte")),
        kit.grid(members, 2)
        if members
        else kit.paragraph(_("Prima crea o ricevi dei personaggi.")),
        pager,
    ]
    healed = _("{name}: tutti senza ferite.").format(name=party.name)
    refresh = all_of(changes(parties.refresh, party), says(healed))
    delete = all_of(changes(parties.delete, party), CLOSE, says(library.deleted(party.name)))
    footer = [
        kit.tool(Icon.HEAL, _("Tutti come nuovi"), refresh, kit.Tone.PLAIN, height=60),
        kit.tool(
            Icon.PLAYER,
            _("Distribuisci"),
            do(receiving.hand_out, party.id) if context.saved.members(party) else None,
            kit.Tone.PLAIN,
            height=60,
        ),
        kit.tool(
            Icon.QR,
            _("Invia"),
            do(receiving.share, Item(ItemKind.PARTY, party.id)),
            kit.Tone.PLAIN,
            height=60,
        ),
        kit.tool(Icon.DELETE, _("Elimina"), delete, kit.Tone.PLAIN, height=60),
    ]
    return Overlay(party.name, body, footer)
