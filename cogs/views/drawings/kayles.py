from cogs.views.drawings.drawing import MOST_BUTTONS, Drawing, Groups
from solver.games.kayles.rules import Kayles
from solver.text import _
from solver.text.words import capital


class KaylesDrawing(Drawing[Kayles]):
    """Each unbroken row on a line of its own, by the numbers that a move names."""

    def text(self) -> str:
        lines = ["🎳 " + " ".join(f"`{pin}`" for pin in row) for row in self.state.standing()]
        return "\n".join([self.heading(), *lines])

    def layout(self) -> Groups | None:
        moves = list(self.state.legal_moves())
        pairs = [move for move in moves if "-" in move]
        if len(moves) <= MOST_BUTTONS or not pairs:
            return None
        return Groups({_("One pin"): [move for move in moves if "-" not in move], _("Two pins"): pairs})

    def label(self, move: str) -> str:
        return capital(self.wording.phrase(move).what)
