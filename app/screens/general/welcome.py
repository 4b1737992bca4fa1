"""The first screen: who are you at the table?"""

from app.flet_internals.controls import Box, Control, Row, Semantics
from app.i18n import _
from app.model import routes
from app.model.navigation import Role
from app.screens.fight import cards
from app.screens.poster import poster
from app.screens.transfer.backups import paste_button
from app.session import library, receiving
from app.session.actions import do, opens
from app.session.context import Context
from app.ui import fields, kit, styles
from app.ui.glyphs import Icon
from app.ui.look import Look
from core.cards import Major


def offline_status(context: Context) -> str:
    return {
        "preparing": _("Mi preparo per l’uso offline…"),
        "ready": _("Pronta per l’uso offline."),
        "impossible": _("Da questo indirizzo si gioca e si salva, ma non offline: serve HTTPS."),
    }[context.status.offline]


def ios_advice() -> str:
    return _(
        "Su iPhone e iPad conviene installare l’app, perché Safari cancella i dati dopo sette "
        "giorni senza uso: tocca Condividi, poi «Aggiungi alla schermata Home»."
    )


def _role(icon: str, name: str, detail: str, role: Role) -> Control:
    bone = Look.palette.bone
    lines = kit.column(
        [kit.title(name, styles.FIGURE, bone), kit.text(detail, styles.NOTE, bone)], 0
    )
    content = kit.row([kit.glyph(icon, 40, bone), Box(content=lines, expand=1)], 12)
    return kit.pressable(
        content, do(library.take_role, role), kit.Tone.PRIMARY, height=80, padding=kit.inset(14)
    )


def screen(context: Context) -> Control:
    ios = context.status.install == "ios"
    ios_app = context.status.ios_app
    height = min(190, context.size.height - (696 if ios or ios_app else 526))
    hand = (Major.TORRE, Major.MORTE, Major.GIUDIZIO) if height > 80 else ()
    fan = [cards.picture(card, height * (1 if card is Major.MORTE else 0.8)) for card in hand]
    art = Semantics(content=Row(controls=[*fan], alignment="center"), exclude_semantics=True)
    colours = Look.palette
    return poster(
        context.size,
        "Sine Requie",
        [
            kit.note(_("Aiuto non ufficiale al combattimento. Serve il manuale."), centred=True),
            kit.panel(kit.paragraph(ios_advice()), colours.glow, colours.gold) if ios else None,
            _role(Icon.PLAYER, _("Giocatore"), _("Il tuo personaggio, le tue carte"), Role.PLAYER),
            _role(Icon.CARTOMANTE, _("Cartomante"), _("Ordine, ferite e Morti"), Role.CARTOMANTE),
            kit.wide_button(_("Ricevi il tuo personaggio"), do(receiving.begin), icon=Icon.SCAN),
            paste_button() if ios_app else None,
            None if context.saved.navigation.overlays else fields.refusal(context.refusal),
            kit.row(
                [
                    kit.tool(Icon.SETTINGS, _("Impostazioni"), opens(routes.Settings())),
                    kit.tool(Icon.OPEN, _("Backup"), opens(routes.Backup())),
                    kit.tool(Icon.INSTALL, _("Installa"), opens(routes.Install())),
                ]
            ),
            Semantics(content=kit.note(offline_status(context), centred=True), container=True),
        ],
        art,
    )
