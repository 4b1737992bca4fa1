"""Importing and exporting spreadsheets. Their libraries are loaded at the first need."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Literal

from app.game import spreadsheets
from app.i18n import _
from app.model.library import ItemKind
from app.model.routes import SpreadsheetImport, SpreadsheetPreview
from app.session.actions import NOTHING, do
from app.session.receiving import refuse
from app.session.session import Session
from app.storage.input_checks import InputError
from app.text import examples
from app.text.spreadsheet_words import vocabulary
from app.transfer.spreadsheet import importing, naming
from app.transfer.spreadsheet.tables import check_size
from app.ui.actions import Action
from core.sheet import Character, Kind

Format = Literal["xlsx", "csv"]
_EXAMPLE_SHOTS = 8


def _spawn(session: Session, work: Callable[[], Awaitable[Action]]) -> None:
    async def guarded() -> Action:
        try:
            return await work()
        except InputError as error:
            return do(refuse, str(error))

    session.spawn(guarded())


async def _load_libraries(session: Session) -> None:
    try:
        await session.device.load_spreadsheet_libraries()
    except OSError as error:
        message = _("Questa parte dell’app non è ancora stata scaricata: riprova con la rete.")
        raise InputError(message) from error


def picked(session: Session, size: int) -> None:
    async def read() -> Action:
        check_size(size)
        try:
            content = await session.device.read_picked()
        except OSError as error:
            raise InputError(_("Non riesco a leggere il file.")) from error
        await _load_libraries(session)
        return do(_examine, content)

    _spawn(session, read)


def paste(session: Session) -> None:
    async def read() -> Action:
        text = await session.device.paste()
        if text is None:
            return NOTHING
        await _load_libraries(session)
        return do(_examine, text)

    _spawn(session, read)


def _examine(session: Session, content: bytes | str) -> None:
    from app.transfer.spreadsheet import files

    if not isinstance(session.navigator.now.top, SpreadsheetImport):
        return
    words = vocabulary()
    try:
        preview = importing.preview(session.saved, files.read(content, words), words)
    except InputError as error:
        refuse(session, str(error))
    else:
        session.inbox.spreadsheet = preview
        session.navigator.open(SpreadsheetPreview())


def carry_out(session: Session) -> None:
    if preview := session.inbox.spreadsheet:
        changes = preview.changes
        spreadsheets.keep(session.game, ((each.role, each.after) for each in changes))
        session.inbox.spreadsheet = None
        session.navigator.close()
        session.navigator.close()
        enemies = sum(each.role is ItemKind.TEMPLATE for each in changes)
        message = _("Importati. Personaggi: {characters}. Nemici: {enemies}.")
        session.feedback.say(message.format(characters=len(changes) - enemies, enemies=enemies))


def export(session: Session, file_format: Format) -> None:
    _save(session, _("sine-requie-schede"), file_format, list(naming.named(session.saved)))


def save_example(session: Session) -> None:
    """Every column, over one character and one enemy to write over."""
    hero, enemy = examples.character(), examples.enemy(Kind.PUTREFATTO)
    pistol, *others = hero.weapons
    hero = replace(hero, weapons=(replace(pistol, shots=_EXAMPLE_SHOTS), *others))
    sheets = [(ItemKind.CHARACTER, hero.name, hero), (ItemKind.TEMPLATE, enemy.name, enemy)]
    _save(session, _("sine-requie-esempio"), "xlsx", sheets)


def _save(
    session: Session, name: str, file_format: Format, sheets: list[tuple[ItemKind, str, Character]]
) -> None:
    async def write() -> Action:
        await _load_libraries(session)
        from app.transfer.spreadsheet import files

        content = (files.as_xlsx if file_format == "xlsx" else files.as_csv)(sheets, vocabulary())
        await session.device.save_bytes(f"{name}.{file_format}", content)
        return NOTHING

    _spawn(session, write)
