"""Adding a weapon to a sheet, and changing it."""

from app.flet_internals.controls import Control
from app.game import sheets
from app.i18n import _
from app.model import routes
from app.screens import forms
from app.screens.overlay import Overlay, builds
from app.session import library
from app.session.actions import CLOSE, Do, all_of, changes, do, sets
from app.session.context import Context
from app.text import examples, labels, narration
from app.ui import kit, styles
from app.ui.glyphs import Icon
from core.sheet import DamageType, WeaponKind


@builds(routes.Armoury)
def _armoury(context: Context, route: routes.Armoury) -> Overlay | None:
    if context.saved.sheet(route.sheet) is None:
        return None
    body = [
        kit.note(_("Esempi con valori nostri, non del manuale: si possono cambiare.")),
        *(
            kit.row(
                [
                    kit.entry(
                        w.name,
                        narration.weapon_summary(w),
                        all_of(changes(sheets.add_weapon, route.sheet, w), CLOSE),
                        icon=Icon[w.kind.name],
                    )
                ]
            )
            for w in examples.weapons().values()
        ),
    ]
    footer = [
        kit.button(_("Un’altra arma"), do(library.invent_weapon, route.sheet), icon=Icon.EDIT)
    ]
    return Overlay(_("Aggiungi un’arma"), body, footer)


@builds(routes.Weapon)
def _weapon(context: Context, route: routes.Weapon) -> Overlay | None:
    ref = route.sheet
    sheet = context.saved.sheet(ref)
    weapon = sheet.arm(route.weapon) if sheet else None
    if sheet is None or weapon is None:
        return None

    def setter(field: str) -> Do:
        return sets(sheets.set_weapon, ref, route.weapon, field)

    def choose(field: str, options: dict[str, str], columns: int) -> Control:
        now = getattr(weapon, field)
        cells = ((label, setter(field).given(v), v == now) for v, label in options.items())
        return kit.choices(cells, columns, styles.NOTE)

    body = [
        forms.text_field(context, "name", _("Nome dell’arma"), weapon.name, setter("name")),
        forms.number_field(
            context,
            "class",
            _("Classe del danno"),
            weapon.damage_class,
            setter("damage_class"),
            0,
        ),
        forms.number_field(context, "bonus", _("Bonus per colpire"), weapon.bonus, setter("bonus")),
        forms.number_field(
            context, "shots", _("Colpi (0 = non contarli)"), weapon.shots, setter("shots"), 0
        ),
        kit.heading(_("Genere di arma")),
        choose("kind", {kind: labels.weapon_kind(kind) for kind in WeaponKind}, 2),
        kit.heading(_("Tipo di danno")),
        choose("damage_type", {kind: labels.damage_type(kind) for kind in DamageType}, 3),
        kit.heading(_("Caratteristica")),
        choose(
            "characteristic",
            {t.name: labels.characteristic(t.name) for t in sheet.characteristics},
            2,
        ),
        kit.heading(_("Abilità")),
        choose(
            "skill",
            {"": _("Nessuna")}
            | {t.name: f"{t.name} {labels.signed(t.value)}" for t in sheet.skills},
            2,
        ),
    ]
    footer = [
        kit.button(
            _("Elimina"),
            all_of(changes(sheets.remove_weapon, ref, weapon.id), CLOSE),
            icon=Icon.DELETE,
        ),
        kit.button(_("Fatto"), CLOSE, kit.Tone.PRIMARY, style=styles.LEAD),
    ]
    return Overlay(weapon.name, body, footer)
