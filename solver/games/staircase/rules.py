"""Move any number of counters from one step to the step below."""

from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_lowercase
from typing import Self

from solver.core.rules import State


def spell(step: int, amount: int) -> str:
    return f"{ascii_lowercase[step]}{amount}"


def parts(move: str) -> tuple[int, int]:
    """The step, counting from 0 at the bottom, and the amount."""
    return ascii_lowercase.index(move[0]), int(move[1:])


def letter(step: int) -> str:
    return ascii_lowercase[step].upper()


@dataclass(frozen=True)
class Staircase(State):
    """A move is a step and an amount, such as `c2`. From step A the counters leave."""

    steps: tuple[int, ...]  # from the bottom

    def occupied(self) -> dict[int, int]:
        """The counters on each step that has any."""
        return {step: counters for step, counters in enumerate(self.steps) if counters}

    def moves_from(self, step: int) -> Iterator[str]:
        return (spell(step, amount) for amount in range(1, self.steps[step] + 1))

    def legal_moves(self) -> Iterator[str]:
        return (move for step in self.occupied() for move in self.moves_from(step))

    def move_count(self) -> int:
        return sum(self.steps)

    def after(self, move: str) -> Self:
        step, amount = parts(move)
        steps = list(self.steps)
        steps[step] -= amount
        if step:
            steps[step - 1] += amount
        return type(self)(tuple(steps))

    def is_same_problem(self, other: State) -> bool:
        return isinstance(other, Staircase) and self.occupied() == other.occupied()
