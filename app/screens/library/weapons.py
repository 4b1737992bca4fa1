"""Adding a weapon to a sheet, and changing it."""

from dataclasses import replace
from typing import Any

from app import examples, story, words
from app.data import editing
from app.data.model import Place
from app.flet_internals.controls import Control
from app.i18n import _
from app.places import Screen
from app.screens import subjects
from app.screens.sheet import Sheet, builds
from app.session import App
from app.ui import fields, kit
from app.ui.actions import do
from app.ui.glyphs import Icon
from core.sheet import DamageType, Weapon, WeaponKind


def _arm(app: App, subject: str, weapon: Weapon) -> None:
    subjects.store(app, subject, editing.armed(subjects.require(app, subject), weapon))
    app.close()


def _invent(app: App, subject: str) -> None:
    index = len(subjects.require(app, subject).weapons)
    _arm(app, subject, Weapon(_("Arma")))
    app.open(Screen.WEAPON, f"{index} {subject}")


@builds(Screen.ARMOURY)
def _armoury(app: App, place: Place) -> Sheet | None:
    if subjects.load(app, place.subject) is None:
        return None
    body = [
        kit.note(_("Esempi con valori nostri, non del manuale: si possono cambiare.")),
        *(
            kit.row(
                [
                    kit.entry(
                        w.name,
                        story.weapon_summary(w),
                        do(_arm, place.subject, w),
                        icon=Icon[w.kind.name],
                    )
                ]
            )
            for w in examples.weapons().values()
        ),
    ]
    footer = [kit.button(_("Un’altra arma"), do(_invent, place.subject), icon=Icon.EDIT)]
    return Sheet(_("Aggiungi un’arma"), body, footer)


def _set(app: App, subject: str, index: int, field: str, value: Any = None) -> None:
    sheet = subjects.require(app, subject)
    weapon = replace(sheet.weapons[index], **{field: value.strip() if field == "name" else value})
    subjects.store(
        app, subject, editing.with_weapon(sheet, index, weapon), f"weapon {index} {field}"
    )


def _remove(app: App, subject: str, index: int) -> None:
    subjects.store(app, subject, editing.with_weapon(subjects.require(app, subject), index, None))
    app.close()


@builds(Screen.WEAPON)
def _weapon(app: App, place: Place) -> Sheet | None:
    number, _space, subject = place.subject.partition(" ")
    index = int(number)
    sheet = subjects.load(app, subject)
    if sheet is None or index >= len(sheet.weapons):
        return None
    weapon = sheet.weapons[index]

    def choose(field: str, options: dict[str, str], columns: int) -> Control:
        now = getattr(weapon, field)
        cells = (
            (label, do(_set, subject, index, field, v), v == now) for v, label in options.items()
        )
        return kit.choices(cells, columns, 13)

    body = [
        fields.text_field(
            app, "name", _("Nome dell’arma"), weapon.name, do(_set, subject, index, "name")
        ),
        fields.number_field(
            app,
            "class",
            _("Classe del danno"),
            weapon.damage_class,
            do(_set, subject, index, "damage_class"),
            0,
        ),
        fields.number_field(
            app, "bonus", _("Bonus per colpire"), weapon.bonus, do(_set, subject, index, "bonus")
        ),
        kit.heading(_("Genere di arma")),
        choose("kind", {kind: words.weapon_kind(kind) for kind in WeaponKind}, 2),
        kit.heading(_("Tipo di danno")),
        choose("damage_type", {kind: words.damage_type(kind) for kind in DamageType}, 3),
        kit.heading(_("Caratteristica")),
        choose(
            "characteristic",
            {t.name: words.characteristic(t.name) for t in sheet.characteristics},
            2,
        ),
        kit.heading(_("Abilità")),
        choose(
            "skill",
            {"": _("Nessuna")}
            | {t.name: f"{t.name} {words.signed(t.value)}" for t in sheet.skills},
            2,
        ),
    ]
    footer = [
        kit.button(_("Elimina"), do(_remove, subject, index), icon=Icon.DELETE),
        kit.button(_("Fatto"), do(App.close), kit.Tone.PRIMARY, size=17),
    ]
    return Sheet(weapon.name, body, footer)
