"""Bringing characters and enemies into a fight."""

from dataclasses import replace

from app.flet_internals.controls import Control
from app.game import characters
from app.i18n import _
from app.model import routes
from app.model.library import SheetRef
from app.screens import forms
from app.screens.fight import roster
from app.screens.overlay import Overlay, builds, paged
from app.session import library
from app.session.actions import CLOSE, all_of, changes, chooses, do, opens, says, sets_choice, takes
from app.session.context import Context
from app.storage.input_checks import least_score
from app.text import examples, labels, summaries
from app.ui import kit, styles
from app.ui.glyphs import Icon
from core import commands as c
from core.sheet import MORTI, Character, Kind

_PAGE = 12
_COUNTS = (1, 2, 3, 4, 5, 10)
_KINDS = (*MORTI, *(kind for kind in Kind if kind not in MORTI))


@kit.component
def _counts(count: int) -> Control:
    return kit.choices(
        ((f"× {n}", chooses(count=n), n == count) for n in _COUNTS), len(_COUNTS), styles.BODY
    )


@kit.component
def _examples(count: int) -> Control:
    cells = [
        kit.tool(
            roster.kind_icon(kind),
            examples.enemy(kind).name,
            do(library.spawn, examples.enemy(kind), count),
            kit.Tone.PLAIN,
            height=56,
        )
        for kind in _KINDS
    ]
    return kit.grid(cells, 3)


@kit.component
def _template(sheet: Character, count: int) -> Control:
    delete = all_of(changes(characters.delete_template, sheet), says(library.deleted(sheet.name)))
    name, edit = sheet.name, opens(routes.Editor(SheetRef.template(sheet.id)))
    return kit.row(
        [
            kit.entry(
                name,
                summaries.character(sheet),
                do(library.spawn, sheet, count),
                icon=roster.kind_icon(sheet.kind),
            ),
            kit.icon_button(Icon.EDIT, _("Modifica {name}").format(name=name), edit),
            kit.icon_button(Icon.DELETE, _("Elimina {name}").format(name=name), delete),
        ],
        0,
    )


@kit.component
def _character(sheet: Character, present: bool) -> Control:
    already = _("{name} è già in campo. Per uscire: la sua tessera, poi Azioni.")
    command = says(already.format(name=sheet.name)) if present else c.Join((sheet,))
    return kit.entry(sheet.name, summaries.character(sheet), command, selected=present)


@builds(routes.Add)
def _add(context: Context, route: routes.Add) -> Overlay:
    saved = context.saved
    present = {who.id for who in context.fight.combatants}
    sheets, pager = paged(saved.characters(), route, _PAGE)
    body: list[Control | None] = [
        *(
            kit.row(
                [
                    kit.entry(
                        party.name,
                        summaries.names(saved.members(party)),
                        c.Join(tuple(saved.members(party))),
                        icon=Icon.PARTY,
                    )
                ]
            )
            for party in saved.parties()
        ),
        kit.heading(_("Nemici")),
        _counts(route.count),
        *(_template(sheet, route.count) for sheet in saved.templates()),
        _examples(route.count),
        kit.note(_("Esempi con valori nostri, non del manuale: si possono cambiare.")),
        kit.wide_button(_("Nemico rapido"), opens(routes.QuickEnemy()), icon=Icon.EDIT),
        kit.heading(_("Personaggi")),
        kit.grid([_character(sheet, sheet.id in present) for sheet in sheets], 2),
        pager,
        kit.wide_button(_("Personaggi e gruppi"), opens(routes.Characters()), icon=Icon.PARTY),
    ]
    done = _("Fatto · in campo: {count}").format(count=len(present))
    return Overlay(
        _("Aggiungi"), body, [kit.button(done, CLOSE, kit.Tone.PRIMARY, style=styles.LEAD)]
    )


def _quick(route: routes.QuickEnemy) -> Character:
    name = route.name or (_("Nemico") if route.kind is Kind.HUMAN else labels.kind(route.kind))
    scores = (route.risoluzione, route.target, route.forza)
    sheet = examples.quick_enemy(name, route.kind, *scores, route.weapon)
    return replace(sheet, typed_pv=route.pv) if sheet.has_pv else sheet


@builds(routes.QuickEnemy)
def _quick_enemy(context: Context, route: routes.QuickEnemy) -> Overlay:
    sheet = _quick(route)
    numbers = (
        ("risoluzione", _("Risoluzione"), sheet.risoluzione),
        ("target", _("Colpisce con"), sheet.coordinazione),
        ("forza", _("Forza fisica"), sheet.forza),
    )
    body = [
        forms.text_field(
            context,
            "name",
            _("Nome"),
            route.name,
            takes(library.choose_name, "name"),
            hint=sheet.name,
        ),
        *(
            forms.number_field(context, key, label, value, sets_choice(key), least_score(key))
            for key, label, value in numbers
        ),
        forms.number_field(context, "pv", _("Punti Vita"), sheet.max_pv, sets_choice("pv"), 1)
        if sheet.has_pv
        else None,
        _counts(route.count),
        kit.heading(_("Arma")),
        kit.choices(
            (
                (w.name, chooses(weapon=key), key == route.weapon)
                for key, w in examples.weapons().items()
            ),
            3,
            styles.KEY,
        ),
        kit.heading(_("Tipo di creatura")),
        kit.choices(
            ((labels.kind(k), chooses(kind=k), k is sheet.kind) for k in Kind),
            3,
            styles.KEY,
        ),
    ]
    footer = [
        kit.button(_("Salva come modello"), do(library.save_template, sheet)),
        kit.button(
            _("Metti in campo"),
            all_of(do(library.spawn, sheet, route.count), CLOSE),
            kit.Tone.PRIMARY,
        ),
    ]
    return Overlay(_("Nemico rapido"), body, footer)
