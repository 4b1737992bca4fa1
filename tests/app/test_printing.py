"""What is on the printed pages. tests/browser/test_printing.py looks at the paper itself."""

import re
from dataclasses import replace
from html.parser import HTMLParser
from random import Random
from unittest.mock import patch

import pytest
import segno

from app.game import characters, house_rules
from app.session import printing, receiving
from app.session.actions import changes, do, prefers
from app.transfer import codes
from core.cards import Major
from core.sheet import Character, DamageType, Health, Kind, Trait, Weapon
from tests.app.harness import User, player

ADA = Character(
    "ada",
    "Ada",
    coordinazione=6,
    forza=9,
    skills=(Trait("Uso ascia", 2),),
    weapons=(Weapon("Scure", skill="Uso ascia", bonus=-1, shots=3),),
    notes="Zoppica.",
    private_notes="È una spia.",
)
LEO = Character("leo", "Leo", notes="Ha paura del buio.")


class Paper(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.html, self.tags, self.texts = html, [], []
        self.feed(html[html.index("<body>") :])

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.texts.append(data.replace("\u00a0", " "))


def table_with(*sheets):
    return User().tap("Cartomante").do(*(changes(characters.create, sheet) for sheet in sheets))


def printed(user, *ids, rules=False):
    """The pages, and what their QR codes hold."""
    with patch("segno.make_qr", wraps=segno.make_qr) as make:
        user.do(do(printing.print_characters, ids, rules))
    assert not user.app.feedback.crash
    return Paper(user.device.printed[-1]), [call.args[0] for call in make.call_args_list]


def test_the_screen_prints_whoever_is_chosen_and_the_rules():
    user = table_with(ADA, LEO).tap("Menu", "Personaggi", "Stampa")
    user.tap("Leo", "Regole del tavolo", "Stampa (2)", "Salva come file")
    assert re.findall("<h1>(.*?)</h1>", user.device.printed[0]) == ["Ada", "Regole del tavolo"]
    assert user.device.files == user.device.printed


def test_a_page_has_the_targets_and_a_box_for_each_pv_down_to_death():
    paper, _codes = printed(table_with(replace(ADA, health=Health(lost=2))), "ada")
    assert {"6 Coordinazione + 2 Uso ascia − 1 Scure", "classe 0 · +1 Forza fisica"} <= {
        *paper.texts
    }
    assert '<div class="target"><b>7</b>' in paper.html
    boxes = re.findall(r'<li(?: class="([a-z ]+)")?>(−?\d+)', paper.html)
    assert [int(pv.replace("−", "-")) for _classes, pv in boxes] == list(range(9, -10, -1))
    assert [pv for classes, pv in boxes if "lost" in classes] == ["9", "8"]


def test_a_morto_has_no_pv_boxes():
    paper, _codes = printed(table_with(replace(LEO, kind=Kind.PUTREFATTO)), "leo")
    assert "boxes" not in paper.html.partition("<body>")[2]
    assert any(text.startswith("Non ha PV") for text in paper.texts)


def test_a_page_and_its_code_hold_one_character_and_no_secret():
    paper, [code] = printed(table_with(ADA, LEO), "ada")
    assert codes.decode(code).characters == [replace(ADA, private_notes="")]
    assert ADA.notes in paper.texts
    assert ADA.private_notes not in paper.html
    assert LEO.notes not in paper.html


def test_a_long_sheet_has_several_codes_that_a_phone_puts_together():
    long = replace(LEO, notes=Random(0).randbytes(900).hex())
    _paper, frames = printed(table_with(long), "leo")
    assert len(frames) > 1
    phone = player()
    phone.device.in_view = frames[::-1]
    phone.do(do(receiving.begin), *[do(receiving.scan)] * (len(frames) - 1))
    assert phone.app.saved.character("leo") == long


@pytest.mark.parametrize("text", ["<script>alert(1)</script>", '"><img src=x>', "</head>&amp;"])
def test_what_users_write_stays_text(text):
    traits = (Trait(text, 1),)
    weapon = Weapon(text, skill=text)
    sly = replace(LEO, name=text, notes=text, skills=traits, extras=traits, weapons=(weapon,))
    paper, _codes = printed(table_with(sly), "leo")
    assert paper.texts.count(text) == 5
    assert not {"script", "img"} & {*paper.tags}


def test_the_rules_page_has_this_tables_damage():
    user = table_with().do(changes(house_rules.set_cell, Major.SOLE, DamageType.TAGLIO, 9))
    paper, _codes = printed(user, rules=True)
    row = paper.texts.index("Sole")
    assert paper.texts[row + 1 : row + 8] == [
        "Arto superiore destro",
        "3",
        "9",
        "(4)",
        "3",
        "3",
        "1",
    ]


def test_the_pages_are_in_the_apps_language():
    paper, _codes = printed(table_with(LEO).do(prefers("language", "en")), "leo", rules=True)
    assert '<html lang="en">' in paper.html
    assert {"Life Points", "Modifier"} <= {*paper.texts}


def test_nothing_is_printed_for_a_character_who_is_gone():
    user = table_with().do(do(printing.print_characters, ("gone",)))
    assert (user.device.printed, user.app.feedback.crash) == ([], "")
