"""A phone on its way to a seat, or cut off from it."""

from app.flet_internals.controls import Control
from app.i18n import _
from app.link.messages import View, Wish
from app.link.state import Pairing, Sitting
from app.model import routes
from app.screens.fight import stage, toolbar
from app.screens.link import codes
from app.screens.overlay import PAGE, Overlay, builds, room
from app.screens.poster import poster
from app.session import linking
from app.session.actions import do
from app.session.context import Context
from app.text import linking as words
from app.text import summaries
from app.ui import fields, kit
from app.ui.glyphs import Icon
from core.veil import own_sheet


def _leave() -> Control:
    return kit.button(_("Lascia il tavolo"), do(linking.end), icon=Icon.CLOSE)


def _trouble(sitting: Sitting) -> Control | None:
    if sitting.other_is_newer is not None:
        return fields.refusal(words.versions(other_is_newer=sitting.other_is_newer))
    if sitting.pairing is Pairing.IMPOSSIBLE:
        return fields.refusal(words.no_direct())
    return kit.paragraph(words.advice()) if sitting.overdue else None


def out_of_touch(context: Context, sitting: Sitting) -> Control:
    if sitting.starting:
        return poster(context.size, _("Mi collego…"), [kit.row([_leave(), toolbar.menu()])])
    sheet = context.saved.character(context.home.character)
    alone = do(linking.draw_alone)
    return poster(
        context.size,
        _("Il tavolo non risponde"),
        [
            stage.announced(
                _("Riprovo da solo.") if sitting.relayed else _("Se non torna, tocca Ricollega.")
            ),
            _trouble(sitting),
            kit.wide_button(_("Pesca senza tavolo"), alone, kit.Tone.PRIMARY, Icon.CARDS)
            if sheet
            else None,
            kit.wide_button(_("Ricollega"), do(linking.open_joining), icon=Icon.QR),
            kit.row([_leave(), toolbar.menu()]),
        ],
    )


def choice(context: Context, view: View) -> Control:
    free = [
        kit.entry(sheet.name, "", do(linking.ask, Wish(sit=sheet.id)), icon=Icon.PLAYER)
        for sheet in view.free[:PAGE]
    ]
    in_use = context.home.character
    own = sorted(context.saved.characters(), key=lambda sheet: sheet.id != in_use)[:PAGE]
    brought = (
        kit.entry(
            _("Porta {name}").format(name=sheet.name),
            summaries.character(sheet),
            do(linking.ask, Wish(bring=own_sheet(sheet))),
            icon=Icon.PLUS,
        )
        for sheet in own
    )
    watch = do(linking.ask, Wish(sit=""))
    return poster(
        context.size,
        _("Chi sei?"),
        [
            kit.grid(free, 2)
            if free
            else kit.paragraph(_("Al tavolo non ci sono personaggi liberi.")),
            *(kit.row([entry]) for entry in brought),
            kit.wide_button(_("Solo uno schermo per il tavolo"), watch, icon=Icon.CARDS),
            kit.row([_leave(), toolbar.menu()]),
        ],
    )


@builds(routes.Joining)
def _joining(context: Context, _route: routes.Joining) -> Overlay:
    sitting = context.link if isinstance(context.link, Sitting) else None
    title = _("Collega al tavolo")
    if sitting and sitting.in_touch and sitting.pairing is Pairing.IDLE:
        body = [kit.paragraph(_("Sei al tavolo. Se lo lasci, il personaggio resta con te."))]
        return Overlay(title, body, [_leave()], rows=1.5)
    space = room(context.size)
    side = int(max(200, min(space.width, space.height - 200)))
    answer: list[Control | None] = [
        kit.paragraph(_("Il Cartomante tocca Collega e ti mostra un codice."))
    ]
    if sitting and sitting.answer:
        told = _("Ora fai inquadrare questo codice al Cartomante.")
        answer = [kit.paragraph(told), *codes.shown(sitting.answer, side)]
    scan = kit.button(_("Inquadra il tavolo"), do(linking.scan), icon=Icon.SCAN)
    return Overlay(
        title,
        [
            fields.refusal(context.refusal),
            *answer,
            _trouble(sitting) if sitting else None,
            *codes.pasting(context),
        ],
        [scan, _leave() if sitting else None],
    )
