"""What things are called."""

from datetime import datetime
from fractions import Fraction

from app.i18n import _, mark
from core.cards import Major, Minor, Rank, Suit
from core.decks import Custom
from core.effects import Effect, EffectKind, Lasting, Scope
from core.fight import DeedKind, Fight, SceneModifier, Side
from core.fumbles import Fumble
from core.order import Skip
from core.sheet import CHARACTERISTICS, DamageType, Kind, Part, State, WeaponKind

_MAJORS = {
    Major.MATTO: (mark("Matto"), mark("Occhio, o altra zona a scelta")),
    Major.BAGATTO: (mark("Bagatto"), mark("Torace, polmone")),
    Major.PAPESSA: (mark("Papessa"), mark("Gamba sinistra")),
    Major.IMPERATRICE: (mark("Imperatrice"), mark("Spalla sinistra")),
    Major.IMPERATORE: (mark("Imperatore"), mark("Spalla destra")),
    Major.PAPA: (mark("Papa"), mark("Gamba destra")),
    Major.INNAMORATO: (mark("Innamorato"), mark("Cuore")),
    Major.CARRO: (mark("Carro"), mark("Ventre")),
    Major.GIUSTIZIA: (mark("Giustizia"), mark("Torace, vicino al cuore")),
    Major.EREMITA: (mark("Eremita"), mark("Torace, centrale")),
    Major.RUOTA: (mark("Ruota"), mark("Inguine")),
    Major.FORZA: (mark("Forza"), mark("Braccio destro")),
    Major.APPESO: (mark("Appeso"), mark("Ventre")),
    Major.MORTE: (mark("Morte"), mark("Testa")),
    Major.TEMPERANZA: (mark("Temperanza"), mark("Braccio sinistro")),
    Major.DIAVOLO: (mark("Diavolo"), mark("Collo")),
    Major.TORRE: (mark("Torre"), mark("Di striscio alla testa")),
    Major.STELLE: (mark("Stelle"), mark("Ventre, colonna vertebrale")),
    Major.LUNA: (mark("Luna"), mark("Arto superiore sinistro")),
    Major.SOLE: (mark("Sole"), mark("Arto superiore destro")),
    Major.GIUDIZIO: (mark("Giudizio"), mark("Arto inferiore destro")),
    Major.MONDO: (mark("Mondo"), mark("Arto inferiore sinistro")),
}
_COURT = {
    Rank.ASSO: mark("Asso"),
    Rank.JACK: mark("Jack"),
    Rank.DONNA: mark("Donna"),
    Rank.RE: mark("Re"),
}
_SUITS = {
    Suit.CUORI: mark("{rank} di cuori"),
    Suit.QUADRI: mark("{rank} di quadri"),
    Suit.FIORI: mark("{rank} di fiori"),
    Suit.PICCHE: mark("{rank} di picche"),
}
_CHARACTERISTICS = dict(
    zip(
        CHARACTERISTICS,
        (
            mark("Coordinazione"),
            mark("Forza fisica"),
            mark("Volontà"),
            mark("Riflessi"),
            mark("Karma"),
        ),
        strict=True,
    )
)
_KINDS = {
    Kind.HUMAN: mark("Umano"),
    Kind.ANIMAL: mark("Animale"),
    Kind.SNAKE: mark("Serpente"),
    Kind.VEHICLE: mark("Veicolo"),
    Kind.PUTREFATTO: mark("Putrefatto"),
    Kind.MUMMIFICATO: mark("Mummificato"),
    Kind.RECENTE: mark("Morto recente"),
    Kind.DIABOLICUS: mark("Diabolicus"),
    Kind.INSCIUS: mark("Inscius"),
}
_WEAPON_KINDS = {
    WeaponKind.FIREARM: mark("Da fuoco"),
    WeaponKind.POWERED: mark("A motore"),
    WeaponKind.MELEE: mark("Da mischia"),
    WeaponKind.RANGED: mark("Da tiro o lancio"),
}
_DAMAGE_TYPES = {
    DamageType.BOTTA: mark("Botta"),
    DamageType.TAGLIO: mark("Taglio"),
    DamageType.PERFORAZIONE: mark("Perforazione"),
    DamageType.MORSO: mark("Morso"),
    DamageType.SPECIALE: mark("Speciale"),
}
_PARTS = {
    Part.HEAD: mark("Testa"),
    Part.NECK: mark("Collo"),
    Part.TORSO: mark("Torace"),
    Part.ABDOMEN: mark("Ventre"),
    Part.LEFT_ARM: mark("Braccio sinistro"),
    Part.RIGHT_ARM: mark("Braccio destro"),
    Part.LEFT_LEG: mark("Gamba sinistra"),
    Part.RIGHT_LEG: mark("Gamba destra"),
}
_AT_PARTS = {
    Part.HEAD: mark("alla testa"),
    Part.NECK: mark("al collo"),
    Part.TORSO: mark("al torace"),
    Part.ABDOMEN: mark("al ventre"),
    Part.LEFT_ARM: mark("al braccio sinistro"),
    Part.RIGHT_ARM: mark("al braccio destro"),
    Part.LEFT_LEG: mark("alla gamba sinistra"),
    Part.RIGHT_LEG: mark("alla gamba destra"),
}
_SEVERED_PARTS = {
    Part.HEAD: mark("Testa mozzata"),
    Part.NECK: mark("Collo reciso"),
    Part.TORSO: mark("Torace squarciato"),
    Part.ABDOMEN: mark("Ventre squarciato"),
    Part.LEFT_ARM: mark("Braccio sinistro mozzato"),
    Part.RIGHT_ARM: mark("Braccio destro mozzato"),
    Part.LEFT_LEG: mark("Gamba sinistra mozzata"),
    Part.RIGHT_LEG: mark("Gamba destra mozzata"),
}
_SCOPES = {
    Scope.ATTACKS: (mark("Attacchi"), mark("agli attacchi")),
    Scope.RANGED: (mark("A distanza"), mark("a distanza")),
    Scope.MELEE: (mark("In mischia"), mark("in mischia")),
    Scope.EVERY_TEST: (mark("Ogni prova"), mark("a ogni prova")),
}
_SIDES = {None: mark("Tutti"), Side.PARTY: mark("Personaggi"), Side.ENEMY: mark("Nemici")}
_GIVEN_EFFECTS = {
    EffectKind.DROPPED: mark("L’arma cade"),
    EffectKind.STUCK: mark("L’arma si incastra"),
    EffectKind.JAMMED: mark("L’arma si inceppa"),
    EffectKind.BROKEN: mark("L’arma si rompe"),
    EffectKind.OFF_BALANCE: mark("Perde l’equilibrio"),
    EffectKind.ROUND_LOST: mark("Perde un round"),
}
_NUMERALS = (("X", 10), ("IX", 9), ("V", 5), ("IV", 4), ("I", 1))
_VEHICLE_PARTS = {
    Part.HEAD: mark("Torretta"),
    Part.NECK: mark("Base della torretta"),
    Part.TORSO: mark("Scafo"),
    Part.ABDOMEN: mark("Fondo"),
    Part.LEFT_ARM: mark("Cingolo ant. sinistro"),
    Part.RIGHT_ARM: mark("Cingolo ant. destro"),
    Part.LEFT_LEG: mark("Cingolo post. sinistro"),
    Part.RIGHT_LEG: mark("Cingolo post. destro"),
}
_VEHICLE_ROWS = {
    Major.IMPERATRICE: mark("Corpo motore"),
    Major.IMPERATORE: mark("Corpo motore"),
    Major.MATTO: mark("Il pilota, dalla feritoia"),
}
_STATES = {
    State.ACTIVE.value: mark("In piedi"),
    State.FAINTED.value: mark("Senza sensi"),
    State.DEAD.value: mark("Senza vita"),
    State.DESTROYED.value: mark("Distrutto"),
    Skip.ROUND_LOST.value: mark("Round perso"),
}
_DEEDS = {
    DeedKind.ATTACK: mark("Attacco"),
    DeedKind.MOVE: mark("Movimento"),
    DeedKind.DODGE: mark("Schivata"),
    DeedKind.RELOAD: mark("Ricarica"),
    DeedKind.PICK_UP: mark("Raccoglie l’arma"),
    DeedKind.UNSTICK: mark("Libera l’arma"),
    DeedKind.HELP: mark("Soccorso"),
    DeedKind.UNNAMED: mark("Azione"),
}
_FUMBLES = {
    Fumble.ACTION_LOST: mark("Si ferma in tempo: perde solo questa azione."),
    Fumble.DROPPED: mark("L’arma cade. Round perso; raccoglierla costa un’azione."),
    Fumble.SLIP: mark("Scivola. Round perso."),
    Fumble.SHOT_IN_AIR: mark("Scivola e spara in aria. Round perso."),
    Fumble.OFF_BALANCE: mark("Perde l’equilibrio: −2 agli attacchi del prossimo round."),
    Fumble.HESITATES: mark("Esita. Round perso."),
    Fumble.STUCK: mark("La lama si pianta a terra: per liberarla, Forza fisica +1."),
    Fumble.PLAIN_MISS: mark("Solo un colpo a vuoto."),
    Fumble.NOSE: mark("Si dà l’arma sul naso: perde questo round e il prossimo."),
    Fumble.SELF_WOUND: mark("Si ferisce da sé, per metà del danno."),
    Fumble.COMPANION: mark("Il colpo va verso un compagno, che lo evita con Riflessi −2."),
    Fumble.JAMMED: mark("L’arma si inceppa per due round interi."),
    Fumble.BROKEN: mark("L’arma si rompe."),
}
_EFFECTS = {
    EffectKind.ROUND_LOST: mark("Round perso"),
    EffectKind.OFF_BALANCE: mark("Sbilanciato {value}"),
    EffectKind.DROPPED: mark("Arma caduta: {weapon}"),
    EffectKind.STUCK: mark("Arma incastrata: {weapon}"),
    EffectKind.JAMMED: mark("Arma inceppata: {weapon}"),
    EffectKind.BROKEN: mark("Arma rotta: {weapon}"),
}
_LASTING = {
    Lasting.TEST: mark("Una prova"),
    Lasting.ROUND: mark("Questo round"),
    Lasting.UNTIL_REMOVED: mark("Finché non è tolto"),
}
_CUSTOMS = {
    Custom.FULL: mark("Mazzo pieno a ogni prova"),
    Custom.DISCARD: mark("Le carte pescate restano fuori"),
}


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def percent(chance: Fraction) -> str:
    """Rounded, but never to a certainty that is not one."""
    whole = round(chance * 100)
    return "<1%" if chance and not whole else ">99%" if whole == 100 > chance * 100 else f"{whole}%"


