"""The sizes past which a request is refused. Limits of a single game live in its module."""

from solver.errors import InputError
from solver.text.words import number

OPTION_TEXT = 200
PILES = 8
PILE_TO_PLAY = 1_000
PILE_TO_EXPLAIN = 10**18
MOVE_SIZE = 1_000
DIFFERENT_MOVES = 50
REPEAT_SEARCH = 5_000_000


def check_explainable(size: int, what: str = "A pile") -> None:
    if size > PILE_TO_EXPLAIN:
        raise InputError(f"{what} can be at most 10^18.")


def check_playable(size: int, what: str = "a pile") -> None:
    if size > PILE_TO_PLAY:
        raise InputError(
            f"To play, {what} can be at most {PILE_TO_PLAY:,}, not {number(size)}. "
            "I can still explain this position."
        )
