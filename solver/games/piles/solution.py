"""The shortcuts for piles, each with the rules for which it is proved."""

from collections.abc import Sequence
from math import prod

from solver.core import limits
from solver.core.patterns import Pattern
from solver.core.rules import Outcome
from solver.engines import grundy, tables
from solver.engines.search import Shortcut, Solver
from solver.engines.tables import table
from solver.errors import InputError
from solver.games.piles import pile_tables, reach, table_jobs
from solver.games.piles.rules import Piles, Race
from solver.games.piles.terms import ANY
from solver.text import _, words

_AMOUNTS_TRIED_AT_A_HUGE_PILE = 2000
_QUICK_POSITIONS = 1000
_TARGETS_WITH_MANY_MOVES = 1000


def values(state: Piles) -> list[int]:
    """The Grundy value of each pile."""
    worth = pile_tables.values(state.move_set, max(state.piles))
    return [worth[pile] for pile in state.piles]


def _can_try_every_amount(state: Piles) -> bool:
    are_few = all(term.name in ("powers", "any") for term in state.move_set.terms)  # `any` has a formula
    return are_few or max(state.piles) <= reach.NAMED_SETS


def _amounts_to_try(state: Piles, pile: int) -> Sequence[int]:
    if _can_try_every_amount(state):
        return state.amounts(pile)
    return state.move_set.fixed(min(pile, _AMOUNTS_TRIED_AT_A_HUGE_PILE))


class OnePile(Shortcut[Piles]):
    """Backward induction from the empty pile."""

    def holds_for(self, state: Piles) -> bool:
        return state.is_single and state.move_set.memory is None

    def outcome(self, state: Piles) -> Outcome:
        pile = max(state.piles[0], 0)
        return Outcome.win_if(pile_tables.wins(state, pile)[pile])

    def best_moves(self, state: Piles) -> list[str]:
        if (pile := state.piles[0]) <= 0:
            return []
        if ANY in state.move_set.terms and state.is_subtraction_game:
            return [str(pile - state.misere)] if pile > state.misere else []
        they_win = pile_tables.wins(state.swapped(), pile)
        return [str(take) for take in _amounts_to_try(state, pile) if not they_win[max(pile - take, 0)]]

    def lists_every_best_move(self, state: Piles) -> bool:
        return _can_try_every_amount(state) or self.outcome(state) is Outcome.LOSS

    def moves_left(self, state: Piles) -> int | None:
        pile = max(state.piles[0], 0)
        size = state.target if isinstance(state, Race) and state.varies else pile
        return pile_tables.lengths(state, pile)[pile] if size <= limits.PILE_TO_PLAY else None


class OnePileWithMemory(Shortcut[Piles]):
    """Backward induction over each pile and last take."""

    def holds_for(self, state: Piles) -> bool:
        return state.is_single

    def outcome(self, state: Piles) -> Outcome:
        return state.final_outcome() if state.is_over else Outcome.win_if(self.best_moves(state))

    def best_moves(self, state: Piles) -> list[str]:
        pile = state.piles[0]
        results = pile_tables.memory_table(state, max(pile, 0))
        return [str(take) for take in state.amounts(pile) if not results.wins(pile - take, take)]


class NimSum(Shortcut[Piles]):
    """Bouton's rule, on the piles' Grundy values.

    Its misère form holds for every subtraction game (Gurvich and Ho, arXiv:1508.06343), but not where
    the amounts depend on the pile.
    """

    def holds_for(self, state: Piles) -> bool:
        return state.is_subtraction_game or (state.is_impartial_sum and not state.misere)

    def outcome(self, state: Piles) -> Outcome:
        return Outcome.win_if(not grundy.is_lost(values(state), state.misere))

    def best_moves(self, state: Piles) -> list[str]:
        worth, now, moves = pile_tables.values(state.move_set, max(state.piles)), values(state), []
        for index, pile in enumerate(state.piles):
            others = now[:index] + now[index + 1 :]
            wanted = grundy.nim_sum(others)
            if state.misere and max(others) <= 1:
                wanted ^= 1
            if ANY in state.move_set.terms:
                takes = [pile - wanted] if wanted < pile else []
            else:
                takes = [take for take in _amounts_to_try(state, pile) if worth[pile - take] == wanted]
            moves += [state.move(index, take) for take in takes]
        return moves

    def lists_every_best_move(self, state: Piles) -> bool:
        return _can_try_every_amount(state) or self.outcome(state) is Outcome.LOSS


class EveryPosition(Shortcut[Piles]):
    """Where the last move loses and no rule is proved: a table of all the smaller positions."""

    def holds_for(self, state: Piles) -> bool:
        return state.is_impartial_sum and state.misere and reach.is_searchable(state)

    def outcome(self, state: Piles) -> Outcome:
        def covers(sizes: tuple[int, ...]) -> bool:
            return len(sizes) == len(state.piles) and all(map(int.__lt__, state.piles, sizes))

        held = tables.cache.built_by(table_jobs.misere_wins)
        needed = tuple(pile + 1 for pile in state.piles)
        sizes = next(
            (sizes for move_set, sizes in held if move_set == state.move_set and covers(sizes)), needed
        )
        wins = table(table_jobs.misere_wins, state.move_set, sizes, slow=prod(sizes) > _QUICK_POSITIONS)
        return Outcome.win_if(wins[state.piles])


SOLVER = Solver(OnePile(), OnePileWithMemory(), NimSum(), EveryPosition())


def wins_by_size(state: Piles) -> Pattern | None:
    """For counting: who wins each pile, or the race to each target."""
    total = state.total if isinstance(state, Race) else 0
    if not state.is_single or state.last or total > reach.VARYING:
        return None
    if isinstance(state, Race) and state.varies:
        return _wins_by_target(state)
    wins = pile_tables.wins(state, limits.PILE_TO_EXPLAIN if reach.can_repeat(state) else state.piles[0])
    # A race to a target below its total is over, just as one to the total itself is.
    return Pattern(bytes([wins[0]] * total) + bytes(wins.listed), wins.period, wins.preperiod + total)


def _wins_by_target(race: Race) -> Pattern:
    move_set = race.move_set
    if race.their_move_set or move_set.memory:
        raise InputError(_("I cannot count races that depend on the total and also have a memory or sides."))
    has_ranges = any(term.name in ("share", "less than total") for term in move_set.terms)
    has_many_moves = has_ranges or len(move_set.fixed(race.target)) > limits.DIFFERENT_MOVES
    if has_many_moves and race.target > _TARGETS_WITH_MANY_MOVES:
        limit = words.grouped(_TARGETS_WITH_MANY_MOVES)
        raise InputError(_("With these moves I can count the targets only up to {limit}.", limit=limit))
    rules = pile_tables.rules_of(race)._replace(target=None)
    return table(table_jobs.wins_by_target, rules, race.total, race.target + 1, slow=race.target > 100)
