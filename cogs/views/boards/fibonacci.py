from cogs.views.boards import art
from cogs.views.boards.drawing import Drawing
from solver.games.fibonacci import Fibonacci


class FibonacciDrawing(Drawing[Fibonacci]):
    def text(self, position: Fibonacci) -> str:
        return art.heap(position, position.pile, "🟠")
