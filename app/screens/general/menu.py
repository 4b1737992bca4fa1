"""The menu, and its small screens: preferences, installing, credits."""

from app import story
from app.data.model import Place, Role, TextSize, Theme
from app.flet_internals.controls import Control
from app.i18n import LANGUAGES, _
from app.places import Screen
from app.screens import house_rules, receive, share, welcome
from app.screens.sheet import Sheet, builds, opens
from app.session import App
from app.ui import glyphs, kit
from app.ui.actions import Action, do
from app.ui.glyphs import Icon


@builds(Screen.MENU)
def _menu(app: App, _place: Place) -> Sheet:
    table = app.game.spot.role is Role.CARTOMANTE
    entries: list[tuple[str, str, Action]] = [
        (Icon.PARTY, _("Personaggi"), opens(Screen.CHARACTERS)),
        *([(Icon.FIGHT, _("Scontri"), opens(Screen.FIGHTS))] if table else []),
        (Icon.LOG, _("Registro"), opens(Screen.LOG)),
        (Icon.BOOK, _("Regole"), opens(Screen.REFERENCE)),
        (Icon.SCAN, _("Ricevi"), do(receive.begin)),
        (Icon.SAVE, _("Backup"), opens(Screen.BACKUP)),
        (Icon.SETTINGS, _("Impostazioni"), opens(Screen.SETTINGS)),
        (Icon.INSTALL, _("Installa e passa l’app"), opens(Screen.INSTALL)),
        (Icon.INFO, _("Crediti"), opens(Screen.ABOUT)),
    ]
    other = (
        (Icon.PLAYER, _("Passa a Giocatore"), Role.PLAYER)
        if table
        else (Icon.CARTOMANTE, _("Passa a Cartomante"), Role.CARTOMANTE)
    )
    body = [
        kit.grid(
            [kit.button(label, action, icon=icon, height=60) for icon, label, action in entries], 2
        ),
        kit.wide_button(other[1], do(welcome.take_role, other[2]), icon=other[0]),
        kit.paragraph(welcome.offline_status(app), size=13),
    ]
    return Sheet(_("Menu"), body, rows=8)


@builds(Screen.SETTINGS)
def _settings(app: App, _place: Place) -> Sheet:
    preferences = app.game.preferences

    def choose(title: str, field: str, options: dict[str, str]) -> list[Control]:
        now = getattr(preferences, field)
        cells = (
            (label, do(App.prefer, field, value), value == now) for value, label in options.items()
        )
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
        *house_rules.section(app),
        kit.note(_("Con la tastiera: P pesca, N va avanti, Z annulla, Y ripete, Esc chiude.")),
    ]
    return Sheet(_("Impostazioni"), body)


def _install(app: App) -> None:
    app.device.install()


@builds(Screen.INSTALL)
def _installing(app: App, _place: Place) -> Sheet:
    status = app.device.status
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
        kit.wide_button(_("Installa"), do(_install), kit.Tone.PRIMARY, Icon.INSTALL)
        if status.install == "prompt"
        else None,
        kit.paragraph(welcome.offline_status(app), size=13),
        kit.heading(_("Per il prossimo giocatore")),
        share.qr_code(status.address, min(260, share.qr_side(app))),
        kit.paragraph(status.address, size=13),
        kit.note(
            _(
                "Si inquadra con la fotocamera del telefono. La prima volta deve poter raggiungere "
                "questo indirizzo."
            )
        ),
    ]
    return Sheet(_("Installa e passa l’app"), body)


@builds(Screen.ABOUT)
def _about(_app: App, _place: Place) -> Sheet:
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
        *(kit.paragraph(story.joined(*credit), size=14) for credit in glyphs.CREDITS),
        kit.note(
            _(
                "Realizzata con Flet, Flutter e Pyodide. I testi delle licenze sono nel file "
                "CREDITS.txt del sito."
            )
        ),
    ]
    return Sheet(_("Crediti"), body, rows=9)
