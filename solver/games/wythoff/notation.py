"""Wythoff's game, as it is typed and stored."""

import re

from solver.core import limits, parsing
from solver.core.notation import BadMove, Notation, Options
from solver.games.wythoff.rules import Wythoff
from solver.text import N_, _

_EXAMPLE = N_("Type two piles, like `7 12`.")


class WythoffNotation(Notation[Wythoff]):
    """`7 12`."""

    def parse(self, options: Options) -> Wythoff:
        piles = parsing.sizes(str(options.position), _EXAMPLE)
        if len(piles) != 2:
            raise parsing.refusal(_("Wythoff's game has exactly two piles."), _EXAMPLE)
        limits.check_explainable(max(piles))
        return Wythoff(*piles)

    def write(self, state: Wythoff) -> Options:
        return Options(position=f"{state.a} {state.b}")

    def load(self, options: Options) -> Wythoff:
        return Wythoff(*map(int, str(options.position).split()))

    def parse_move(self, state: Wythoff, text: str) -> str | None:
        if same := re.fullmatch(r"a ?(\d+)[ ,]*b ?\1", text):
            return f"ab{int(same[1])}"
        # "Both" is read as a third pile, so that the usual spellings of a pile and an amount serve.
        both, found = re.subn(r"both|each|(?<![a-z])(a ?(and|&|\+|,)? ?b|ba)(?![a-z])", "z", text)
        move = parsing.pile_and_amount(both)
        if move and move.isdecimal():
            raise BadMove(_("Name the pile too."))
        return move.replace("z", "ab") if move and found else move

    def check_playable(self, state: Wythoff) -> None:
        limits.check_playable(max(state.a, state.b))
