"""A character's sheet. Every change is saved as it is made."""

from dataclasses import replace
from typing import Any

from app import story, words
from app.data import editing
from app.data.editing import Traits
from app.data.model import Place, Role
from app.flet_internals.controls import Control
from app.i18n import _
from app.places import Screen
from app.screens import subjects
from app.screens.characters import blank_name
from app.screens.sheet import Sheet, builds, opens
from app.session import App
from app.ui import fields, kit
from app.ui.actions import do
from app.ui.glyphs import Icon
from app.ui.look import Look
from core.limits import MAX_HAND
from core.sheet import CHARACTERISTICS, Character, Kind, Trait


def _set(app: App, subject: str, field: str, value: Any = None) -> None:
    sheet = replace(subjects.require(app, subject), **{field: value})
    subjects.store(app, subject, sheet, field)


def _rename(app: App, subject: str, name: str = "") -> None:
    sheet = replace(
        subjects.require(app, subject), name=name.strip() or blank_name(), example=False
    )
    subjects.store(app, subject, sheet, "name")


def _put_trait(
    app: App, subject: str, group: Traits, index: int, trait: Trait | None, field: str = ""
) -> None:
    sheet = editing.with_trait(subjects.require(app, subject), group, index, trait)
    subjects.store(app, subject, sheet, field and f"{group} {index} {field}")


def _set_trait(
    app: App, subject: str, group: Traits, index: int, field: str, value: Any = None
) -> None:
    trait = getattr(subjects.require(app, subject), group)[index]
    value = value.strip() if isinstance(value, str) else value
    _put_trait(app, subject, group, index, replace(trait, **{field: value}), field)


def _traits(app: App, subject: str, sheet: Character, group: Traits) -> list[Control]:
    traits: tuple[Trait, ...] = getattr(sheet, group)
    label, default, add = {
        "skills": (_("Nome dell’abilità"), _("Nuova abilità"), _("Aggiungi un’abilità")),
        "extras": (
            _("Nome della caratteristica"),
            _("Caratteristica"),
            _("Aggiungi una caratteristica"),
        ),
    }[group]
    controls: list[Control] = []
    for index, trait in enumerate(traits):
        key = f"{group} {index}"
        name = fields.text_field(
            app, key, label, trait.name, do(_set_trait, subject, group, index, "name")
        )
        name.expand = 1
        remove = do(_put_trait, subject, group, index, None)
        spoken = _("Elimina {name}").format(name=trait.name)
        value = do(_set_trait, subject, group, index, "value")
        controls += [
            kit.row([name, kit.icon_button(Icon.DELETE, spoken, remove)]),
            fields.number_field(app, f"{key} value", trait.name, trait.value, value),
        ]
    fresh = Trait(
        editing.unused_name(default, (t.name for t in traits)), 5 if group == "extras" else 0
    )
    adding = do(_put_trait, subject, group, len(traits), fresh)
    return [*controls, kit.wide_button(add, adding, icon=Icon.PLUS)]


def _derived(
    app: App, subject: str, field: str, label: str, value: int, rule: str, low: int = -99
) -> list[Control]:
    """A number that follows from others until it is typed."""
    typed = getattr(subjects.require(app, subject), field) is not None
    reset = _("Torna al calcolo: {rule}").format(rule=rule)
    return [
        fields.number_field(app, field, label, value, do(_set, subject, field), low),
        kit.button(reset, do(_set, subject, field, None), expand=None, size=13)
        if typed
        else kit.note(rule),
    ]


@builds(Screen.EDITOR)
def _editor(app: App, place: Place) -> Sheet | None:
    subject = place.subject
    sheet = subjects.load(app, subject)
    if sheet is None:
        return None
    name = "" if sheet.name == blank_name() else sheet.name
    body: list[Control | None] = [
        fields.text_field(app, "name", _("Nome"), name, do(_rename, subject)),
        *(
            fields.number_field(
                app,
                key,
                words.characteristic(key),
                sheet.characteristic(key),
                do(_set, subject, key),
            )
            for key in CHARACTERISTICS
        ),
        kit.heading(_("Armi")),
        *(
            kit.row(
                [
                    kit.entry(
                        w.name,
                        story.weapon_summary(w),
                        opens(Screen.WEAPON, f"{index} {subject}"),
                        icon=Icon[w.kind.name],
                    )
                ]
            )
            for index, w in enumerate(sheet.weapons)
        ),
        kit.wide_button(_("Aggiungi un’arma"), opens(Screen.ARMOURY, subject), icon=Icon.PLUS),
        kit.heading(_("Abilità")),
        *_traits(app, subject, sheet, "skills"),
        kit.heading(_("Valori derivati")),
        *_derived(
            app,
            subject,
            "typed_risoluzione",
            _("Risoluzione"),
            sheet.risoluzione,
            _("Volontà + Riflessi + Karma"),
        ),
        *(
            _derived(
                app,
                subject,
                "typed_pv",
                _("Punti Vita"),
                sheet.max_pv,
                _("8, o la Forza fisica se è più alta"),
                1,
            )
            if sheet.has_pv
            else ()
        ),
        fields.number_field(
            app,
            "destino",
            _("Carte del Destino"),
            sheet.destino_cards,
            do(_set, subject, "destino_cards"),
            1,
            MAX_HAND,
        ),
        kit.heading(_("Altre caratteristiche")),
        *_traits(app, subject, sheet, "extras"),
        kit.heading(_("Note")),
        fields.text_field(
            app, "notes", _("Note"), sheet.notes, do(_set, subject, "notes"), lines=3
        ),
    ]
    if app.game.spot.role is Role.CARTOMANTE or sheet.kind is not Kind.HUMAN:
        kinds = ((words.kind(k), do(_set, subject, "kind", k), k is sheet.kind) for k in Kind)
        body += [kit.heading(_("Tipo di creatura")), kit.choices(kinds, 3, 13 / Look.scale**0.7)]
    return Sheet(
        _("Scheda"), body, [kit.button(_("Fatto"), do(App.close), kit.Tone.PRIMARY, size=17)]
    )
