"""Sums and events in words, for the screen and for the log."""

from collections.abc import Iterable, Sequence

from app.i18n import _, mark
from app.model.history import Entry
from app.text import labels
from core import damage as table
from core.cards import Major
from core.damage import Damage
from core.events import (
    Drew,
    EffectChanged,
    Event,
    Fumbled,
    Healed,
    Noted,
    Reason,
    Revised,
    StateChanged,
    Tested,
    Topic,
    Wounded,
)
from core.fight import DeedKind
from core.outcomes import Outcome, Purpose
from core.sheet import Kind, Part, State, Weapon
from core.terms import Source, Term, total

_SOURCES = {
    Source.DIFFICULTY: mark("difficoltà"),
    Source.ACTIONS: mark("più azioni"),
    Source.OFF_BALANCE: mark("sbilanciato"),
    Source.MODIFIER: mark("modificatore"),
    Source.DODGE: mark("schivata"),
    Source.UNSTICK: mark("arma incastrata"),
    Source.CLASS: mark("classe"),
    Source.STRENGTH: mark("forza"),
    Source.ASSO: mark("Asso"),
    Source.DIRECT: mark("danno diretto"),
}
_ATTACKS = {
    Outcome.CRITICAL: mark("Critico!"),
    Outcome.SUCCESS: mark("Colpito"),
    Outcome.SUCCESS_BUT: mark("Colpito, però…"),
    Outcome.FAILURE: mark("Mancato"),
    Outcome.FAILURE_BUT: mark("Mancato, ma…"),
    Outcome.FUMBLE: mark("Maldestro!"),
}
_OTHER_TESTS = {
    Purpose.FREE: (mark("Fallimento"), mark("Successo")),
    Purpose.FAINT: (mark("Cede"), mark("Resiste")),
    Purpose.DODGE: (mark("Non schiva"), mark("Schiva")),
    Purpose.UNSTICK: (mark("Resta incastrata"), mark("Arma libera")),
}
_PURPOSES = {
    Purpose.ATTACK: mark("Attacco"),
    Purpose.FREE: mark("Prova"),
    Purpose.FAINT: mark("Prova per non svenire"),
    Purpose.DODGE: mark("Schivata"),
    Purpose.UNSTICK: mark("Libera l’arma"),
}
_STATES = {
    State.ACTIVE: mark("{who} torna in piedi"),
    State.FAINTED: mark("{who} sviene"),
    State.DEAD: mark("{who} muore"),
    State.DESTROYED: mark("{who} va in pezzi"),
}
_REASONS = {
    Reason.PLAIN: mark("Pescata libera"),
    Reason.DESTINO: mark("Destino"),
    Reason.DAMAGE: mark("Carta del danno"),
    Reason.CHOSEN: mark("Locazione scelta"),
}
_NOTES = {
    Topic.ROUND: mark("Inizia il round {value}"),
    Topic.RESTARTED: mark("Comincia un nuovo scontro"),
    Topic.JOINED: mark("{who} entra nello scontro"),
    Topic.LEFT: mark("{who} lascia lo scontro"),
    Topic.EDITED: mark("{who}: scheda modificata"),
    Topic.REFRESHED: mark("{who}: via ferite ed effetti"),
    Topic.ACTIONS: mark("{who}, azioni dichiarate: {value}"),
    Topic.PASSED: mark("{who}: azione senza prova"),
    Topic.PICKED_UP: mark("{who} raccoglie l’arma"),
    Topic.REPEATED: mark("{who} ripete la stessa azione più di due volte"),
    Topic.ACTS_NOW: mark("Decisione: {who} agisce ora"),
    Topic.WINS_TIES: mark("Decisione: {who} vince le parità"),
    Topic.LOSES_TIES: mark("Decisione: {who} perde le parità"),
    Topic.ABANDONED: mark("Decisione: si passa oltre"),
    Topic.SEVERED: mark("{who} perde una parte: {label}"),
    Topic.REATTACHED: mark("{who} riacquista una parte: {label}"),
    Topic.PARALYSED: mark("{who}: paralisi"),
    Topic.MOBILE: mark("{who}: fine della paralisi"),
    Topic.RESHUFFLED: mark("Mazzi rimescolati"),
    Topic.UNDONE: mark("Annullato un passo"),
    Topic.REDONE: mark("Ripetuto un passo"),
}


def joined(*parts: str | None) -> str:
    return " · ".join(part for part in parts if part)


def weapon_summary(weapon: Weapon) -> str:
    return joined(
        labels.damage_type(weapon.damage_type),
        _("classe {value}").format(value=weapon.damage_class),
        labels.weapon_kind(weapon.kind),
    )


def term_name(term: Term) -> str:
    match term.source:
        case Source.CHARACTERISTIC:
            return labels.characteristic(term.label)
        case Source.CARD:
            return labels.major(Major(int(term.label)))
        case Source.MORTO:
            return labels.kind(Kind(term.label))
    return term.label or _(_SOURCES.get(term.source, _SOURCES[Source.MODIFIER]))


def _addition(terms: Sequence[Term]) -> str:
    first, *others = terms
    text = f"{labels.number(first.value)}\u00a0{term_name(first)}"
    for term in others:
        text += f" {'−' if term.value < 0 else '+'}\u00a0{abs(term.value)}\u00a0{term_name(term)}"
    return text


