"""Scenarios: what belongs to each, and starting it again for the next table."""

from app.flet_internals.controls import Control
from app.game import scenarios, snapshots
from app.i18n import _
from app.model import routes
from app.model.scenario import Scenario
from app.screens import forms
from app.screens.overlay import Overlay, builds, paged
from app.screens.transfer.backups import pick_button
from app.session import backups, library
from app.session.actions import CLOSE, all_of, changes, do, opens, says, sets
from app.session.context import Context
from app.text import labels, summaries
from app.ui import fields, kit, styles
from app.ui.glyphs import Icon

_PAGE = 12


def _summary(context: Context, scenario: Scenario) -> str:
    return summaries.scenario(snapshots.as_it_starts(context.saved, scenario))


def section(context: Context) -> list[Control | None]:
    entries = (
        kit.entry(s.name, _summary(context, s), opens(routes.Scenario(s.id)), icon=Icon.BOOK)
        for s in context.saved.scenarios()
    )
    create = kit.button(_("Nuovo scenario"), do(library.create_scenario), icon=Icon.PLUS)
    return [
        kit.heading(_("Scenari")),
        *(kit.row([entry]) for entry in entries),
        kit.row([create, pick_button(context, _("Apri un file"), wide=False)]),
        None if "name" in context.typed else fields.refusal(context.refusal),
    ]


def _candidates(context: Context, scenario: Scenario) -> list[tuple[str, str, str]]:
    """The id, name and icon of each fight and party, whether it is here or only in the scenario."""
    saved = context.saved
    fights = (
        *(each.fight for each in scenario.fights),
        *map(saved.fight_head, saved.table_fights()),
    )
    found = {fight.id: (labels.fight(fight), Icon.FIGHT) for fight in fights}
    found |= {party.id: (party.name, Icon.PARTY) for party in (*scenario.parties, *saved.parties())}
    return sorted(((key, *rest) for key, rest in found.items()), key=lambda each: each[::-1])


@builds(routes.Scenario)
def _scenario(context: Context, route: routes.Scenario) -> Overlay | None:
    scenario = context.saved.scenario(route.scenario)
    if scenario is None:
        return None
    shown, pager = paged(_candidates(context, scenario), route, _PAGE)
    held = scenario.part_ids
    parts = [
        kit.button(
            name,
            changes(scenarios.set_part, scenario, key, key not in held),
            icon=icon,
            selected=key in held,
        )
        for key, name, icon in shown
    ]
    retake = all_of(changes(scenarios.retake, scenario), says(_("Lo scenario ripartirà da qui.")))
    delete = all_of(
        changes(scenarios.delete, scenario), CLOSE, says(library.deleted(scenario.name))
    )
    body = [
        forms.text_field(
            context,
            "name",
            _("Nome dello scenario"),
            scenario.name,
            sets(scenarios.rename, scenario.id),
        ),
        kit.paragraph(
            _(
                "Ricorda personaggi, scontri e regole del tavolo come li hai preparati. Con un "
                "nuovo tavolo tornano così, e i registri restano."
            ),
            style=styles.NOTE,
        ),
        kit.heading(_("Che cosa ne fa parte")),
        kit.grid(parts, 2),
        pager,
        kit.note(_summary(context, scenario)),
        kit.note(_("Finché non lo giochi, segue tutto quello che prepari."))
        if scenario.draft
        else kit.wide_button(_("Ricorda tutto com’è adesso"), retake, icon=Icon.CHECK),
        kit.row(
            [
                kit.button(
                    _("Salva come file"), do(backups.save_scenario, scenario), icon=Icon.SAVE
                ),
                kit.button(_("Elimina"), delete, icon=Icon.DELETE),
            ]
        ),
    ]
    reset = do(library.reset_scenario, scenario)
    footer = [
        kit.button(_("Nuovo tavolo"), reset, kit.Tone.PRIMARY, icon=Icon.ROUND, style=styles.LEAD)
    ]
    return Overlay(scenario.name, body, footer)