def decimal(value: Fraction) -> str:
    whole, _point, hundredths = f"{float(value):.2f}".partition(".")
    return _("{whole},{hundredths}").format(whole=whole, hundredths=hundredths)


def major(card: Major) -> str:
    return _(_MAJORS[card][0])


def location(card: Major) -> str:
    return _(_MAJORS[card][1])


def vehicle_location(card: Major) -> str | None:
    return _(_VEHICLE_ROWS[card]) if card in _VEHICLE_ROWS else None


def rank(value: Rank) -> str:
    return _(_COURT[value]) if value in _COURT else str(value.value)


def card(value: Minor | Major) -> str:
    if isinstance(value, Major):
        return major(value)
    name = rank(value.rank)
    return name if value.suit is None else _(_SUITS[value.suit]).format(rank=name)


def characteristic(name: str) -> str:
    return _(_CHARACTERISTICS[name]) if name in _CHARACTERISTICS else name


def kind(value: Kind) -> str:
    return _(_KINDS[value])


def weapon(name: str) -> str:
    return name or _("Mani nude")


def weapon_kind(value: WeaponKind) -> str:
    return _(_WEAPON_KINDS[value])


def damage_type(value: DamageType) -> str:
    return _(_DAMAGE_TYPES[value])


def part(value: Part, body: Kind | None = None) -> str:
    if body is Kind.SNAKE and value is Part.TORSO:
        return _("Corpo")
    return _((_VEHICLE_PARTS if body is Kind.VEHICLE else _PARTS)[value])


