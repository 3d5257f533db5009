"""Which shapes are searched, which are answered by a rule, and which are refused."""

from solver.errors import InputError
from solver.games.chomp.rules import Chomp, is_l
from solver.text import _

MOST_SQUARES = 196
LONGEST_SIDE = 26
LONGEST_RULED_SIDE = 100  # so that two uneven columns, written row by row, fit in an option


def is_searched(state: Chomp) -> bool:
    height, width = len(state.rows), state.rows[0]
    return max(height, width) <= LONGEST_SIDE and height * width <= MOST_SQUARES


def is_l_or_two_lines(state: Chomp) -> bool:
    return is_l(state.rows) or min(len(state.rows), state.rows[0]) == 2


def is_square(state: Chomp) -> bool:
    return state.is_bar and len(state.rows) == state.rows[0]


def check_answered(state: Chomp) -> None:
    if not (is_searched(state) or is_l_or_two_lines(state) or is_square(state)):
        raise too_large()


def too_large() -> InputError:
    return InputError(
        _(
            "A bar can have at most {side} on a side, and rows times longest row at most {squares}. Past "
            "that I explain only the shapes that have a rule, up to {ruled} on a side: one or two rows or "
            "columns like `2x30`, a square like `15x15`, and an L like `L 40x30`.",
            side=LONGEST_SIDE,
            squares=MOST_SQUARES,
            ruled=LONGEST_RULED_SIDE,
        )
    )
