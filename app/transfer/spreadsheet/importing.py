"""What importing some tables would do to the saved characters and templates."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from app.game import editing
from app.i18n import _
from app.model.library import ItemKind, new_id
from app.storage.input_checks import InputError, check_character
from app.storage.saved import Saved
from app.transfer.spreadsheet import cells, naming
from app.transfer.spreadsheet.columns import Column, Vocabulary, name_key
from app.transfer.spreadsheet.layout import Cell, Cells, Entry, Layout, Report
from app.transfer.spreadsheet.tables import MAX_SHEETS, Table
from core.sheet import Character, Kind, Trait, Weapon


@dataclass(frozen=True, slots=True)
class Outcome:
    role: ItemKind
    before: Character | None
    after: Character


@dataclass(frozen=True, slots=True)
class Preview:
    outcomes: list[Outcome]
    report: Report

    @property
    def changes(self) -> list[Outcome]:
        if self.report.bad_cells:
            return []
        return [each for each in self.outcomes if each.after != each.before]


def preview(saved: Saved, tables: Sequence[Table], words: Vocabulary) -> Preview:
    """Changes nothing. Raises `InputError` if there is no list of characters, or too long a one."""
    report = Report()
    layout = Layout(words, report)
    filled = [table for table in tables if table.rows]
    for table in filled:
        layout.read(table, one_of_several=len(filled) > 1)
    if not layout.found_header:
        raise InputError(
            _(
                "Non trovo la riga di intestazione: servono la colonna «Nome» e almeno un’altra "
                "di quelle del foglio di esempio."
            )
        )
    if len(layout.entries) > MAX_SHEETS:
        message = _("Si importano al massimo {most} schede alla volta.")
        raise InputError(message.format(most=MAX_SHEETS))
    if not (layout.entries or report.bad_cells):
        raise InputError(_("Sotto l’intestazione non c’è nessuna scheda."))
    maker = _Maker(saved, words, report)
    return Preview([*filter(None, map(maker.outcome, layout.entries))], report)


def _called(name: str, traits: Sequence[Trait]) -> str | None:
    return next((each.name for each in traits if name_key(each.name) == name_key(name)), None)


class _Maker:
    def __init__(self, saved: Saved, words: Vocabulary, report: Report) -> None:
        self._words, self._report = words, report
        self._saved = {(role, name_key(name)): sheet for role, name, sheet in naming.named(saved)}
        self._rows: dict[tuple[ItemKind, str], int] = {}

    def outcome(self, entry: Entry) -> Outcome | None:
        given, place = dict(entry.cells), entry.cells[Column.NAME]
        # Under a heading such as "Tipo", people write either.
        if Column.KIND in given and self._words.roles.meaning(given[Column.KIND].text):
            given.setdefault(Column.ROLE, given.pop(Column.KIND))
        values = self._values(given)
        if (name := values.pop(Column.NAME, None)) is None:
            return None
        role = values.pop(Column.ROLE, entry.role) or self._likely_role(name, values)
        key = (role, name_key(name))
        if key in self._rows:
            message = _("C’è già alla riga {row}, con altri valori: cambia uno dei due nomi.")
            self._report.refuse(place, message.format(row=self._rows[key]))
        self._rows[key] = place.row
        before = self._saved.get(key)
        sheet = replace(before or Character(new_id(), name), **values)
        if entry.weapons is not None:
            sheet = self._armed(sheet, entry.weapons)
        try:
            sheet = check_character(self._with_what_weapons_use(sheet, place))
        except InputError as error:
            self._report.refuse(place, str(error))
        return Outcome(role, before, sheet if sheet == before else replace(sheet, example=False))

    def _likely_role(self, name: str, values: dict[str, Any]) -> ItemKind:
        """That of the saved sheet with this name. Of new ones, only humans are characters."""
        human = values.get(Column.KIND, Kind.HUMAN) is Kind.HUMAN
        roles = (ItemKind.CHARACTER, ItemKind.TEMPLATE)[:: 1 if human else -1]
        return next((role for role in roles if (role, name_key(name)) in self._saved), roles[0])

    def _values(self, given: Cells) -> dict[str, Any]:
        values = {}
        for column, cell in given.items():
            try:
                if cell.text:
                    values[column.field] = cells.read(column, cell.text, self._words)
                elif column in cells.EMPTY:
                    values[column.field] = cells.EMPTY[column]
            except InputError as error:
                self._report.refuse(cell, str(error))
        return values

    def _armed(self, sheet: Character, rows: list[Cells]) -> Character:
        """With these weapons and no others. One that it had keeps its id."""
        old = {name_key(weapon.name): weapon for weapon in sheet.weapons}
        ids = [weapon.id for weapon in sheet.weapons]
        weapons: dict[str, Weapon] = {}
        for given in rows:
            values = self._values(given)
            place = given.get(Column.WEAPON) or next(c for c in given.values() if c.text)
            name = values.pop(Column.WEAPON.field, None)
            if name is None:
                if Column.WEAPON not in given or not place.text:
                    self._report.refuse(place, _("Manca il nome dell’arma."))
                continue
            if name_key(name) in weapons:
                self._report.refuse(place, _("Il nome «{name}» è già in uso.").format(name=name))
            weapon = old.get(name_key(name)) or self._new_weapon(name, ids, values, place)
            ids.append(weapon.id)
            weapon = replace(weapon, **values)
            if Column.WEAPON_CHARACTERISTIC.field in values:
                weapon = self._aimed(sheet, weapon, given[Column.WEAPON_CHARACTERISTIC])
            if values.get(Column.WEAPON_SKILL.field):
                sheet, weapon = self._skilled(sheet, weapon, given[Column.WEAPON_SKILL])
            weapons[name_key(name)] = weapon
        return replace(sheet, weapons=tuple(weapons.values()))

    def _new_weapon(self, name: str, ids: list[str], values: dict[str, Any], place: Cell) -> Weapon:
        like = self._words.armoury.meaning(name) or Weapon(name)
        weapon = Weapon(name, like.kind, like.damage_type, id=editing.unused_name(name, ids))
        assumed = [
            str(cells.written(column, getattr(weapon, column.field), self._words))
            for column in (Column.WEAPON_KIND, Column.DAMAGE_TYPE)
            if column.field not in values
        ]
        if assumed:
            message = _("Dove il foglio non dice altro, vale: {values}.")
            self._report.remarks.append(place.about(message.format(values=", ".join(assumed))))
        return weapon

    def _aimed(self, sheet: Character, weapon: Weapon, place: Cell) -> Weapon:
        names, typed = self._words.characteristics, weapon.characteristic
        found = _called(typed, sheet.extras) or names.meaning(typed)
        if found is None:
            options = ", ".join([*names.names.values(), *(each.name for each in sheet.extras)])
            self._report.refuse(place, _("Scegli tra: {options}.").format(options=options))
        return replace(weapon, characteristic=found or Weapon("").characteristic)

    def _skilled(self, sheet: Character, weapon: Weapon, place: Cell) -> tuple[Character, Weapon]:
        """The cell names one of the sheet's skills, or gives one with its value."""
        if found := _called(weapon.skill, sheet.skills):
            return sheet, replace(weapon, skill=found)
        try:
            skill = cells.trait(weapon.skill)
        except InputError as error:
            self._report.refuse(place, str(error))
            skill = None
        if skill is None:
            return sheet, weapon
        skill = replace(skill, name=_called(skill.name, sheet.skills) or skill.name)
        skills = {each.name: each for each in (*sheet.skills, skill)}
        return replace(sheet, skills=tuple(skills.values())), replace(weapon, skill=skill.name)

    def _with_what_weapons_use(self, sheet: Character, place: Cell) -> Character:
        for weapon in sheet.weapons:
            if weapon.characteristic not in (each.name for each in sheet.characteristics):
                message = _("{weapon} usa «{name}», che non è tra le sue caratteristiche.")
                raise InputError(message.format(weapon=weapon.name, name=weapon.characteristic))
            if weapon.skill and weapon.skill not in (each.name for each in sheet.skills):
                sheet = replace(sheet, skills=(*sheet.skills, Trait(weapon.skill)))
                message = _("{weapon} usa «{name}», che non è tra le sue abilità: vale 0.")
                remark = message.format(weapon=weapon.name, name=weapon.skill)
                self._report.remarks.append(place.about(remark))
        return sheet
