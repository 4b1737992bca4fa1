"""Reading a record: well-formed is not enough, it must be something the app could have written.

A value that passes can be shown and played without an error or an endless loop.
"""

from collections.abc import Iterable

from app.model.exchange import Lineage
from app.model.history import MAX_STEPS, Cursor, Entry, Step
from app.model.library import SOLO_PREFIX, Party
from app.model.link import MAX_SEATS, SECRET, Table, Ticket
from app.model.navigation import Home, Navigation, Role
from app.model.scenario import Scenario
from app.storage import codec, schema
from app.storage.codec import UnreadableError
from app.storage.input_checks import (
    InputError,
    check_character,
    check_name,
    check_party,
    check_rules,
    check_scenario,
    check_versions,
)
from app.storage.schema import RecordKind
from core.cards import Major
from core.events import Event, Noted, Skipped, Tested, Topic, Wounded
from core.fight import Attack, Combatant, DeedKind, Fight, HouseRules, Need
from core.limits import MAX_COMBATANTS, MAX_HAND
from core.order import MAX_ACTIONS
from core.sheet import Character, Kind, Part
from core.terms import Source, Term

_TERM_LABELS = {
    Source.CARD: {str(card.value) for card in Major},
    Source.MORTO: {kind.value for kind in Kind},
}
_NOTE_LABELS = {
    Topic.PASSED: {kind.value for kind in DeedKind},
    **{topic: {part.value for part in Part} for topic in (Topic.SEVERED, Topic.REATTACHED)},
}


def read[T](kind: RecordKind[T], record_id: str, text: str) -> T:
    """Raises `UnreadableError`."""
    value = codec.loads(text, kind.type)
    try:
        _require(kind.ids.fullmatch(record_id))
        _check(value, record_id.rpartition("/")[2])
    except InputError as error:
        raise UnreadableError(str(error)) from error
    return value


def _require(*conditions: object) -> None:
    if not all(conditions):
        raise UnreadableError("not something that the app writes")


def _check(value: object, own_id: str) -> None:
    match value:
        case Entry():
            _check_events(value.events)
        case Combatant():
            _require(check_character(value.sheet).id == own_id)
            _require(1 <= value.actions <= MAX_ACTIONS, value.done >= 0)
            _require(len(value.hand) <= MAX_HAND, 1 <= value.destino_cards <= MAX_HAND)
        case Character():
            _require(check_character(value).id == own_id)
        case Party():
            _require(check_party(value).id == own_id)
        case Scenario():
            _require(check_scenario(value).id == own_id)
            for fight in (each.fight for each in value.fights):
                _require(schema.ID.fullmatch(fight.id), not fight.away)
                _check(tuple(who.id for who in fight.combatants), "")
                check_received(fight, (), value.rules)
        case Fight():
            _check_fight(value, own_id)
        case tuple():
            _require(len(set(value)) == len(value) <= MAX_COMBATANTS)
            _require(*map(schema.MEMBER_ID.fullmatch, value))
        case Step():
            _require(*(schema.kind_of(key) in schema.UNDOABLE for key in value.records))
            _require(not value.fight or schema.FIGHTS.ids.fullmatch(value.fight))
            check_home(value.origin.before)
            check_home(value.origin.after)
        case Cursor():
            _require(0 <= value.first <= value.next <= value.end <= value.first + MAX_STEPS)
        case Navigation():
            check_home(value.home)
        case Table():
            _require(len(value.seats) <= MAX_SEATS, SECRET.fullmatch(value.secret))
            _require(*(schema.ID.fullmatch(seat.fight) for seat in value.seats))
        case Ticket():
            _require(SECRET.fullmatch(value.key), SECRET.fullmatch(value.secret))
            if value.sheet:
                _require(check_character(value.sheet), schema.ID.fullmatch(value.character))
        case Lineage():
            check_versions(value.versions)
        case HouseRules():
            check_rules(value)
        case int():
            _require(value >= 1)


def check_home(home: Home) -> None:
    _require(*(schema.ID.fullmatch(name) for name in (home.character, home.fight) if name))
    _require(not home.fight.startswith(SOLO_PREFIX))
    _require(home.fight or home.role is not Role.CARTOMANTE)


def check_received(
    fight: Fight, sheets: Iterable[Character], rules: HouseRules, passed: Iterable[Combatant] = ()
) -> None:
    """For a fight that comes whole, as a live table sends it. Raises `UnreadableError`.

    Those who have `passed` before are not checked again, unless they have changed.
    """
    known = {who.id: who for who in passed}
    try:
        _require(not fight.solo, len(fight.combatants) <= MAX_COMBATANTS)
        _check_fight(fight, fight.id)
        for who in (*fight.combatants, *map(Combatant, sheets)):
            if known.get(who.id) != who:
                _check(who, who.id)
        check_rules(rules)
    except InputError as error:
        raise UnreadableError(str(error)) from error


def _check_fight(fight: Fight, own_id: str) -> None:
    _require(fight.id == own_id, fight.solo == own_id.startswith(SOLO_PREFIX))
    _require(fight.round >= 1, fight.serial >= 0)
    if fight.name:
        check_name(fight.name)
    for shown in (fight.last_results, *(item.shown for item in fight.pending)):
        _check_events(shown)
    _require(*(_can_go_on(item) for item in fight.pending if isinstance(item, Attack)))


def _can_go_on(attack: Attack) -> bool:
    match attack.need:
        case Need.ASSO | Need.MAJOR | Need.FUMBLE | Need.DODGE:
            return attack.majors in (1, 2)
        case Need.KEEP:
            return len(attack.offered) == 2
        case Need.PART | Need.BASE | Need.BEHIND:
            return attack.blow.major is not None
    return False


def _check_events(events: tuple[Event, ...]) -> None:
    for event in events:
        match event:
            case Tested():
                _check_terms(event.terms)
            case Wounded():
                _require(event.damage.terms, event.blow is None or event.blow.major is not None)
                _check_terms(event.damage.terms)
            case Skipped():
                _require(not event.deed or event.deed in _NOTE_LABELS[Topic.PASSED])
            case Noted() if event.topic in _NOTE_LABELS:
                _require(event.label in _NOTE_LABELS[event.topic])


def _check_terms(terms: tuple[Term, ...]) -> None:
    _require(*(t.label in _TERM_LABELS[t.source] for t in terms if t.source in _TERM_LABELS))
