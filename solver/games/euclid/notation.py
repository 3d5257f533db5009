"""Euclid's game, as it is typed and stored."""

import re

from solver.core import limits, parsing
from solver.core.notation import BadMove, Notation, Options
from solver.games.euclid.rules import Euclid
from solver.text import N_, _

_EXAMPLE = N_("Type two piles, like `25 7`.")
_AMOUNT = re.compile(
    r"(?:(?P<times>\d+) ?(?:x|\*|times|lots?) ?)?(?P<amount>\d+)(?: from (?P<pile>\d+|[ab]|larger|smaller))?"
)


class EuclidNotation(Notation[Euclid]):
    """`25 7`."""

    def parse(self, options: Options) -> Euclid:
        piles = parsing.sizes(str(options.position), _EXAMPLE)
        if len(piles) != 2:
            raise parsing.refusal(_("Euclid's game has exactly two piles."), _EXAMPLE)
        limits.check_explainable(max(piles))
        return Euclid(*piles)

    def write(self, state: Euclid) -> Options:
        return Options(position=f"{state.a} {state.b}")

    def load(self, options: Options) -> Euclid:
        return Euclid(*map(int, str(options.position).split()))

    def parse_move(self, state: Euclid, text: str) -> str | None:
        text = parsing.bare_move(re.sub(r"\b(the|pile|of)\b", " ", text), "take away|take|remove|subtract")
        if not (match := _AMOUNT.fullmatch(re.sub(r"^([ab]) ?(\d+)$", r"\2 from \1", text))):
            return None
        if pile := match["pile"]:
            named = {"a": state.a, "b": state.b, "larger": state.larger, "smaller": state.smaller}
            if (named[pile] if pile in named else int(pile)) != state.larger:
                raise BadMove(_("A move takes from the larger pile, which has {pile}.", pile=state.larger))
        return str(int(match["times"] or 1) * int(match["amount"]))

    def check_playable(self, state: Euclid) -> None:
        limits.check_playable(state.larger)
