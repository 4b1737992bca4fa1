"""What the start-up snapshot has done is not done again."""

from unittest.mock import patch

import cattrs.gen

from app import i18n
from app.runtime import warmup
from tests.app.harness import cartomante


def test_a_first_launch_and_draw_build_no_reader_or_writer_of_records():
    warmup.warm_up()
    i18n.use("it")
    # cattrs makes each of them by evaluating source code.
    with patch.object(cattrs.gen, "eval", create=True, wraps=eval) as generated:
        user = cartomante()
        user.relaunch()
        user.tap("Pesca", "Annulla")
    assert not user.app.feedback.crash
    assert generated.call_count == 0
