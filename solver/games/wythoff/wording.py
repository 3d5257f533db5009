"""Wythoff's game in words."""

from solver.core.wording import TAKE, Phrase, Wording
from solver.games.wythoff.rules import Wythoff
from solver.text import _, words


def _taken(amount: int, place: str) -> str:
    if place == "ab":
        return _("{amount} from both", amount=amount)
    return _("{amount} from {pile}", amount=amount, pile=place.upper())


class WythoffWording(Wording[Wythoff]):
    """Two piles, A and B."""

    def describe(self) -> str:
        return _("piles of {sizes}", sizes=self.landmark())

    def rules(self) -> str:
        return _("take any number from one pile or the same from both, last counter wins")

    def phrase(self, move: str) -> Phrase:
        place, amount = self.state.parts(move)
        return Phrase(TAKE, _taken(amount, place), WythoffWording(self.state.after(move)).landmark())

    def choices(self) -> str:
        each = [
            _("up to {move} (`{example}`)", move=_taken(amounts[-1], place), example=place + str(amounts[-1]))
            for place, amounts in self.state.amounts().items()
        ]
        return _("You can take {amounts}.", amounts=words.alternatives(each))

    def ending(self) -> str:
        return _("The last counter is gone.")

    def landmark(self) -> str:
        return words.listing((self.state.a, self.state.b))
