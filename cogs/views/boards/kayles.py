from cogs.views.boards import art
from cogs.views.boards.drawing import MOST_BUTTONS, Drawing, Groups
from solver.games.kayles import Kayles


class KaylesDrawing(Drawing[Kayles]):
    def text(self, position: Kayles) -> str:
        """Each unbroken row on a line of its own, by the numbers that a move names."""
        lines = ["🎳 " + " ".join(f"`{pin}`" for pin in row) for row in position.standing()]
        return "\n".join([art.heading(position), *lines])

    def layout(self, position: Kayles) -> Groups | None:
        moves = list(position.legal_moves())
        pairs = [move for move in moves if "-" in move]
        if len(moves) <= MOST_BUTTONS or not pairs:
            return None
        return Groups({"One pin": [move for move in moves if "-" not in move], "Two pins": pairs})

    def label(self, position: Kayles, move: str) -> str:
        return f"Pins {move}" if "-" in move else f"Pin {move}"
