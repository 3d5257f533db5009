"""Empty and divide in words."""

from solver.core.wording import Phrase, Wording
from solver.games.divide.rules import Divide
from solver.games.split.rules import parts
from solver.games.split.wording import SPLIT, into_parts
from solver.text import _, words


class DivideWording(Wording[Divide]):
    """Two boxes, known by their sizes."""

    def describe(self) -> str:
        return _("boxes of {sizes}", sizes=words.listing((self.state.a, self.state.b)))

    def rules(self) -> str:
        return _("empty one box and split the other between the two, last split wins")

    def phrase(self, move: str) -> Phrase:
        return Phrase(SPLIT, into_parts(move), words.listing(parts(move)))

    def choices(self) -> str:
        return _(
            "You can split {boxes} into two parts of at least 1, like `{example}`.",
            boxes=words.alternatives(self.state.splittable),
            example=next(self.state.legal_moves()),
        )

    def ending(self) -> str:
        return _("Each box holds 1, so neither can be split.")
