import random
import string
import textwrap
from contextlib import suppress
from dataclasses import replace

import pytest

from app.model.exchange import Versions
from app.model.library import Party
from app.storage import codec
from app.storage.input_checks import MAX_MEMBERS, MAX_STAMPS, InputError, check_character
from app.transfer import codes
from app.transfer.codes import Carried, Parcel
from app.transfer.fields import fields_of
from core.damage import ROWS, Cell, DamageTable
from core.fight import HouseRules
from core.limits import MAX_NAME, MAX_NOTES, MAX_TRAITS
from core.sheet import Character, DamageType, Trait, Weapon
from tests.app.games import NAMES, Launch
from tests.app.mutating import mutated
from tests.app.test_exchange import receive

MARTA = Character("marta", "Marta", skills=(Trait("Lotta", 2),), weapons=(Weapon("Pugni"),))
NO_CODE, CUT, ALTERED = "non c’è un codice", "incompleto", "alterato"


def parcel_of(*sheets):
    return Parcel(tuple(Carried(sheet, Versions(("v1",))) for sheet in sheets))


PARCEL = parcel_of(MARTA)
CODE = codes.encode(PARCEL)
OTHER = codes.encode(parcel_of(replace(MARTA, karma=9)))
LINES = textwrap.wrap(CODE, 19)


def refusal(text):
    with pytest.raises(InputError) as refused:
        codes.decode(text)
    return str(refused.value)


@pytest.mark.parametrize(
    "text",
    [
        CODE,
        CODE.lower(),
        CODE.capitalize(),
        f"\ufeff  {CODE}\r\n",
        "\r\n".join(LINES),
        "-\n".join(LINES),
        "=\n".join(LINES),
        "\u200b".join(LINES),
        "\u00a0".join(LINES),
        "> " + "\n> ".join(LINES),
        " ".join(CODE),
        *(f"{a}{CODE}{b}" for a, b in ('""', "''", "«»", "“”", "()", "<>", ("```", "```"))),
        f"[18:02, 2/1/2027] Ugo: ecco Marta {CODE} a stasera alle 21 🎲",
        f"Incolla quello che comincia con SR2: te lo mando qui sotto\n{CODE}",
        f"SR2: {CODE} (SR3: non esiste)",
        f"{CODE}\nTe lo rimando: {CODE}",
        f"{OTHER[:50]}\nNo, era tagliato: {CODE}",
    ],
)
def test_a_code_is_found_however_it_arrives(text):
    assert codes.decode(text) == PARCEL


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", NO_CODE),
        ("https://example.org", NO_CODE),
        (CODE[10:], NO_CODE),
        (f"{CODE} {OTHER}", "più di un codice"),
        (f"comincia con SR2: come sempre, eccolo: {CODE[:-9]}", CUT),
        ("".join(LINES[:2] + LINES[3:]), CUT),
        (f"{CODE[:40]}… 18:02", CUT),
        (CODE.replace("SR2:", "SR3:"), "più recente"),
        ("Dice SR2: ma il mio è " + CODE.replace("SR2:", "SR3:"), "più recente"),
        (CODE.replace("SR2:", "SR0:"), ALTERED),
        (CODE[:40] + "A" + CODE[40:], ALTERED),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    assert cause in refusal(text)


def test_a_code_cut_anywhere_is_called_incomplete():
    assert all(CUT in refusal(CODE[:end]) for end in range(len("SR2:"), len(CODE)))


@pytest.mark.parametrize("wrong", "A70")
def test_a_code_with_any_one_character_changed_is_called_altered(wrong):
    # The last character has spare bits.
    for at in range(len("SR2:"), len(CODE) - 1):
        if CODE[at] != wrong:
            assert ALTERED in refusal(CODE[:at] + wrong + CODE[at + 1 :]), at


@pytest.mark.parametrize("name", NAMES)
def test_any_name_arrives_exactly(name):
    named = {"skills": (Trait(name),), "weapons": (Weapon(name, skill=name),)}
    sheet = Character("a", name, notes=f"{name}\r\n\t\u2028\x00{name} ", **named)
    parcel = parcel_of(sheet, Party("p", name, ("a",)))
    assert codes.decode(codes.encode(parcel)) == parcel


