"""Taking in a code, by camera or pasted."""

from collections.abc import Iterator
from dataclasses import replace

from app import story, words
from app.data.model import Change, Place, Role
from app.data.shelves import CHARACTERS
from app.data.validity import InputError
from app.device import CameraError
from app.flet_internals.controls import Control, Semantics
from app.i18n import _
from app.places import Screen
from app.screens import roster
from app.screens.sheet import Sheet, builds, finishes
from app.session import App
from app.transfer import codes, exchange
from app.transfer.exchange import Choice, Standing
from app.ui import fields, kit
from app.ui.actions import NOTHING, Action, do
from app.ui.glyphs import Icon
from app.ui.look import Look
from core import commands as c
from core.sheet import Character


def begin(app: App) -> None:
    app.open(Screen.RECEIVE)
    _scan(app)


def _scan(app: App) -> None:
    app.spawn(_scanning(app))


async def _scanning(app: App) -> Action:
    try:
        text = await app.device.scan(_("Inquadra il codice QR"), _("Incolla invece il codice"))
    except CameraError:
        return do(App.complain, _("La fotocamera manca o non è permessa: incolla qui il codice."))
    return NOTHING if text is None else do(_scanned, text)


def _scanned(app: App, text: str) -> None:
    code = app.collector.add(text)
    if code is not None:
        _read(app, code)


def _paste(app: App, text: str = "") -> None:
    app.pasted = text


def _read_pasted(app: App) -> None:
    _read(app, app.pasted)


def _read(app: App, text: str) -> None:
    try:
        app.parcel = codes.decode(text)
    except InputError as error:
        app.problem = str(error)
    else:
        app.swap(Screen.CONFLICT)
        _settle(app, app.parcel)


def _choices(place: Place) -> dict[str, Choice]:
    return {sheet_id: Choice(choice) for sheet_id, choice in place.picks}


def _open_question(app: App, parcel: codes.Parcel) -> codes.Carried | None:
    answered = _choices(app.place)
    questions = exchange.questions(app.game.records, parcel)
    return next((carried for carried in questions if carried.sheet.id not in answered), None)


def _settle(app: App, parcel: codes.Parcel) -> None:
    """Nothing changes until every question has its answer."""
    if _open_question(app, parcel):
        return
    game, choices = app.game, _choices(app.place)
    with game.step(Change.IMPORT):
        exchange.receive(game.records, parcel, choices)
        if game.spot.role is Role.PLAYER and len(parcel.characters) == 1:
            spot = replace(game.spot, character=parcel.characters[0].sheet.id)
            game.view = replace(game.view, spot=spot)
    app.swap(Screen.RECEIVED)


def _answer(app: App, parcel: codes.Parcel, sheet_id: str, choice: Choice) -> None:
    app.pick(sheet_id, choice)
    _settle(app, parcel)


@builds(Screen.RECEIVE)
def _receive(app: App, _place: Place) -> Sheet:
    collector = app.collector
    progress = _(
        "Parti lette: {count} su {expected}. Fai mostrare la pagina successiva e inquadra di nuovo."
    )
    body = [
        fields.problem(app.problem),
        kit.paragraph(progress.format(count=len(collector.pieces), expected=collector.expected))
        if collector.pieces
        else None,
        kit.wide_button(_("Inquadra un codice QR"), do(_scan), icon=Icon.SCAN),
        fields.text_field(app, "code", _("Incolla qui il codice"), app.pasted, do(_paste), lines=3),
        kit.button(
            _("Importa il codice"), do(_read_pasted), kit.Tone.PRIMARY, size=17, expand=None
        ),
    ]
    return Sheet(_("Ricevi"), body, rows=7)


def _facts(sheet: Character) -> Iterator[tuple[str, str]]:
    yield _("Nome"), sheet.name
    yield _("Tipo di creatura"), words.kind(sheet.kind)
    wounds = (roster.vitals(sheet)[0], roster.conditions(sheet), roster.injuries(sheet))
    yield _("Ferite"), story.joined(*wounds)
    for trait in sheet.characteristics:
        yield words.characteristic(trait.name), words.number(trait.value)
    yield _("Risoluzione"), words.number(sheet.risoluzione)
    yield _("Punti Vita"), words.number(sheet.max_pv)
    yield _("Carte del Destino"), str(sheet.destino_cards)
    for trait in sheet.skills:
        yield _("Abilità: {name}").format(name=trait.name), words.signed(trait.value)
    for weapon in sheet.weapons:
        uses = (
            words.characteristic(weapon.characteristic),
            weapon.skill,
            words.signed(weapon.bonus),
        )
        yield (
            story.joined(_("Arma"), weapon.name),
            story.joined(story.weapon_summary(weapon), *uses),
        )
    yield _("Note"), sheet.notes


def _difference(mine: Character, theirs: Character) -> list[Control]:
    here, there = dict(_facts(mine)), dict(_facts(theirs))
    lines: list[Control] = []
    for name in here | there:
        if here.get(name) != there.get(name):
            sides = [
                kit.text(name, 15, Look.palette.gold, bold=True),
                kit.text(_("Qui: {value}").format(value=here.get(name) or "—")),
                kit.text(_("Ricevuto: {value}").format(value=there.get(name) or "—")),
            ]
            lines.append(Semantics(content=kit.panel(kit.column(sides, 2)), container=True))
    return lines


@builds(Screen.CONFLICT)
def _conflict(app: App, _place: Place) -> Sheet | None:
    parcel, records = app.parcel, app.game.records
    carried = _open_question(app, parcel) if parcel else None
    mine = records.get(CHARACTERS, carried.sheet.id) if carried else None
    if parcel is None or carried is None or mine is None:
        return None
    older = exchange.standing(records, carried) is Standing.OLDER
    why = (
        _("La copia ricevuta è più vecchia di quella che hai qui.")
        if older
        else _("È cambiato sia qui sia sull’altro dispositivo.")
    )
    answers = (
        (Choice.MINE, _("Tieni quello che ho qui")),
        (Choice.THEIRS, _("Prendi quello ricevuto")),
        (Choice.THEIR_WOUNDS, _("La scheda di qui, le ferite ricevute")),
    )
    body = [
        kit.paragraph(why),
        *_difference(mine, carried.sheet),
        *(
            kit.wide_button(label, do(_answer, parcel, mine.id, choice))
            for choice, label in answers
        ),
    ]
    return Sheet(mine.name, body)


@builds(Screen.RECEIVED)
def _received(app: App, _place: Place) -> Sheet | None:
    parcel, game = app.parcel, app.game
    if parcel is None:
        return None
    saved = (game.records.get(CHARACTERS, carried.sheet.id) for carried in parcel.characters)
    sheets = [sheet for sheet in saved if sheet]
    lines = [story.joined(s.name, roster.vitals(s)[0], roster.conditions(s)) for s in sheets]
    if parcel.party:
        lines.append(story.joined(_("Gruppo"), parcel.party.name))
    if parcel.rules:
        lines.append(story.joined(_("Regole del tavolo"), words.custom(game.rules.custom)))
    fight = game.fight
    absent = tuple(sheet for sheet in sheets if fight.find(sheet.id) is None)
    joining = absent and game.spot.role is Role.CARTOMANTE
    footer = [
        kit.button(_("Metti in campo"), finishes(c.Join(absent))) if joining else None,
        kit.button(_("Fatto"), do(App.close_all), kit.Tone.PRIMARY, size=17),
    ]
    body = [kit.panel(kit.paragraph(line, size=17)) for line in lines]
    return Sheet(_("Ricevuto"), body, footer, rows=len(lines) + 1) if lines else None
