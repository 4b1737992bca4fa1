"""A step of undo, in words."""

from app.i18n import _, mark
from app.model.history import Change, Step
from app.model.library import SOLO_PREFIX
from app.storage.saved import Saved
from app.text import labels, narration
from core import commands as c
from core.events import Event, Fumbled, Noted, Tested, Topic, Wounded, leading

_CHANGES = {
    Change.CREATE: mark("creazione di {name}"),
    Change.EDIT: mark("modifica di {name}"),
    Change.DELETE: mark("eliminazione di {name}"),
    Change.RESET: mark("ritorno all’inizio di {name}"),
    Change.REFRESH: mark("guarigione di {name}"),
    Change.RULES: mark("regole del tavolo"),
    Change.IMPORT: mark("importazione"),
}
_UNLOGGED: dict[type, str] = {
    c.Aim: mark("scelta della vittima"),
    c.Wield: mark("cambio di arma"),
    c.SetDifficulty: mark("cambio di difficoltà"),
    c.Waive: mark("termine tolto dalla somma"),
    c.SetHabit: mark("carte vere"),
    c.SetPrey: mark("scelta del tipo di Morto"),
    c.NameAction: mark("nome dell’azione"),
    c.SetSide: mark("cambio di schieramento"),
    c.SetHandSize: mark("numero di carte del Destino"),
    c.StartCheck: mark("inizio della prova"),
    c.Locate: mark("inizio del danno con la carta"),
    c.ChooseAsso: mark("scelta dell’Asso"),
    c.EnterMajor: mark("scelta della carta"),
    c.ChoosePart: mark("scelta della locazione"),
    c.ChooseBase: mark("scelta del danno"),
}


def what(saved: Saved, step: Step) -> str:
    if step.change in _CHANGES:
        return _(_CHANGES[step.change]).format(name=step.subject)
    entry = None if step.entry is None else saved.entry(step.fight, step.entry)
    if entry and entry.events:
        return _headline(entry.events)
    return _(_UNLOGGED.get(type(step.command), mark("una scelta")))


def where(saved: Saved, step: Step) -> str:
    """The fight or the character in which it was played, if any."""
    if step.fight.startswith(SOLO_PREFIX):
        owner = saved.character(step.fight.removeprefix(SOLO_PREFIX))
        return owner.name if owner else ""
    return labels.fight(saved.fight_head(step.fight)) if step.fight else ""


def _headline(events: tuple[Event, ...]) -> str:
    event = next((each for each in events if isinstance(each, Wounded)), leading(events))
    match event:
        case Wounded():
            amount = narration.damage_amount(event.damage.amount)
            if event.victim:
                amount = _("{damage} a {name}").format(damage=amount, name=event.victim)
            return narration.joined(_("Correzione") if event.corrects else "", amount)
        case Tested():
            return narration.joined(
                event.who, narration.purpose(event.purpose), narration.verdict(event)
            )
        case Fumbled():
            return narration.joined(event.who, _("Maldestro!"))
        case Noted(topic=Topic.JOINED) if len(events) > 1:
            return _("ingresso di {count} combattenti").format(count=len(events))
    return narration.line(event)