def target_sum(terms: Sequence[Term]) -> str:
    return f"{_addition(terms)} =\u00a0{labels.number(total(terms))}" if terms else ""


def damage_sum(damage: Damage) -> str:
    text = f"({_addition(damage.terms)}) / 2" if damage.halved else _addition(damage.terms)
    if damage.ruled is not None:
        return _("{sum}; per decisione {amount}").format(sum=text, amount=damage.amount)
    if total(damage.terms) < 0:
        return _("{sum} = 0 (il minimo)").format(sum=text)
    return f"{text} =\u00a0{damage.amount}"


def purpose(value: Purpose) -> str:
    return _(_PURPOSES[value])


def verdict(test: Tested) -> str:
    if test.purpose is Purpose.ATTACK:
        return _(_ATTACKS[test.outcome])
    return _(_OTHER_TESTS[test.purpose][test.outcome.passed])


def damage_amount(value: int) -> str:
    return _("1 danno") if value == 1 else _("{amount} danni").format(amount=value)


def where(wound: Wounded) -> str:
    """The table's own words for the location, unless the victim's body or a choice moved it."""
    part, blow = wound.damage.part, wound.blow
    major = blow.major if blow else None
    if part is None:
        return ""
    if major is None or (part is not table.location(major) and major is not Major.MATTO):
        return labels.part(part, wound.kind)
    if wound.kind is Kind.VEHICLE:
        return labels.vehicle_location(major) or labels.part(part, wound.kind)
    return labels.part(part, wound.kind) if major is Major.MATTO else labels.location(major)


def victim(wound: Wounded) -> str:
    return f"{wound.victim} ({labels.pv(wound.pv)})" if wound.pv is not None else wound.victim


def _note(note: Noted) -> str:
    severing = note.topic in (Topic.SEVERED, Topic.REATTACHED)
    label = labels.part(Part(note.label)) if severing else note.label
    text = _(_NOTES[note.topic]).format(who=note.who, label=label, value=note.value)
    if note.topic is Topic.PASSED and note.label != DeedKind.UNNAMED:
        return joined(text, labels.deed(DeedKind(note.label)))
    return text


def _revision(change: Revised) -> str:
    before, after, most = change.before, change.after, change.max_pv
    amounts = ""
    if before.lost != after.lost:
        text = _("da {old} a {new} danni") if most is None else _("da {old} a {new} PV")
        old, new = (
            labels.number(h.lost if most is None else most - h.lost) for h in (before, after)
        )
        amounts = text.format(old=old, new=new)
    paralysis = _("Paralisi") if after.paralysed else _("Niente paralisi")
    test = _("Deve fare la prova per non svenire") if after.owed else _("Niente prova")
    facts = (
        amounts,
        labels.state(after.state) if after.state is not before.state else "",
        paralysis if after.paralysed != before.paralysed else "",
        test if bool(after.owed) != bool(before.owed) and after.state is State.ACTIVE else "",
    )
    said = ", ".join(fact[0].lower() + fact[1:] for fact in facts if fact)
    said = said or _("stesso danno, in un’altra parte")
    return f"{change.who}: {said}"


def line(event: Event) -> str:
    match event:
        case Tested():
            card = labels.card(event.card) if event.card else _("senza carta")
            what = joined(event.who, purpose(event.purpose), event.weapon)
            return f"{what}: {joined(target_sum(event.terms), card, verdict(event))}"
        case Fumbled():
            return f"{event.who}: {joined(labels.card(event.card), labels.fumble(event.fumble))}"
        case Drew():
            cards = map(labels.card, (event.minor,) if event.minor else event.majors)
            return f"{joined(event.who, _(_REASONS[event.reason]))}: {', '.join(cards)}"
        case Wounded():
            return joined(
                _("Correzione") if event.corrects is not None else "",
                victim(event),
                damage_amount(event.damage.amount),
                where(event),
                damage_sum(event.damage),
                _("Paralisi") if event.paralyses else "",
            )
        case Healed():
            text = (
                _("{who}: ferita tolta, {amount}")
                if event.correction
                else _("{who}: cura {amount}")
            )
            left = "" if event.pv is None else labels.pv(event.pv)
            return joined(text.format(who=event.who, amount=event.amount), left)
        case Revised():
            return _revision(event)
        case StateChanged():
            return _(_STATES[event.state]).format(who=event.who)
        case EffectChanged():
            text = _("{who}: {effect}") if event.began else _("{who}, finisce: {effect}")
            text = text.format(who=event.who, effect=labels.effect(event.effect))
            return _("Decisione: {what}").format(what=text) if event.by_hand else text
        case Noted():
            return _note(event)


def entry_text(entry: Entry) -> str:
    flag = _("[annullato]") if entry.undone else _("[corretto]") if entry.corrected else ""
    return "\n".join(f"{flag} {line(event)}".lstrip() for event in entry.events)


def log_text(title: str, entries: Iterable[Entry]) -> str:
    lines, current = [title], None
    for entry in entries:
        if entry.round != current:
            current = entry.round
            lines += ["", labels.round_number(current)]
        lines.append(entry_text(entry))
    return "\n".join(lines) + "\n"
