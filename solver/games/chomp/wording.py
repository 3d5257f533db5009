"""Chomp in words."""

from solver.core.wording import Phrase, Verb, Wording
from solver.games.chomp import sizes
from solver.games.chomp.rules import Chomp, is_l, transposed
from solver.text import N_, _, words
from solver.text.summaries import first_few

_MOST_CHOICES = 150

BITE = Verb(
    brief=N_("bite {move}"),
    instruction=N_("bite {move}"),
    played=N_("**{player}** bit {move}."),
    you_try=N_("You bite {move}."),
    they_try=N_("Suppose they bite {move}."),
    exchange=N_("If you bite {move}, they bite {reply}."),
    punishment=N_("If you bite {move}, they bite {reply}."),
    your_mistake=N_("On your move {number} you bit {move}."),
    their_mistake=N_("On their move {number} they bit {move}."),
    would_have_won=N_("Biting {move} would have kept the win."),
)


class ChompWording(Wording[Chomp]):
    """A bar of chocolate."""

    def describe(self) -> str:
        rows = self.state.rows
        if self.state.is_bar:
            return _("the {rows}x{columns} bar", rows=len(rows), columns=rows[0])
        if not sizes.is_searched(self.state):
            if is_l(rows):
                return _(
                    "an L with arms of {rows} down and {columns} across", rows=len(rows), columns=rows[0]
                )
            if rows[0] == 2:
                return _("a bar with columns of {lengths}", lengths=words.listing(transposed(rows)))
        return _("a bar with rows of {lengths}", lengths=words.listing(rows))

    def rules(self) -> str:
        return _("a bite takes a square and all below and right of it, and being left with the poison loses")

    def phrase(self, move: str) -> Phrase:
        return Phrase(BITE, move)

    def choices(self) -> str:
        squares = first_few(list(self.state.legal_moves()), _MOST_CHOICES)
        return _("You can bite {squares}.", squares=words.alternatives(squares))

    def ending(self) -> str:
        return _("Only the poison is left.")
