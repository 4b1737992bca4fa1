"""Runs inside the first release: plays random fights, and prints what it saved and showed."""

import json
import random
import sys

from core.order import moment
from core.targets import next_check, target_terms
from core.terms import total
from tests.app import games

UNDOS = 4


def facts(fight):
    """What a user would see of a fight, in terms that both releases have."""
    now = moment(fight)
    test = next_check(fight, now)
    return {
        "round": fight.round,
        "need": now.need,
        "who": now.who and now.who.id,
        "target": test and total(target_terms(fight, *test)),
        "combatants": [
            [
                *(who.name, who.actions, who.done, who.weapon.name),
                *(who.sheet.health.lost, who.sheet.health.state),
                [[effect.kind, effect.value] for effect in who.effects],
                who.disarmed(who.weapon) is None,
            ]
            for who in fight.combatants
        ],
    }


def played(seed):
    game = games.table(seed)
    game.play_at_random(random.Random(seed), 10 + seed % 40)
    saved, seen = game.saved, [facts(game.fight)]
    while len(seen) <= UNDOS and game.undo():
        seen.append(facts(game.fight))
    return saved, seen


if __name__ == "__main__":
    json.dump([played(seed) for seed in range(int(sys.argv[1]))], sys.stdout)
