"""The Cartomante's side: the code to join by, who is seated, and what the players may see."""

from dataclasses import replace

from app.flet_internals.controls import Box, Control, Row
from app.game import table as seating
from app.i18n import _
from app.link.invitations import Directions, seat_claim
from app.link.state import Hosting, Pairing
from app.model import routes
from app.model.link import Seat, Table
from app.screens.link import codes
from app.screens.overlay import Overlay, builds, paged, room
from app.session import linking
from app.session.actions import changes, chooses, do, opens
from app.session.context import Context
from app.text import linking as words
from app.ui import fields, kit
from app.ui.glyphs import Icon
from app.ui.look import MARGIN, TARGET
from core.fight import Side

_TWO_COLUMNS = 700


def _code_side(context: Context, width: float) -> float:
    return int(max(200, min(width, room(context.size).height - 260, 400)))


def _seat_name(context: Context, seat: Seat) -> str:
    sheet = seating.sheet_of(context.saved, context.fight, seat)
    if sheet:
        return sheet.name
    return _("Senza personaggio") if seat.character else _("Schermo del tavolo")


def _by_server(
    hosting: Hosting, route: routes.Route, side: float, claim: str = ""
) -> list[Control | None]:
    if hosting.relay_lost or not hosting.addresses:
        return [fields.refusal(_("Il server non risponde. Continuo a riprovare."))]
    (address,), pager = paged(hosting.addresses, route, 1)
    return [
        kit.paragraph(
            _("Si inquadra con la fotocamera del telefono: non c’è niente da installare.")
        ),
        *codes.shown(str(Directions(address, hosting.key, claim)), side),
        pager,
        kit.note(_("Se un telefono non apre l’indirizzo, controlla che sia sulla stessa rete.")),
    ]


def _direct(context: Context, hosting: Hosting, side: float) -> list[Control | None]:
    if hosting.pairing is Pairing.IMPOSSIBLE:
        return [fields.refusal(words.no_direct())]
    steps = _("Il giocatore tocca Collega e inquadra questo codice. Poi tu inquadri il suo.")
    failed = _("Il collegamento non è riuscito.") + " " + words.advice()
    return [
        fields.refusal(failed if hosting.pairing is Pairing.FAILED else ""),
        kit.paragraph(_("Mi collego…") if hosting.pairing is Pairing.CONNECTING else steps),
        *(codes.shown(hosting.offer, side) if hosting.offer else [kit.space(side + TARGET)]),
        *codes.pasting(context),
    ]


def _seats(context: Context, hosting: Hosting, table: Table) -> list[Control | None]:
    def line(seat: Seat) -> Control:
        name, near = _seat_name(context, seat), seat.secret in hosting.present
        code = opens(routes.SeatCode(seat.secret)) if hosting.addresses else None
        detail = _("in linea") if near else _("non risponde")
        entry = kit.entry(name, detail, code, icon=Icon.CHECK if near else Icon.OFFLINE)
        spoken = _("Libera il posto di {name}").format(name=name)
        free = changes(seating.free, table, seat.secret)
        return kit.row([entry, kit.icon_button(Icon.CLOSE, spoken, free, kit.Tone.PLAIN)])

    choosing = len(hosting.present - {seat.secret for seat in table.seats})
    return [
        kit.heading(_("Al tavolo")),
        *map(line, table.seats),
        kit.paragraph(_("Stanno scegliendo: {count}").format(count=choosing)) if choosing else None,
        None if table.seats or choosing else kit.paragraph(_("Ancora nessuno.")),
    ]


def _secrets(context: Context) -> list[Control | None]:
    fight = context.fight
    veil = context.saved.veil(fight.id)
    show = changes(seating.set_veil, fight.id, replace(veil, shows_enemies=not veil.shows_enemies))
    hidden = sum(map(veil.hides, fight.combatants))
    return [
        kit.heading(_("Che cosa vedono i giocatori")),
        kit.choices(
            [
                (_("Mostra le carte dei nemici"), show, veil.shows_enemies),
                (_("Nemici nascosti: {count}").format(count=hidden), opens(routes.Hiding()), None),
            ],
            2,
        ),
    ]


@builds(routes.LiveTable)
def _table(context: Context, route: routes.LiveTable) -> Overlay | None:
    hosting, table = context.link, context.saved.table
    if not isinstance(hosting, Hosting) or table is None:
        return None
    width = room(context.size, wide=True).width
    beside = width >= _TWO_COLUMNS
    side = _code_side(context, width / 2 - MARGIN if beside else width)
    direct = hosting.is_direct(chosen=route.direct)
    # Over plain HTTP there is no camera, and so no direct way.
    both = (hosting.addresses or hosting.relay_lost) and context.status.offline != "impossible"
    ways = ((_("Dal server"), False), (_("Senza server"), True))
    newer = hosting.other_is_newer
    code: list[Control | None] = [
        kit.choices(((name, chooses(direct=way), way == direct) for name, way in ways), 2)
        if both
        else None,
        fields.refusal(context.refusal),
        None if newer is None else fields.refusal(words.versions(other_is_newer=newer)),
    ]
    if hosting.probing:
        code.append(kit.paragraph(_("Mi collego…")))
    else:
        code += _direct(context, hosting, side) if direct else _by_server(hosting, route, side)
    people = [
        *_seats(context, hosting, table),
        *_secrets(context),
        kit.wide_button(_("Chiudi il tavolo"), do(linking.end), kit.Tone.WARNING, Icon.OFFLINE),
    ]
    halves: list[Control] = [Box(content=kit.column(half), expand=1) for half in (code, people)]
    body = [Row(controls=halves, spacing=2 * MARGIN, vertical_alignment="start")]
    scan = kit.button(_("Inquadra il telefono"), do(linking.scan), kit.Tone.PRIMARY, icon=Icon.SCAN)
    footer = [scan] if direct and hosting.pairing is not Pairing.IMPOSSIBLE else []
    return Overlay(_("Collega i telefoni"), body if beside else [*code, *people], footer, wide=True)


@builds(routes.SeatCode)
def _seat_code(context: Context, route: routes.SeatCode) -> Overlay | None:
    hosting, table = context.link, context.saved.table
    seat = table.seat(route.secret) if table else None
    if not isinstance(hosting, Hosting) or seat is None:
        return None
    side = _code_side(context, room(context.size).width)
    body = [
        kit.paragraph(_("Questo codice sposta il posto sul telefono che lo inquadra.")),
        *_by_server(hosting, route, side, seat_claim(seat.secret)),
    ]
    return Overlay(_seat_name(context, seat), body)


@builds(routes.Hiding)
def _hiding(context: Context, route: routes.Hiding) -> Overlay:
    fight = context.fight
    veil = context.saved.veil(fight.id)
    enemies, pager = paged([who for who in fight.combatants if who.side is Side.ENEMY], route)
    cells = [
        kit.entry(
            who.name,
            _("nascosto") if veil.hides(who) else _("visibile"),
            changes(seating.set_veil, fight.id, veil.toggled(who.id)),
            selected=veil.hides(who),
        )
        for who in enemies
    ]
    ambush = veil.with_newcomers(fight, hidden=not veil.hides_newcomers)
    newcomers = _("I nuovi nemici entrano nascosti")
    body = [
        kit.paragraph(_("Chi è nascosto agisce come gli altri, ma i telefoni non ne sanno nulla.")),
        kit.choices(
            [(newcomers, changes(seating.set_veil, fight.id, ambush), veil.hides_newcomers)], 1
        ),
        kit.grid(cells, 2),
        pager,
    ]
    return Overlay(_("Nemici nascosti"), body)
