"""The jobs that build tables for piles, perhaps in a worker. Each hands the rules to an engine."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.core import limits
from solver.core.patterns import Pattern
from solver.engines import induction, memory, periods, sieves, targets
from solver.engines.induction import AmountsAt, Numbers
from solver.engines.memory import MemoryTable
from solver.games.piles.move_sets import MoveSet, capped
from solver.games.piles.terms import NO_REPEATS, OF_THE_LAST


class Rules(NamedTuple):
    """All that a table depends on."""

    sides: tuple[MoveSet, ...]  # the mover's first
    misere: bool
    may_pass: bool = False
    target: int | None = None  # of a race whose amounts depend on its total


def _amounts_at(rules: Rules, move_set: MoveSet, size: int) -> AmountsAt:
    """The amounts that some last take would allow."""
    if move_set.memory not in (None, NO_REPEATS):
        return lambda pile: np.arange(1, pile + 1)
    fixed = move_set.listed if rules.may_pass else move_set.fixed(size)
    as_array, varies = np.array(fixed, np.intp), move_set.varies

    def amounts_at(pile: int) -> Numbers:
        passes = rules.may_pass and pile > 0
        amounts = as_array if passes else as_array[: as_array.searchsorted(pile, "right")]
        if not varies:
            return amounts
        parts = move_set.varying(pile if rules.target is None else rules.target - pile)
        return np.concatenate([amounts, *(_array(part if passes else capped(part, pile)) for part in parts)])

    return amounts_at


def _array(amounts: Sequence[int]) -> Numbers:
    if isinstance(amounts, range):
        return np.arange(amounts.start, amounts.stop, amounts.step)
    return np.array(amounts, np.intp)


def _sides(rules: Rules, size: int) -> list[AmountsAt]:
    return [_amounts_at(rules, move_set, size) for move_set in rules.sides]


def _sieved_wins(rules: Rules, size: int) -> bytes:
    # One amount at least, even if it is past every pile here.
    sides = [move_set.fixed(max(size, limits.MOVE_SIZE)) for move_set in rules.sides]
    if len(sides) == 2:
        return sieves.wins_by_side(sides, rules.misere, size)
    (amounts,) = sides
    if rules.may_pass:  # the last move is then always on offer
        known_wins = range(1) if rules.misere else range(1, amounts[-1] + 1)
    else:
        known_wins = range(amounts[0] if rules.misere else 0)
    return sieves.wins(amounts, known_wins, size)


def _window(rules: Rules) -> int:
    return max(move_set.listed[-1] for move_set in rules.sides)


def repeating_wins(rules: Rules, limit: int) -> Pattern:
    """Here and below, bit 0 is the first side's result as the mover, and bit 1 any second side's."""
    return periods.search(lambda size: _sieved_wins(rules, size), _window(rules), limit)


def sieved_wins(rules: Rules, size: int) -> Pattern:
    return Pattern(_sieved_wins(rules, size))


def induced_wins(rules: Rules, size: int) -> Pattern:
    return Pattern(induction.wins(_sides(rules, size), rules.misere, size))


def repeating_values(move_set: MoveSet, limit: int) -> Pattern:
    return periods.search(
        lambda size: sieves.grundy_values(move_set.listed, size), move_set.listed[-1], limit
    )


def sieved_values(move_set: MoveSet, size: int) -> Pattern:
    return Pattern(sieves.grundy_values(move_set.fixed(size), size))


def induced_values(move_set: MoveSet, size: int) -> Pattern:
    return Pattern(induction.grundy_values(_sides(Rules((move_set,), False), size)[0], size))


def induced_lengths(rules: Rules, size: int) -> Sequence[int]:
    return induction.lengths(_sides(rules, size), rules.misere, size)


def misere_wins(move_set: MoveSet, sizes: tuple[int, ...]) -> NDArray[np.uint8]:
    return induction.misere_wins(_sides(Rules((move_set,), True), max(sizes))[0], sizes)


def with_memory(rules: Rules, size: int) -> MemoryTable:
    """With a finite list of amounts, `size` is how far to search for a repeat."""
    (move_set,) = rules.sides
    width = move_set.listed[-1] + 1 if move_set.is_finite else max(size, 2)
    allows, solved = _allows(move_set, width), []

    def rows_of_piles(piles: int) -> Sequence[int]:
        row_of, rows = memory.solve(
            _amounts_at(rules, move_set, max(piles, width)), allows, rules.misere, piles, width
        )
        solved.append(rows)
        return row_of

    row_of = (
        periods.search(rows_of_piles, width - 1, size) if move_set.is_finite else Pattern(rows_of_piles(size))
    )
    return MemoryTable(row_of, solved[-1])


def _allows(move_set: MoveSet, width: int) -> memory.Allows:
    term = move_set.memory
    if term is None or term == NO_REPEATS:
        return memory.all_but_the_last(width)
    if term.name == "divisors of last":
        return memory.divisors_of_the_last(width)
    return memory.up_to(np.array([len(OF_THE_LAST[term.name](term.number, last)) for last in range(width)]))


def wins_by_target(rules: Rules, start: int, size: int) -> Pattern:
    (move_set,) = rules.sides

    def amounts_at(total: int) -> Sequence[int]:
        return move_set.amounts(total, limits.PILE_TO_EXPLAIN if rules.may_pass else size - 1 - total)

    return Pattern(targets.wins(amounts_at, start, size, misere=rules.misere, may_pass=rules.may_pass))
