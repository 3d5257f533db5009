from cogs.boards import art
from cogs.boards.drawing import Drawing
from solver.games.fibonacci import Fibonacci


class FibonacciDrawing(Drawing[Fibonacci]):
    def text(self, position: Fibonacci) -> str:
        return f"{art.heading(position)}\n{art.heap(position.pile, '🟠')}".strip()
