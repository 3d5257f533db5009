"""Rungs, streaks and trends, worked out from a player's results."""

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import NamedTuple

from solver.competition.rungs import NUMBERS, RUNGS, TOP, Rung
from solver.core.figures import Chart
from solver.teaching.grading import Tally
from solver.text import _, ngettext, words

WINS_TO_CLIMB = 3
_CHART_POINTS = 12


@dataclass(frozen=True)
class Climb:
    """Where a player stands on the ladder."""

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
    """Successes in a row."""

    current: int
    best: int


def streak(successes: Iterable[bool]) -> Streak:
    current = best = 0
    for success in successes:
        current = current + 1 if success else 0
        best = max(best, current)
    return Streak(current, best)


@dataclass(frozen=True)
class DailyRecord:
    """A player's daily puzzles, by day."""

    solved: Mapping[int, bool]  # for each attempt that is over
    excused: Set[int] = frozenset()  # the attempt is still open, the bot was down, or the time zone changed

    def streak(self, today: int) -> Streak:
        """Days solved in a row. Today breaks the streak only once it has been failed."""
        # A later day may have been played in a time zone that is ahead.
        days = range(min(self.solved, default=today), max([today, *self.solved]) + 1)
        judged = (day for day in days if day in self.solved or not (day >= today or day in self.excused))
        return streak(self.solved.get(day, False) for day in judged)

    def up_to(self, last_day: int) -> "DailyRecord":
        return DailyRecord({day: won for day, won in self.solved.items() if day <= last_day}, self.excused)

    def lapses_on(self) -> int:
        """The day on which the latest streak falls to 0, unless another puzzle is tried."""
        due = max(self.solved) + 1
        while due in self.excused:
            due += 1
        return due + 1


def weakest(by_game: Mapping[str, Tally]) -> str | None:
    """The game with the lowest share of right decisions, if another is played better."""
    shares = {game: tally.share for game, tally in by_game.items() if tally.decisions}
    return min(shares, key=shares.__getitem__) if len(set(shares.values())) > 1 else None


def chart(games: Sequence[Tally]) -> Chart | None:
    """The share of right decisions over time, with the games in equal batches if they are many."""
    points = min(len(games), _CHART_POINTS)
    if points < 2:
        return None
    batches = [games[len(games) * n // points : len(games) * (n + 1) // points] for n in range(points)]
    shares = [Tally.total(batch).share for batch in batches]
    alt = ngettext(
        "Decisions played right over {count} game: {first} at first and {last} now.",
        "Decisions played right over {count} games: {first} at first and {last} now.",
        len(games),
        first=words.percent(shares[0]),
        last=words.percent(shares[-1]),
    )
    ends = (_("game {number}", number=1), _("game {number}", number=len(games)))
    return Chart(alt, _("Decisions played right"), shares, ("100%", "50%", "0%"), ends)
