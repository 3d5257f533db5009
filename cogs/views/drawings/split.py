from itertools import groupby

from cogs.views.drawings.drawing import MOST_BUTTONS, Drawing, Groups
from solver.core.sequences import chunks
from solver.games.split.rules import Split, parts
from solver.text import _, words

_PIECES_BESIDE_A_LABEL, _DOTS_BESIDE_A_LABEL = 8, 20


class SplitDrawing(Drawing[Split]):
    """A line for each pile that can be split, and one for all the rest."""

    def text(self) -> str:
        piles = self.state.piles
        lines = [_line(pile, piles[0]) for pile in piles if pile > 2]
        if small := [pile for pile in piles if pile <= 2]:
            note = _("Too small to split: {piles}", piles=words.listing(small))
            lines.append(f"*{note}*")
        return "\n".join(lines)

    def layout(self) -> Groups | None:
        if self.state.move_count() <= MOST_BUTTONS or len(self.state.splittable) == 1:
            return None
        by_pile = groupby(self.state.legal_moves(), key=lambda move: sum(parts(move)))
        return Groups({_("Split {size}", size=pile): list(moves) for pile, moves in by_pile})

    def label(self, move: str) -> str:
        return move if len(self.state.splittable) == 1 else f"{sum(parts(move))} → {move}"


def _line(pile: int, largest: int) -> str:
    """People count marks, so there is one for each counter or else only a number."""
    label = f"`{pile:>{len(str(largest))}}`"
    if largest <= _PIECES_BESIDE_A_LABEL:
        return f"{label} {'🟢' * pile}"
    if largest <= _DOTS_BESIDE_A_LABEL:
        return " ".join([label, *map("".join, chunks("•" * pile, 5))])
    return f"🟢 × **{pile}**"