@pytest.mark.parametrize(
    ("parcel", "cause"),
    [
        (Parcel(), ALTERED),
        (parcel_of(MARTA, MARTA), ALTERED),
        (parcel_of(replace(MARTA, id="#1")), "identificativo"),
        (parcel_of(replace(MARTA, id="../format")), "identificativo"),
        (Parcel((Carried(MARTA, Versions()),)), "identificativo"),
        (parcel_of(Party("#1", "P")), "identificativo"),
        (parcel_of(replace(MARTA, name="x" * (MAX_NAME + 1))), "60 caratteri"),
        (parcel_of(replace(MARTA, name="a\nb")), "una riga"),
        (parcel_of(replace(MARTA, notes="x" * (MAX_NOTES + 1))), "4000 caratteri"),
        (parcel_of(replace(MARTA, forza=100)), "fuori dai limiti"),
        (parcel_of(replace(MARTA, skills=MARTA.skills * (MAX_TRAITS + 1))), "40 voci"),
        (parcel_of(*[MARTA] * (MAX_MEMBERS + 1)), "30 voci"),
    ],
)
def test_content_past_the_limits_is_refused(parcel, cause):
    assert cause in refusal(codes.encode(parcel))


def test_size_and_depth_are_refused_before_parsing(monkeypatch):
    monkeypatch.setattr(codec.json, "loads", pytest.fail)
    assert "troppo lungo" in refusal(" " * codes.MAX_TEXT + CODE)
    assert "troppi dati" in refusal(codes.pack(b" " * (codes.MAX_UNPACKED + 1)))
    assert ALTERED in refusal(codes.pack(b"[" * 100_000))
    assert ALTERED in refusal(codes.pack(b"[]," * 2 * codec.MAX_CONTAINERS))


def test_the_largest_party_that_the_app_allows_is_accepted():
    rng = random.Random(0)
    letters = [chr(code) for code in range(0x20000, 0x2A6D0)]

    def text(size=MAX_NAME):
        return "".join(rng.choices(letters, k=size))

    def largest(sheet_id):
        extras, skills = (tuple(Trait(text(), -99) for _ in range(MAX_TRAITS)) for _ in range(2))
        pairs = zip(extras, skills, strict=True)
        arms = tuple(Weapon(text(), characteristic=e.name, skill=s.name) for e, s in pairs)
        parts = {"extras": extras, "skills": skills, "weapons": arms, "notes": text(MAX_NOTES)}
        return check_character(Character(sheet_id, text(), **parts))

    ids = tuple(f"c{number}" for number in range(MAX_MEMBERS))
    cells = tuple(Cell(card, kind, 20) for card in ROWS for kind in DamageType)
    things = (*map(largest, ids), Party("p", text(), ids), HouseRules(table=DamageTable(cells)))
    stamps = ("abcdef",) * MAX_STAMPS
    versions = (Versions(stamps, dict.fromkeys(fields_of(thing), stamps)) for thing in things)
    parcel = Parcel(tuple(map(Carried, things, versions, strict=True)))
    collector = codes.Collector()
    *_waiting, code = map(collector.add, codes.frames(codes.encode(parcel)))
    assert codes.decode(code) == parcel


def test_a_long_code_is_scanned_in_pieces_in_any_order():
    rng = random.Random(0)
    one, other = (
        codes.encode(parcel_of(replace(MARTA, notes=rng.randbytes(1500).hex()))) for _ in range(2)
    )
    first, *rest = codes.frames(one)
    assert len(rest) >= 2
    collector = codes.Collector()
    scanned = [codes.frames(other)[0], *reversed(rest), rest[0]]
    assert [collector.add(frame) for frame in scanned] == [None] * len(scanned)
    assert collector.add(first) == one
    assert codes.frames(CODE) == [collector.add(CODE)] == [CODE]
    assert CUT in refusal(first)


def test_arbitrary_text_is_refused_or_read_as_the_original():
    rng = random.Random(0)
    for _ in range(1500):
        junk = "".join(rng.choices([*string.printable, "SR2:", "ß", "🎲"], k=rng.randint(0, 30)))
        start, end = sorted(rng.choices(range(len(CODE) + 1), k=2))
        with suppress(InputError):
            assert codes.decode(CODE[:start] + junk + CODE[rng.choice([start, end]) :]) == PARCEL


def test_whatever_a_well_formed_code_holds_is_refused_or_can_be_kept():
    rng, kept = random.Random(0), 0
    cell = Cell(ROWS[0], DamageType.BOTTA, 1)
    whole = parcel_of(MARTA, Party("p", "P", ("marta",)), HouseRules(table=DamageTable((cell,))))
    for _ in range(600):
        content = rng.choice([mutated(codec.dumps(whole), rng).encode()] * 5 + [rng.randbytes(9)])
        try:
            parcel = codes.decode(codes.pack(content))
        except InputError:
            continue
        game = Launch()
        receive(game, parcel, take=True)
        Launch().restore(game.again().backup())
        assert len(game.again().characters()) == len(parcel.characters)
        kept += 1
    assert 0 < kept < 600
