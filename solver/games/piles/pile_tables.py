"""Which piles win, and what each is worth: the quickest method that is proved for the rules."""

import sys
from collections.abc import Callable, Sequence
from functools import lru_cache

from solver.core import limits
from solver.core.patterns import Pattern
from solver.engines import periods, sieves
from solver.engines.memory import MemoryTable
from solver.engines.tables import table
from solver.games.piles import reach, table_jobs
from solver.games.piles.move_sets import MoveSet
from solver.games.piles.rules import Piles, Race
from solver.games.piles.table_jobs import Rules
from solver.games.piles.terms import ANY

# How many piles each engine solves in about 10 ms.
_QUICK_REPEAT_SEARCH, _QUICK_SIEVE, _QUICK_INDUCTION = 4096, limits.PILE_TO_PLAY + 1, 257
_FEW_AMOUNTS = 50


def rules_of(state: Piles) -> Rules:
    target = state.target if isinstance(state, Race) and state.varies else None
    return Rules(state.move_sets, state.misere, reach.may_pass(state), target)


def _size(rules: Rules, pile: int, quick: int, largest: int) -> int:
    """Tables come in a few sizes, so that one serves many positions."""
    if rules.target is not None:
        return rules.target + 1
    return next((size for size in (quick, limits.PILE_TO_PLAY + 1, largest + 1) if pile < size), pile + 1)


def _repeating(job: Callable[..., Pattern], key: object, pile: int, limit: int) -> Pattern:
    """The quick search covers every playable pile, so no move waits for the long one."""
    quick = table(job, key, _QUICK_REPEAT_SEARCH)
    return quick if quick.reaches(pile) else table(job, key, limit, slow=True)


def wins(state: Piles, pile: int) -> Pattern:
    """1 for each single pile that the mover wins, with no last take, at least as far as this one."""
    move_set, rules = state.move_set, rules_of(state)
    if move_set.memory:
        held = memory_table(state, pile)
        return periods.projected(held.row_of, held.rows[:, 0].tolist().__getitem__)
    if state.their_move_set:
        # One table serves both sides.
        ordered = tuple(sorted(rules.sides, key=repr))
        both, side = _wins_of_each_side(state, rules._replace(sides=ordered), pile), ordered.index(move_set)
        return table(_one_side, both, side)
    if ANY in move_set.terms:
        return Pattern(b"\1\0\1", 1, 2) if state.misere else Pattern(b"\0\1", 1, 1)
    if not rules.may_pass and (modulus := move_set.modulus):
        return _by_remainder(modulus, state.misere)
    return _wins_of_each_side(state, rules, pile)


@lru_cache(maxsize=64)
def _by_remainder(modulus: int, misere: bool) -> Pattern:
    return Pattern(bytes(remainder != misere for remainder in range(modulus)), modulus)


def _one_side(both: Pattern, side: int) -> Pattern:
    return periods.projected(both, lambda bits: bits >> side & 1)


def _wins_of_each_side(state: Piles, rules: Rules, pile: int) -> Pattern:
    if reach.can_repeat(state):
        limit = reach.NAMED_SETS if state.their_move_set else limits.REPEAT_SEARCH
        return _repeating(table_jobs.repeating_wins, rules, pile, limit)
    if state.varies or rules.may_pass:
        size = _size(rules, pile, _QUICK_INDUCTION, reach.VARYING)
        return table(table_jobs.induced_wins, rules, size, slow=size > _QUICK_INDUCTION)
    size = _size(rules, pile, _QUICK_SIEVE, reach.NAMED_SETS)
    return table(table_jobs.sieved_wins, rules, size, slow=size > _QUICK_SIEVE)


def memory_table(state: Piles, pile: int) -> MemoryTable:
    rules = rules_of(state)
    if state.move_set.is_finite:
        for size in (_QUICK_INDUCTION, _QUICK_REPEAT_SEARCH, reach.NAMED_SETS):
            found = table(table_jobs.with_memory, rules, size, slow=size > _QUICK_INDUCTION)
            if found.row_of.reaches(pile):
                break
        return found
    size = _size(rules, pile, _QUICK_INDUCTION, reach.MEMORY)
    return table(table_jobs.with_memory, rules, size, slow=size > _QUICK_INDUCTION)


def values(move_set: MoveSet, pile: int) -> Pattern:
    """The Grundy values, at least as far as this pile."""
    if ANY in move_set.terms:
        return Pattern(range(sys.maxsize))
    if move_set.modulus:
        return Pattern(range(move_set.modulus), move_set.modulus)
    if move_set.is_finite and isinstance(move_set.listed, range):
        return _values_of_a_range(move_set.listed)
    if move_set.is_finite:
        return _repeating(table_jobs.repeating_values, move_set, pile, limits.REPEAT_SEARCH)
    rules = Rules((move_set,), misere=False)
    if move_set.varies:
        size = _size(rules, pile, _QUICK_INDUCTION, reach.VARYING)
        return table(table_jobs.induced_values, move_set, size, slow=size > _QUICK_INDUCTION)
    size = _size(rules, pile, _QUICK_SIEVE, reach.NAMED_SETS)
    return table(table_jobs.sieved_values, move_set, size, slow=size > _QUICK_SIEVE)


@lru_cache(maxsize=16)
def _values_of_a_range(amounts: range) -> Pattern:
    period = amounts[0] + amounts[-1]
    return Pattern([pile // amounts[0] for pile in range(period)], period)


def lengths(state: Piles, pile: int) -> Sequence[int]:
    """The moves left under best play, for a playable pile and no memory."""
    rules = rules_of(state)
    if state.is_subtraction_game and not rules.may_pass:
        amounts = state.move_set.fixed(limits.PILE_TO_PLAY)
        if len(amounts) <= _FEW_AMOUNTS or (isinstance(amounts, range) and amounts.step == 1):
            return table(sieves.lengths, amounts, state.misere, 1 << pile.bit_length())
    size = _size(rules, pile, _QUICK_INDUCTION, limits.PILE_TO_PLAY)
    return table(table_jobs.induced_lengths, rules, size, slow=size > _QUICK_INDUCTION)
