from cogs.views.drawings import art
from cogs.views.drawings.drawing import Drawing
from solver.games.fibonacci.rules import Fibonacci


class FibonacciDrawing(Drawing[Fibonacci]):
    """A heap of counters."""

    def text(self) -> str:
        return "\n".join([self.heading(), *art.heap(self.state.pile, "🟠")])
