"""The menu, and its small screens: preferences, installing, credits."""

from app.flet_internals.controls import Control
from app.i18n import LANGUAGES, _
from app.model import routes
from app.model.navigation import Role
from app.model.preferences import TextSize, Theme
from app.screens.general import welcome
from app.screens.library import house_rules
from app.screens.overlay import Overlay, builds
from app.screens.transfer import share
from app.session import backups, library, receiving, recovery
from app.session.actions import all_of, do, finishes, opens, prefers, says
from app.session.context import Context
from app.text import narration
from app.ui import glyphs, kit, styles
from app.ui.actions import Action
from app.ui.glyphs import Icon
from core import commands as c


@builds(routes.Menu)
def _menu(context: Context, _route: routes.Menu) -> Overlay:
    table = context.at_the_table
    restart = all_of(finishes(c.Restart()), says(_("Si riparte dal round 1. Le ferite restano.")))
    entries: list[tuple[str, str, Action]] = [
        (Icon.PARTY, _("Personaggi"), opens(routes.Characters())),
        (Icon.FIGHT, _("Scontri"), opens(routes.Fights()))
        if table
        else (Icon.FIGHT, _("Nuovo scontro"), restart if context.fight.combatants else None),
        (Icon.LOG, _("Registro"), opens(routes.Log())),
        (Icon.BOOK, _("Regole"), opens(routes.Reference())),
        (Icon.SCAN, _("Ricevi"), do(receiving.begin)),
        (Icon.SAVE, _("Backup"), opens(routes.Backup())),
        (Icon.SETTINGS, _("Impostazioni"), opens(routes.Settings())),
        (Icon.INSTALL, _("Installa e passa l’app"), opens(routes.Install())),
        (Icon.INFO, _("Crediti"), opens(routes.About())),
    ]
    if not table:
        own = context.seat.you if context.seat else context.home.character
        reading = opens(routes.Sheet(own)) if context.fight.find(own) else None
        entries.insert(0, (Icon.PLAYER, _("La mia scheda"), reading))
    other = (
        (Icon.PLAYER, _("Passa a Giocatore"), Role.PLAYER)
        if table
        else (Icon.CARTOMANTE, _("Passa a Cartomante"), Role.CARTOMANTE)
    )
    body = [
        kit.grid(
            [kit.button(label, action, icon=icon, height=60) for icon, label, action in entries], 2
        ),
        kit.wide_button(other[1], do(library.take_role, other[2]), icon=other[0]),
        kit.paragraph(welcome.offline_status(context), style=styles.NOTE),
    ]
    return Overlay(_("Menu"), body, rows=8)


@builds(routes.Settings)
def _settings(context: Context, _route: routes.Settings) -> Overlay:
    preferences = context.saved.preferences

    def choose(title: str, field: str, options: dict[str, str]) -> list[Control]:
        now = getattr(preferences, field)
        cells = ((label, prefers(field, value), value == now) for value, label in options.items())
        return [kit.heading(title), kit.choices(cells, len(options))]

    sizes = {
        TextSize.NORMAL: _("Normale"),
        TextSize.LARGE: _("Grande"),
        TextSize.LARGEST: _("Molto grande"),
    }
    body = [
        *choose(_("Lingua"), "language", {"": _("Del dispositivo")} | LANGUAGES),
        *choose(_("Tema"), "theme", {Theme.DARK: _("Scuro"), Theme.LIGHT: _("Chiaro")}),
        *choose(_("Testo"), "text_size", dict(sizes.items())),
        *house_rules.section(context),
        kit.note(_("Con la tastiera: P pesca, N va avanti, Z annulla, Y ripete, Esc chiude.")),
    ]
    return Overlay(_("Impostazioni"), body)


def _carrying_over() -> list[Control]:
    how = _(
        "L’app installata non vede i dati di Safari. Copiali qui, poi aprila e tocca «Incolla i "
        "dati da Safari»."
    )
    copy = kit.wide_button(_("Copia i miei dati"), do(backups.copy), kit.Tone.PRIMARY, Icon.COPY)
    return [kit.paragraph(how), copy]


@builds(routes.Install)
def _installing(context: Context, _route: routes.Install) -> Overlay:
    status = context.status
    advice = {
        "installed": _("L’app è installata su questo dispositivo."),
        "prompt": _("Installata, l’app si apre dalla schermata Home, a tutto schermo."),
        "ios": welcome.ios_advice(),
        "manual": _(
            "Su Android: nel menu del browser scegli «Installa app» o «Aggiungi a schermata Home». "
            "Su computer: l’icona di installazione nella barra degli indirizzi di Chrome o Edge. "
            "Su iPhone e iPad: in Safari, Condividi e poi «Aggiungi alla schermata Home»."
        ),
    }[status.install]
    body = [
        kit.paragraph(advice),
        kit.wide_button(_("Installa"), do(recovery.install), kit.Tone.PRIMARY, Icon.INSTALL)
        if status.install == "prompt"
        else None,
        *(_carrying_over() if status.install == "ios" and context.home.role else ()),
        kit.paragraph(welcome.offline_status(context), style=styles.NOTE),
        kit.heading(_("Per il prossimo giocatore")),
        share.qr_code(status.address, min(260, share.qr_side(context))),
        kit.paragraph(status.address, style=styles.NOTE),
        kit.note(
            _(
                "Si inquadra con la fotocamera del telefono. La prima volta deve poter raggiungere "
                "questo indirizzo."
            )
        ),
    ]
    return Overlay(_("Installa e passa l’app"), body)


@builds(routes.About)
def _about(_context: Context, _route: routes.About) -> Overlay:
    notice = _(
        "Un aiuto non ufficiale, senza legami con gli autori e l’editore di Sine Requie, a cui "
        "il gioco appartiene. Non sostituisce il manuale, che serve per giocare."
    )
    body = [
        kit.paragraph(notice),
        kit.paragraph(
            _("Software libero, con licenza MIT. I tuoi dati restano su questo dispositivo.")
        ),
        kit.heading(_("Illustrazioni e caratteri")),
        *(
            kit.paragraph(narration.joined(*credit), style=styles.LABEL)
            for credit in glyphs.CREDITS
        ),
        kit.note(
            _(
                "Realizzata con Flet, Flutter e Pyodide. I testi delle licenze sono nel file "
                "CREDITS.txt del sito."
            )
        ),
    ]
    return Overlay(_("Crediti"), body, rows=9)
