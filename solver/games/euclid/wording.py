"""Euclid's game in words."""

from solver.core.wording import TAKE, Phrase, Wording
from solver.games.euclid.rules import Euclid
from solver.text import _, words

_LISTED_AMOUNTS = 4


class EuclidWording(Wording[Euclid]):
    """Two piles, of which only the larger can shrink."""

    def describe(self) -> str:
        return _("piles of {sizes}", sizes=self.landmark())

    def rules(self) -> str:
        return _("take a multiple of the smaller pile from the larger, emptying a pile wins")

    def phrase(self, move: str) -> Phrase:
        return Phrase(TAKE, words.number(int(move)), EuclidWording(self.state.after(move)).landmark())

    def choices(self) -> str:
        amounts = self.state.amounts()
        if len(amounts) <= _LISTED_AMOUNTS:
            return _("You can take {amounts}.", amounts=words.alternatives(amounts))
        return _("You can take any multiple of {smaller} up to {most}.", smaller=amounts[0], most=amounts[-1])

    def ending(self) -> str:
        return _("A pile is empty.")

    def landmark(self) -> str:
        return words.listing((self.state.a, self.state.b))
