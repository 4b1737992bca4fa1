"""The first screen: who are you at the table?"""

from collections.abc import Sequence
from dataclasses import replace

from app import examples
from app.data.model import Role
from app.data.records import new_id
from app.data.shelves import CHARACTERS
from app.flet_internals.controls import Box, Control, Row, Semantics
from app.i18n import _
from app.places import Screen
from app.screens.sheet import opens
from app.session import App, Size
from app.ui import cards, glyphs, kit
from app.ui.actions import do
from app.ui.glyphs import Icon
from app.ui.look import Look
from core.cards import Major

_WIDTH = 440


def take_role(app: App, role: Role) -> None:
    game = app.game
    spot = replace(game.spot, role=role)
    if role is Role.CARTOMANTE:
        spot = replace(spot, fight=spot.fight or new_id())
    elif game.records.get(CHARACTERS, spot.character) is None:
        # The table's own characters stay the table's: a player starts from an example.
        sheet = examples.character()
        game.records.put(CHARACTERS, sheet.id, sheet)
        spot = replace(spot, character=sheet.id)
    app.go(spot)


def offline_status(app: App) -> str:
    return {
        "preparing": _("Mi preparo per l’uso offline…"),
        "ready": _("Pronta per l’uso offline."),
        "impossible": _("Da questo indirizzo si gioca e si salva, ma non offline: serve HTTPS."),
    }[app.device.status.offline]


def ios_advice() -> str:
    return _(
        "Su iPhone e iPad installa l’app prima di creare personaggi: in Safari tocca Condividi, "
        "poi «Aggiungi alla schermata Home». L’app installata non vede i dati di Safari, e Safari "
        "li cancella dopo sette giorni senza uso."
    )


def poster(
    size: Size, title: str, body: Sequence[Control | None], art: Control | None = None
) -> Control:
    """A title under an emblem, for a screen with one thing to say."""
    colours = Look.palette
    name = kit.title(title, 46 / Look.scale if art else 26, centred=True)
    top = [
        art or kit.glyph(glyphs.EMBLEM, 72, colours.red),
        Semantics(content=name, container=True, heading_level=1),
        kit.glyph(glyphs.RULE, 26, colours.gold),
    ]
    content = kit.column([kit.column(top, centred=True), *body], 10)
    content.scroll = "auto"
    content.alignment = "center"
    page = Box(content=content, width=min(size.width, _WIDTH), padding=kit.inset(16, 8))
    return Box(content=page, alignment=kit.CENTRE, expand=1)


def _role(icon: str, name: str, detail: str, role: Role) -> Control:
    bone = Look.palette.bone
    lines = kit.column([kit.title(name, 25, bone), kit.text(detail, 13, bone)], 0)
    content = kit.row([kit.glyph(icon, 40, bone), Box(content=lines, expand=1)], 12)
    return kit.pressable(
        content, do(take_role, role), kit.Tone.PRIMARY, height=80, padding=kit.inset(14)
    )


def screen(app: App) -> Control:
    ios = app.device.status.install == "ios"
    height = min(190, app.size.height - (640 if ios else 470))
    hand = (Major.TORRE, Major.MORTE, Major.GIUDIZIO) if height > 80 else ()
    fan = [cards.picture(card, height * (1 if card is Major.MORTE else 0.8)) for card in hand]
    art = Semantics(content=Row(controls=[*fan], alignment="center"), exclude_semantics=True)
    colours = Look.palette
    return poster(
        app.size,
        "Sine Requie",
        [
            kit.note(_("Aiuto non ufficiale al combattimento. Serve il manuale."), centred=True),
            kit.panel(kit.paragraph(ios_advice()), colours.glow, colours.gold) if ios else None,
            _role(Icon.PLAYER, _("Giocatore"), _("Il tuo personaggio, le tue carte"), Role.PLAYER),
            _role(Icon.CARTOMANTE, _("Cartomante"), _("Ordine, ferite e Morti"), Role.CARTOMANTE),
            kit.row(
                [
                    kit.tool(Icon.SETTINGS, _("Impostazioni"), opens(Screen.SETTINGS)),
                    kit.tool(Icon.OPEN, _("Backup"), opens(Screen.BACKUP)),
                    kit.tool(Icon.INSTALL, _("Installa"), opens(Screen.INSTALL)),
                ]
            ),
            Semantics(content=kit.note(offline_status(app), centred=True), container=True),
        ],
        art,
    )
