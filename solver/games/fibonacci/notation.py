"""Fibonacci nim, as it is typed and stored."""

import re

from solver.core import limits, parsing
from solver.core.notation import Notation, Options
from solver.games.fibonacci.rules import Fibonacci
from solver.text import N_, _

_EXAMPLE = N_("Type a pile as `20`, or a game under way as `17 max 4`.")
_MAX = r"max(?:imum)? ?[:=.]?|at most|up to"


class FibonacciNotation(Notation[Fibonacci]):
    """`20`, or `17 max 4` once it is under way."""

    def parse(self, options: Options) -> Fibonacci:
        halves = re.split(_MAX, str(options.position))
        parts = [parsing.sizes(half, _EXAMPLE) for half in halves]
        if len(parts) > 2 or any(len(part) > 1 for part in parts):
            raise parsing.refusal(_("Fibonacci nim has one pile."), _EXAMPLE)
        limits.check_explainable(pile := parts[0][0])
        if len(parts) == 1:
            return Fibonacci.opening(pile)
        if (most := parts[1][0]) < 1:
            raise parsing.refusal(_("`max` must be at least 1."), _EXAMPLE)
        return Fibonacci(pile, min(most, pile))

    def recognises(self, position: str) -> bool:
        return bool(re.fullmatch(rf"\d+,? ?({_MAX}) ?\d+", position))

    def write(self, state: Fibonacci) -> Options:
        is_opening = state == Fibonacci.opening(state.pile)
        return Options(position=str(state.pile) if is_opening else f"{state.pile} max {state.most}")

    def load(self, options: Options) -> Fibonacci:
        pile, has_max, most = str(options.position).partition(" max ")
        return Fibonacci(int(pile), int(most)) if has_max else Fibonacci.opening(int(pile))

    def parse_move(self, state: Fibonacci, text: str) -> str | None:
        return parsing.pile_and_amount(text)

    def check_playable(self, state: Fibonacci) -> None:
        limits.check_playable(state.pile)
