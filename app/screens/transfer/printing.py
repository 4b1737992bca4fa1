"""Choosing the pages to print."""

from app.i18n import _
from app.model.routes import Printing
from app.screens.overlay import Overlay, builds, paged
from app.session import printing
from app.session.actions import chooses, do
from app.session.context import Context
from app.text import summaries
from app.ui import kit
from app.ui.actions import Action
from app.ui.glyphs import Icon

_PAGE = 12


@builds(Printing)
def _printing(context: Context, route: Printing) -> Overlay:
    saved = context.saved.characters()
    everyone = tuple(sheet.id for sheet in saved)
    chosen = tuple(each for each in everyone if each in route.characters)
    sheets, pager = paged(saved, route, _PAGE)

    def toggles(character_id: str) -> Action:
        return chooses(characters=tuple(sorted({*chosen} ^ {character_id})))

    entries = [
        kit.entry(s.name, summaries.character(s), toggles(s.id), selected=s.id in chosen)
        for s in sheets
    ]
    rules = kit.entry(
        _("Regole del tavolo"),
        _("Una pagina, con la tabella dei danni"),
        chooses(rules=not route.rules),
        icon=Icon.BOOK,
        selected=route.rules,
    )
    all_or_none = [
        kit.button(_("Tutti"), chooses(characters=everyone)),
        kit.button(_("Nessuno"), chooses(characters=())),
    ]
    body = [
        kit.note(
            _(
                "Un foglio A4 per personaggio, con il suo codice QR e senza le note del "
                "Cartomante. Se la stampa non si apre, salva il file e aprilo in un browser."
            )
        ),
        kit.row([rules]),
        kit.heading(_("Personaggi")) if entries else None,
        kit.row(all_or_none) if len(everyone) > 1 else None,
        kit.grid(entries, 2),
        pager,
    ]
    count = len(chosen) + route.rules
    footer = [
        kit.button(
            _("Salva come file"),
            do(printing.save_pages, chosen, route.rules) if count else None,
            icon=Icon.SAVE,
        ),
        kit.button(
            _("Stampa ({count})").format(count=count),
            do(printing.print_characters, chosen, route.rules) if count else None,
            kit.Tone.PRIMARY if count else kit.Tone.PLAIN,
        ),
    ]
    return Overlay(_("Stampa"), body, footer)
