import pytest

from app.model import routes
from app.model.preferences import Preferences, Theme
from app.storage import codec
from core.cards import Major, Minor, Rank, Suit
from core.damage import Blow
from core.sheet import Trait, Weapon


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        *((f'{{"name":{odd}}}', Trait) for odd in ("null", "7", "[]", "true", '"\\ud83e"')),
        *((f'{{"name":"","value":{odd}}}', Trait) for odd in ('"7"', "1.5", "true", "NaN", 2**53)),
        *((f'{{"rank":{odd}}}', Minor) for odd in ("0", "1.0", "true", '"1"')),
        ('{"real_cards":1}', Preferences),
        ('{"theme":"blue"}', Preferences),
        ('{"is":"Nowhere"}', routes.Route),
        ('{"is":"Menu","who":"a"}', routes.Route),
        ('{"is":"Menu"}', routes.Main),
        ('{"is":"Rule","chapter":"none"}', routes.Route),
        ("{}", routes.Route),
        ('"abc"', tuple[str, ...]),
        ("[]", Preferences),
        ("{}", Trait),
    ],
)
def test_what_does_not_fit_is_refused_not_guessed(text, kind):
    with pytest.raises(codec.UnreadableError):
        codec.loads(text, kind)


@pytest.mark.parametrize(
    "value",
    [
        Blow(Weapon(""), major=Major.MATTO, base=0, behind=False),
        Minor(Rank.ASSO, Suit.CUORI),
        Preferences(theme=Theme.LIGHT),
        Trait('[{"\\' * 40),
    ],
)
def test_zeros_members_and_brackets_in_text_come_back_as_they_were(value):
    assert repr(codec.loads(codec.dumps(value), type(value))) == repr(value)
