"""What is written in a cell, and what it means. A refusal is an `InputError`."""

import re
from typing import Any

from app.i18n import _
from app.storage.input_checks import (
    InputError,
    check_count,
    check_name,
    check_notes,
    least_score,
    parse_number,
)
from app.transfer.spreadsheet.columns import Column, Vocabulary, name_key
from app.transfer.spreadsheet.tables import Value
from core.limits import MAX_HAND, MAX_NAME, MAX_SCORE, MAX_TRAITS
from core.sheet import CHARACTERISTICS, Trait

_RANGES = {
    **{Column(key): (least_score(key), MAX_SCORE) for key in CHARACTERISTICS},
    Column.RISOLUZIONE: (0, MAX_SCORE),
    Column.PV: (1, MAX_SCORE),
    Column.DESTINO: (1, MAX_HAND),
    Column.DAMAGE_CLASS: (0, MAX_SCORE),
    Column.BONUS: (-MAX_SCORE, MAX_SCORE),
    Column.SHOTS: (0, MAX_SCORE),
}
EMPTY: dict[Column, Any] = {
    **dict.fromkeys((Column.RISOLUZIONE, Column.PV)),
    **dict.fromkeys((Column.SKILLS, Column.EXTRAS), ()),
    **dict.fromkeys((Column.NOTES, Column.PRIVATE_NOTES, Column.WEAPON_SKILL), ""),
    **dict.fromkeys((Column.BONUS, Column.SHOTS), 0),
}
"""What an empty cell means. In any other column it changes nothing."""

_DASH = re.compile(r"[-−–—]")
_FAILED_FORMULA = re.compile(r"#(N/[AD]|[A-Z/0]{3,8}[!?])|Err:\d{3}")
_ZERO_DECIMALS = re.compile(r"(?<=\d)[.,]0{1,2}$")
_QUOTED = r'"(?:[^"]|"")*+"'
_ITEM = re.compile(rf"(?:{_QUOTED}|[^,;\n])++")
_TRAIT = re.compile(rf"({_QUOTED}|.+?)[\s:=(]*?(?:[\s:=(]|(?=\+))([-+−–]?\s?\d+)\)?\.?")
_NEEDS_QUOTES = re.compile(r'[,;"]|[-+−–:=(]$')
_LONGEST_TRAIT = 2 * MAX_NAME + 20


def is_blank(column: Column, text: str) -> bool:
    """People write a dash for nothing."""
    return column not in (Column.NOTES, Column.PRIVATE_NOTES) and bool(_DASH.fullmatch(text))


def read(column: Column, text: str, words: Vocabulary) -> Any:
    if _FAILED_FORMULA.fullmatch(text):
        raise InputError(_("La formula non ha un risultato: scrivi il valore."))
    if column in _RANGES:
        return parse_number(_ZERO_DECIMALS.sub("", text), *_RANGES[column])
    if choices := words.choices.get(column):
        if (meaning := choices.meaning(text)) is None:
            options = ", ".join(choices.names.values())
            raise InputError(_("Scegli tra: {options}.").format(options=options))
        return meaning
    if column in (Column.SKILLS, Column.EXTRAS):
        return _traits(text, 0 if column is Column.EXTRAS else -MAX_SCORE)
    if column in (Column.NOTES, Column.PRIVATE_NOTES):
        return check_notes(text)
    return check_name(" ".join(text.split()))


def trait(text: str, low: int = -MAX_SCORE) -> Trait | None:
    """From a name and a number, such as "Uso pistola +2"."""
    found = _TRAIT.fullmatch(text) if len(text) <= _LONGEST_TRAIT else None
    if found is None:
        return None
    name = found[1][1:-1].replace('""', '"') if re.fullmatch(_QUOTED, found[1]) else found[1]
    return Trait(check_name(" ".join(name.split())), parse_number(found[2], low))


def _traits(text: str, low: int) -> tuple[Trait, ...]:
    traits: dict[str, Trait] = {}
    for item in filter(None, map(str.strip, _ITEM.findall(text))):
        found = trait(item, low)
        if found is None:
            raise InputError(_("Dopo ogni nome serve un numero, come in «Lotta 1, Uso ascia 2»."))
        if traits.setdefault(name_key(found.name), found) is not found:
            raise InputError(_("Il nome «{name}» è già in uso.").format(name=found.name))
        check_count(traits, MAX_TRAITS)
    return tuple(traits.values())


def written(column: Column, value: Any, words: Vocabulary) -> Value:
    if choices := words.choices.get(column):
        return choices.names[value]
    if column is Column.WEAPON_CHARACTERISTIC:
        return words.characteristics.names.get(value, str(value))
    if isinstance(value, tuple):
        return ", ".join(f"{_quoted(each.name)} {each.value}" for each in value)
    plain: Value = value
    return None if column in EMPTY and value == EMPTY[column] else plain


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"' if _NEEDS_QUOTES.search(name) else name
