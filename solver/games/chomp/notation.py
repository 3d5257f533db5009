"""Chomp, as it is typed and stored."""

import re
from itertools import pairwise

from solver.core import parsing
from solver.core.notation import BadMove, Notation, Options
from solver.errors import InputError
from solver.games.chomp.rules import Chomp
from solver.text import N_, _

MOST_SQUARES = 144
LONGEST_SIDE = 26
_EXAMPLE = N_("Type a bar as `4x6` (rows x columns), or its row lengths as `6 6 4 2`.")


class ChompNotation(Notation[Chomp]):
    """`4x6`, or the row lengths."""

    def parse(self, options: Options) -> Chomp:
        sides = re.split(r"x|by|(?<!\*)\*(?!\*)", str(options.position))
        numbers = [parsing.sizes(side, _EXAMPLE) for side in sides]
        if len(sides) > 2 or (len(sides) == 2 and max(map(len, numbers)) > 1):
            raise parsing.refusal(_("A bar has two sides."), _EXAMPLE)
        if len(sides) == 2:
            (height,), (width,) = numbers
            _check_size(height, width)
            return Chomp((width,) * height)
        rows = numbers[0]
        _check_size(sum(map(bool, rows)), max(rows))
        if any(below > above for above, below in pairwise(rows)):
            cause = _("A row cannot be longer than the one above it.")
            if len(rows) == 2:
                raise parsing.refusal(cause, N_("For a full bar, type `{bar}`."), bar=f"{rows[0]}x{rows[1]}")
            raise parsing.refusal(cause, _EXAMPLE)
        return Chomp(tuple(filter(None, rows)))

    def recognises(self, position: str) -> bool:
        return bool(re.fullmatch(r"\d+ ?(x|by|\*) ?\d+", position))

    def write(self, state: Chomp) -> Options:
        rows = state.rows
        return Options(position=f"{len(rows)}x{rows[0]}" if state.is_bar else " ".join(map(str, rows)))

    def load(self, options: Options) -> Chomp:
        rows, is_bar, width = str(options.position).partition("x")
        return Chomp((int(width),) * int(rows) if is_bar else tuple(map(int, rows.split())))

    def parse_move(self, state: Chomp, text: str) -> str | None:
        move = parsing.letter_and_number(text, "bite|eat|take")
        if move == "a1":
            raise BadMove(_("a1 is the poison, which cannot be bitten."))
        return move


def _check_size(height: int, width: int) -> None:
    if not height or not width:
        raise InputError(_("A bar needs at least its poisoned square."))
    if max(height, width) > LONGEST_SIDE or height * width > MOST_SQUARES:
        raise InputError(
            _(
                "A bar can have at most {side} on a side, and rows times longest row at most {squares}.",
                side=LONGEST_SIDE,
                squares=MOST_SQUARES,
            )
        )
