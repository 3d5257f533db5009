"""How large a position each kind of rule can be solved for, and which rules go together."""

from math import prod

from solver.core import limits
from solver.errors import InputError
from solver.games.piles.rules import Piles, Race
from solver.games.piles.terms import ANY
from solver.text import _, words

NAMED_SETS = 100_000
VARYING = 10_000
MEMORY = 2_500
# Where the last move loses and the amounts vary, every position is searched.
SEARCHED_PILE, SEARCHED_POSITIONS = 250, 50_000


def may_pass(state: Piles) -> bool:
    return isinstance(state, Race) and state.may_pass


def can_repeat(state: Piles) -> bool:
    """Whether a repeat would prove a period, as it does when there is a largest amount."""
    return all(move_set.is_finite for move_set in state.move_sets) and not (
        state.their_move_set and may_pass(state)
    )


def largest_size(state: Piles) -> int:
    move_set = state.move_set
    if can_repeat(state):
        return limits.PILE_TO_EXPLAIN
    if move_set.memory:
        return MEMORY
    if state.varies or may_pass(state):
        return VARYING
    has_a_formula = ANY in move_set.terms or move_set.modulus
    return limits.PILE_TO_EXPLAIN if has_a_formula and state.is_subtraction_game else NAMED_SETS


def is_searchable(state: Piles) -> bool:
    return max(state.piles) <= SEARCHED_PILE and prod(pile + 1 for pile in state.piles) <= SEARCHED_POSITIONS


def check(state: Piles) -> None:
    """Refuse what cannot be answered exactly, before any work."""
    if not state.is_single and (state.move_set.memory or state.their_move_set):
        raise InputError(_("I can play a memory, or different sides, only with one pile."))
    if isinstance(state, Race):
        if state.target > (limit := largest_size(state)):
            raise InputError(
                _("With these moves the target can be at most {limit}.", limit=words.grouped(limit))
            )
        return
    if max(state.piles) > (limit := largest_size(state)):
        raise InputError(
            _(
                "With these moves a pile can be at most {limit}, since I know no proved pattern.",
                limit=words.grouped(limit),
            )
        )
    if not state.is_single and state.misere and state.varies and not is_searchable(state):
        raise InputError(
            _(
                "With these moves and `last:loses` I must search every position. So a pile can be at most "
                "{pile}, and the piles, each plus 1, can multiply to at most {positions}.",
                pile=SEARCHED_PILE,
                positions=SEARCHED_POSITIONS,
            )
        )
