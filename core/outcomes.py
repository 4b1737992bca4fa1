"""What a Minor means against a target number."""

from enum import StrEnum

from core.cards import Rank


class Purpose(StrEnum):
    ATTACK = "attack"
    FREE = "free"
    FAINT = "faint"
    DODGE = "dodge"
    UNSTICK = "unstick"


class Outcome(StrEnum):
    CRITICAL = "critical"
    SUCCESS = "success"
    SUCCESS_BUT = "success_but"
    FAILURE = "failure"
    FAILURE_BUT = "failure_but"
    FUMBLE = "fumble"

    @property
    def passed(self) -> bool:
        return self in (Outcome.CRITICAL, Outcome.SUCCESS, Outcome.SUCCESS_BUT)


_WHATEVER_THE_TARGET = {
    Rank.ASSO: Outcome.CRITICAL,
    Rank.JACK: Outcome.FUMBLE,
    Rank.DONNA: Outcome.FAILURE_BUT,
    Rank.RE: Outcome.SUCCESS_BUT,
}


def plain(passed: bool) -> Outcome:
    return Outcome.SUCCESS if passed else Outcome.FAILURE


def judge(rank: Rank, target: int, purpose: Purpose) -> Outcome:
    outcome = _WHATEVER_THE_TARGET.get(rank) or plain(rank <= target)
    return outcome if purpose is Purpose.ATTACK else plain(outcome.passed)