def at_part(value: Part, body: Kind | None = None) -> str:
    """Where a blow lands, to follow a verb."""
    ordinary = part(value, body) == part(value)
    return _(_AT_PARTS[value]) if ordinary else f"({part(value, body).lower()})"


def severed(value: Part, body: Kind | None = None) -> str:
    ordinary = part(value, body) == part(value)
    return (
        _(_SEVERED_PARTS[value])
        if ordinary
        else _("{part} fuori uso").format(part=part(value, body))
    )


def numeral(card: Major) -> str:
    letters, left = "", card.value
    for letter, worth in _NUMERALS:
        times, left = divmod(left, worth)
        letters += letter * times
    return letters or "0"


def scope(value: Scope) -> str:
    return _(_SCOPES[value][0])


def side(value: Side | None) -> str:
    return _(_SIDES[value])


def given_effects() -> dict[EffectKind, str]:
    return {kind: _(name) for kind, name in _GIVEN_EFFECTS.items()}


def scene_modifier(value: SceneModifier) -> str:
    return f"{side(value.side)}: {effect(value.effect)}"


def state(value: State | Skip) -> str:
    return _(_STATES[value.value])


def deed(value: DeedKind) -> str:
    return _(_DEEDS[value])


def fumble(value: Fumble) -> str:
    return _(_FUMBLES[value])


def lasting(value: Lasting) -> str:
    return _(_LASTING[value])


def custom(value: Custom) -> str:
    return _(_CUSTOMS[value])


def pv(value: int) -> str:
    return _("{pv} PV").format(pv=number(value))


def round_number(value: int) -> str:
    return _("Round {number}").format(number=value)


def effect(value: Effect, now: int | None = None) -> str:
    """With `now`, also when it starts or ends, if that is not this round."""
    if value.kind is EffectKind.MODIFIER:
        name, where = value.label or _("Modificatore"), _(_SCOPES[value.scope][1])
        name = f"{name} {signed(value.value)} {where}" if value.value else name
    else:
        name = _(_EFFECTS[value.kind]).format(weapon=weapon(value.label), value=signed(value.value))
    if now is not None and value.first > now:
        return _("{effect} (round {number})").format(effect=name, number=value.first)
    if now is not None and value.last is not None and value.last > now:
        return _("{effect} (fino al round {number})").format(effect=name, number=value.last)
    return name


def blank_name() -> str:
    return _("Senza nome")


def fight(value: Fight) -> str:
    return value.name or _("Scontro")


def moment(seconds: int) -> str:
    """A date and time, in the device's time zone."""
    return f"{datetime.fromtimestamp(seconds).astimezone():%d/%m/%Y %H:%M}"
