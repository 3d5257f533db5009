from cogs.views.drawings import art
from cogs.views.drawings.drawing import Drawing
from solver.games.euclid.rules import Euclid


class EuclidDrawing(Drawing[Euclid]):
    """Two lettered piles."""

    def text(self) -> str:
        return art.lettered_piles((self.state.a, self.state.b), "🔶")
