"""Sums and events in words, for the screen and for the log."""

from collections.abc import Sequence

from app.i18n import _, mark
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
    Omission,
    Reason,
    Revised,
    Skipped,
    StateChanged,
    Tested,
    Topic,
    Wounded,
)
from core.fight import DeedKind
from core.order import actions_costing
from core.outcomes import Outcome, Purpose
from core.sheet import Kind, Part, State, Weapon
from core.terms import Source, Term, total

_SOURCES = {
    Source.DIFFICULTY: mark("difficoltà"),
    Source.OFF_BALANCE: mark("sbilanciato"),
    Source.MODIFIER: mark("modificatore"),
    Source.DODGE: mark("schivata"),
    Source.UNSTICK: mark("arma incastrata"),
    Source.CLASS: mark("classe"),
    Source.STRENGTH: mark("forza"),
    Source.ASSO: mark("Asso"),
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
_OMISSIONS = {
    Omission.ACTION: mark("{who} passa l’azione"),
    Omission.REST_OF_ROUND: mark("Azioni non giocate: {who}"),
    Omission.ATTACK: mark("{who}: attacco lasciato a metà"),
    Omission.FAINTING_TEST: mark("{who} salta la prova per non svenire"),
    Omission.TEST: mark("{who} salta la prova"),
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
    Topic.ACTIONS: mark("Azioni di {who} in questo round: {value}"),
    Topic.PASSED: mark("{who}: azione senza prova"),
    Topic.PICKED_UP: mark("{who} raccoglie l’arma"),
    Topic.RELOADED: mark("{who} ricarica ({label})"),
    Topic.REPEATED: mark("{who} ripete la stessa azione più di due volte"),
    Topic.ACTS_NOW: mark("Decisione: {who} agisce ora"),
    Topic.WINS_TIES: mark("Decisione: {who} vince le parità"),
    Topic.LOSES_TIES: mark("Decisione: {who} perde le parità"),
    Topic.ABANDONED: mark("Decisione: si passa oltre"),
    Topic.SEVERED: mark("{who}: {label}"),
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
        case Source.ACTIONS:
            return _("per {count} azioni").format(count=actions_costing(term.value))
        case Source.DIRECT:
            return _("di danno diretto")
        case Source.MORTO:
            return labels.kind(Kind(term.label))
    return term.label or _(_SOURCES.get(term.source, _SOURCES[Source.MODIFIER]))


def addition(terms: Sequence[Term]) -> str:
    first, *others = terms
    text = f"{labels.number(first.value)}\u00a0{term_name(first)}"
    for term in others:
        text += f" {'−' if term.value < 0 else '+'}\u00a0{abs(term.value)}\u00a0{term_name(term)}"
    return text


def target_sum(terms: Sequence[Term]) -> str:
    return f"{addition(terms)} =\u00a0{labels.number(total(terms))}" if terms else ""


def damage_sum(damage: Damage) -> str:
    """Nothing for direct damage, which has no sum."""
    if damage.terms[0].source is Source.DIRECT:
        return ""
    text = f"({addition(damage.terms)}) / 2" if damage.halved else addition(damage.terms)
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


def against(test: Tested) -> str:
    if test.card is None:
        return ""
    card, target = labels.rank(test.card.rank), labels.number(total(test.terms))
    return _("{card} contro {target}").format(card=card, target=target)


def who_hit_whom(wound: Wounded, attacker: str) -> str:
    if wound.stray and wound.damage.halved:
        text = _("{who} si ferisce da sé")
    elif wound.stray:
        text = (
            _("{who} colpisce per errore {victim}")
            if wound.victim
            else _("{who} colpisce un compagno")
        )
    elif attacker:
        text = _("{who} colpisce {victim}") if wound.victim else _("{who} colpisce")
    else:
        text = _("Ferita per {victim}")
    return text.format(who=attacker, victim=wound.victim)


def _armed(who: str, weapon: str) -> str:
    return f"{who} ({weapon})" if who and weapon else who


def _wound(wound: Wounded) -> str:
    attacker = _armed(wound.attacker, wound.blow.weapon.name if wound.blow else "")
    place = f" {labels.at_part(wound.damage.part, wound.kind)}" if wound.damage.part else ""
    facts = [damage_amount(wound.damage.amount)]
    if wound.pv is not None:
        facts.append(_("resta a {pv}").format(pv=labels.pv(wound.pv)))
    if wound.paralyses:
        facts.append(_("con paralisi"))
    text = f"{who_hit_whom(wound, attacker)}{place}: {', '.join(facts)}"
    return _("Correzione. {what}").format(what=text) if wound.corrects is not None else text


def _test(test: Tested) -> str:
    if test.purpose is not Purpose.ATTACK:
        what = test.terms[0] if test.purpose is Purpose.FREE and test.terms else None
        name = _("Prova di {name}").format(name=term_name(what)) if what else purpose(test.purpose)
        return f"{', '.join(filter(None, (test.who, _lowered(name))))}: {_lowered(verdict(test))}"
    if test.outcome is Outcome.FUMBLE:
        text = _("{who} tira un colpo maldestro")
    elif test.outcome.passed:
        text = _("{who} colpisce {victim}") if test.victim else _("{who} colpisce")
    else:
        text = _("{who} manca {victim}") if test.victim else _("{who} manca il colpo")
    return text.format(who=_armed(test.who, test.weapon), victim=test.victim)


def _lowered(text: str) -> str:
    return text[:1].lower() + text[1:]


def _note(note: Noted) -> str:
    name = {Topic.SEVERED: labels.severed, Topic.REATTACHED: labels.part}.get(note.topic)
    label = _lowered(name(Part(note.label))) if name else note.label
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
    said = ", ".join(_lowered(fact) for fact in facts if fact)
    said = said or _("stesso danno, in un’altra parte")
    return f"{change.who}: {said}"


def line(event: Event) -> str:
    match event:
        case Tested():
            return _test(event)
        case Fumbled():
            return f"{event.who}: {_lowered(labels.fumble(event.fumble)).rstrip('.')}"
        case Drew():
            cards = map(labels.card, (event.minor,) if event.minor else event.majors)
            return f"{joined(event.who, _(_REASONS[event.reason]))}: {', '.join(cards)}"
        case Wounded():
            return _wound(event)
        case Healed():
            text = _("{who} recupera {amount}").format(who=event.who, amount=event.amount)
            if event.pv is None:
                return text
            return _("{what} e sale a {pv}").format(what=text, pv=labels.pv(event.pv))
        case Skipped():
            text = _(_OMISSIONS[event.what]).format(who=event.who)
            return f"{text} ({_lowered(labels.deed(DeedKind(event.deed)))})" if event.deed else text
        case Revised():
            return _revision(event)
        case StateChanged():
            return f"{event.who}: {_lowered(labels.state(event.state))}"
        case EffectChanged():
            text = "{who}: {effect}" if event.began else _("{who}: non vale più «{effect}»")
            text = text.format(who=event.who or _("Scena"), effect=labels.effect(event.effect))
            return _("Decisione: {what}").format(what=text) if event.by_hand else text
        case Noted():
            return _note(event)
