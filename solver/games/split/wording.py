"""Grundy's game in words."""

from solver.core.wording import Phrase, Verb, Wording
from solver.games.split.rules import Split, parts
from solver.text import N_, _, ngettext, words

MOST_LISTED_PILES = 8

SPLIT = Verb(
    brief=N_("split {move}"),
    instruction=N_("split {move}, leaving {result}"),
    played=N_("**{player}** split {move}, leaving {result}."),
    you_try=N_("You split {move}, leaving {result}."),
    they_try=N_("Suppose they split {move}, leaving {result}."),
    exchange=N_("If you split {move}, they split {reply}."),
    punishment=N_("If you split {move}, they split {reply}, leaving {result}."),
    your_mistake=N_("On your move {number} you split {move}."),
    their_mistake=N_("On their move {number} they split {move}."),
    would_have_won=N_("Splitting {move} would have left {result}."),
)


def into_parts(move: str) -> str:
    """`10 into 7+3`"""
    larger, smaller = parts(move)
    # Translators: what is split, as in "split 10 into 7+3".
    return _("{whole} into {larger}+{smaller}", whole=larger + smaller, larger=larger, smaller=smaller)


class SplitWording(Wording[Split]):
    """Piles, known by their sizes."""

    def describe(self) -> str:
        if len(self.state.piles) == 1:
            return ngettext("{count} counter", "{count} counters", self.state.piles[0])
        return _("piles of {sizes}", sizes=self._sizes())

    def rules(self) -> str:
        return _("split any pile into two unequal piles, last split wins")

    def phrase(self, move: str) -> Phrase:
        return Phrase(SPLIT, into_parts(move), SplitWording(self.state.after(move))._sizes())

    def choices(self) -> str:
        return _(
            "You can split {piles} into two unequal parts, like `{example}`.",
            piles=words.alternatives(self.state.splittable),
            example=next(self.state.legal_moves()),
        )

    def ending(self) -> str:
        return _("No pile has more than 2, so none can be split into unequal parts.")

    def _sizes(self) -> str:
        piles = self.state.piles
        if len(piles) <= MOST_LISTED_PILES + 1:
            return words.listing(piles)
        rest = ngettext("{count} other pile", "{count} other piles", len(piles) - MOST_LISTED_PILES)
        return words.listing([*piles[:MOST_LISTED_PILES], rest])
