"""A character's sheet. Every change is saved as it is made."""

from app.flet_internals.controls import Control
from app.game import editing, scenarios, sheets
from app.game.editing import Traits
from app.i18n import _
from app.model import routes
from app.model.library import ItemKind, SheetRef
from app.screens import forms
from app.screens.overlay import Overlay, builds
from app.session.actions import CLOSE, all_of, changes, opens, says, sets
from app.session.context import Context
from app.storage.input_checks import least_score
from app.text import labels, narration
from app.ui import kit, styles
from app.ui.glyphs import Icon
from core.limits import MAX_HAND, MAX_SCORE
from core.sheet import CHARACTERISTICS, Character, Kind, Trait


def _traits(context: Context, ref: SheetRef, sheet: Character, group: Traits) -> list[Control]:
    traits: tuple[Trait, ...] = getattr(sheet, group)
    label, default, add = {
        "skills": (_("Nome dell’abilità"), _("Nuova abilità"), _("Aggiungi un’abilità")),
        "extras": (
            _("Nome della caratteristica"),
            _("Caratteristica"),
            _("Aggiungi una caratteristica"),
        ),
    }[group]
    low = 0 if group == "extras" else -MAX_SCORE
    controls: list[Control] = []
    for index, trait in enumerate(traits):
        key = f"{group} {index}"
        name = forms.text_field(
            context, key, label, trait.name, sets(sheets.set_trait, ref, group, index, "name")
        )
        name.expand = 1
        remove = changes(sheets.put_trait, ref, group, index, None)
        spoken = _("Elimina {name}").format(name=trait.name)
        value = sets(sheets.set_trait, ref, group, index, "value")
        controls += [
            kit.row([name, kit.icon_button(Icon.DELETE, spoken, remove)]),
            forms.number_field(context, f"{key} value", trait.name, trait.value, value, low),
        ]
    fresh = Trait(
        editing.unused_name(default, (t.name for t in traits)), 5 if group == "extras" else 0
    )
    adding = changes(sheets.put_trait, ref, group, len(traits), fresh)
    return [*controls, kit.wide_button(add, adding, icon=Icon.PLUS)]


def _derived(
    context: Context,
    ref: SheetRef,
    sheet: Character,
    field: str,
    label: str,
    value: int,
    rule: str,
    low: int = 0,
) -> list[Control]:
    """A number that follows from others until it is typed."""
    typed = getattr(sheet, field) is not None
    reset = _("Torna al calcolo: {rule}").format(rule=rule)
    return [
        forms.number_field(context, field, label, value, sets(sheets.set_field, ref, field), low),
        kit.button(
            reset, changes(sheets.set_field, ref, field, None), expand=None, style=styles.NOTE
        )
        if typed
        else kit.note(rule),
    ]


@builds(routes.Editor)
def _editor(context: Context, route: routes.Editor) -> Overlay | None:
    ref = route.sheet
    sheet = context.saved.sheet(ref)
    if sheet is None:
        return None
    name = "" if sheet.name == labels.blank_name() else sheet.name
    body: list[Control | None] = [
        forms.text_field(
            context, "name", _("Nome"), name, sets(sheets.rename, ref, labels.blank_name())
        ),
        *(
            forms.number_field(
                context,
                key,
                labels.characteristic(key),
                sheet.characteristic(key),
                sets(sheets.set_field, ref, key),
                least_score(key),
            )
            for key in CHARACTERISTICS
        ),
        kit.heading(_("Armi")),
        *(
            kit.row(
                [
                    kit.entry(
                        w.name,
                        narration.weapon_summary(w),
                        opens(routes.Weapon(ref, w.id)),
                        icon=Icon[w.kind.name],
                    )
                ]
            )
            for w in sheet.weapons
        ),
        kit.wide_button(_("Aggiungi un’arma"), opens(routes.Armoury(ref)), icon=Icon.PLUS),
        kit.heading(_("Abilità")),
        *_traits(context, ref, sheet, "skills"),
        kit.heading(_("Valori derivati")),
        *_derived(
            context,
            ref,
            sheet,
            "typed_risoluzione",
            _("Risoluzione"),
            sheet.risoluzione,
            _("Volontà + Riflessi + Karma"),
        ),
        *(
            _derived(
                context,
                ref,
                sheet,
                "typed_pv",
                _("Punti Vita"),
                sheet.max_pv,
                _("8, o la Forza fisica se è più alta"),
                1,
            )
            if sheet.has_pv
            else ()
        ),
        forms.number_field(
            context,
            "destino",
            _("Carte del Destino"),
            sheet.destino_cards,
            sets(sheets.set_field, ref, "destino_cards"),
            1,
            MAX_HAND,
        ),
        kit.heading(_("Altre caratteristiche")),
        *_traits(context, ref, sheet, "extras"),
        kit.heading(_("Note")),
        forms.text_field(
            context, "notes", _("Note"), sheet.notes, sets(sheets.set_field, ref, "notes"), lines=3
        ),
    ]
    if context.at_the_table:
        private = sets(sheets.set_field, ref, "private_notes")
        body += [
            forms.text_field(
                context, "private", _("Note del Cartomante"), sheet.private_notes, private, lines=3
            ),
            kit.note(_("Non arrivano mai ai giocatori: né con un codice, né in stampa.")),
        ]
    if context.at_the_table or sheet.kind is not Kind.HUMAN:
        kinds = (
            (labels.kind(k), changes(sheets.set_field, ref, "kind", k), k is sheet.kind)
            for k in Kind
        )
        body += [kit.heading(_("Tipo di creatura")), kit.choices(kinds, 3, styles.KEY)]
    footer = [
        _spreading(context, ref, sheet),
        kit.button(_("Fatto"), CLOSE, kit.Tone.PRIMARY, style=styles.LEAD),
    ]
    return Overlay(_("Scheda"), body, footer)


def _spreading(context: Context, ref: SheetRef, sheet: Character) -> Control | None:
    is_template = ref.holder.kind is ItemKind.TEMPLATE
    outdated = scenarios.outdated_by(context.saved, sheet) if is_template else []
    if not outdated:
        return None
    label = _("Aggiorna gli scontri preparati ({count})").format(count=len(outdated))
    update = all_of(changes(scenarios.spread, sheet), says(_("Scontri aggiornati.")))
    return kit.button(label, update, style=styles.KEY)
