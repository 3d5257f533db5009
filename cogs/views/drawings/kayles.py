from cogs.views.drawings.drawing import MOST_BUTTONS, Drawing, Groups
from solver.games.kayles.rules import Kayles
from solver.text import _
from solver.text.words import capital

_LONGEST_LINE = 26  # characters, which is pins 1 to 12


class KaylesDrawing(Drawing[Kayles]):
    """Each unbroken row on a line of its own, by the numbers that a move names."""

    def text(self) -> str:
        lines = [f"🎳 {_on_one_line(row)}" for row in self.state.standing()]
        return "\n".join([self.heading(), *lines])

    def layout(self) -> Groups | None:
        moves = list(self.state.legal_moves())
        pairs = [move for move in moves if "-" in move]
        if len(moves) <= MOST_BUTTONS or not pairs:
            return None
        return Groups({_("One pin"): [move for move in moves if "-" not in move], _("Two pins"): pairs})

    def label(self, move: str) -> str:
        return capital(self.wording.phrase(move).what)


def _on_one_line(row: range) -> str:
    """A row that wrapped would look like two, so a long one leaves out its middle."""
    line = " ".join(map(str, row))
    return line if len(line) <= _LONGEST_LINE else " ".join(map(str, [*row[:3], "…", *row[-3:]]))
