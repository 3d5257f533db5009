"""Rungs and streaks, worked out from a player's results."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from solver.rungs import NUMBERS, RUNGS, TOP, Rung

WINS_TO_CLIMB = 3


@dataclass(frozen=True)
class Climb:
    number: int = 1
    run: int = 0  # wins in a row on this rung
    attempts: int = 0  # taken to reach this rung, so that playing on never costs a place
    best_run: int = 0  # on the top rung

    @property
    def rung(self) -> Rung:
        return RUNGS[self.number - 1]


def climb(attempts: Iterable[tuple[str, bool]]) -> Climb:
    """Replay (rung, won unaided) from the oldest attempt."""
    number, run, taken, best_run = 1, 0, 0, 0
    for index, (key, won) in enumerate(attempts):
        if NUMBERS[key] > number:  # a rung added below a player never pulls them down
            number, run, taken = NUMBERS[key], 0, index
        run = run + 1 if won else 0
        if key == TOP.key:
            best_run = max(best_run, run)
        elif run == WINS_TO_CLIMB:
            number, run, taken = number + 1, 0, index + 1
    return Climb(number, run, taken, best_run)


class Streak(NamedTuple):
    current: int
    best: int


def streak(successes: Iterable[bool]) -> Streak:
    current = best = 0
    for success in successes:
        current = current + 1 if success else 0
        best = max(best, current)
    return Streak(current, best)


def daily_streak(solved: Mapping[int, bool], today: int) -> Streak:
    """Days solved in a row. Today breaks the streak only once it has been failed."""
    last = today if today in solved else today - 1
    return streak(solved.get(day, False) for day in range(min(solved, default=today), last + 1))
