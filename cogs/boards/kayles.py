from cogs.boards import art
from cogs.boards.drawing import MOST_BUTTONS, Drawing, Groups
from solver.games.kayles import Kayles

_PINS_IN_A_LINE = 9


class KaylesDrawing(Drawing[Kayles]):
    def text(self, position: Kayles) -> str:
        """Numbers in a code block, since a move names its pins and emoji cannot be numbered past ten."""
        places = [f"{n:>2}" if pin == "o" else " ." for n, pin in enumerate(position.pins, 1)]
        lines = []
        for start in range(0, len(places), _PINS_IN_A_LINE):
            pins = [" I" if pin == "o" else "  " for pin in position.pins[start : start + _PINS_IN_A_LINE]]
            goes_on = " >" if start + _PINS_IN_A_LINE < len(places) else ""
            lines += [" ".join(pins) + goes_on, " ".join(places[start : start + _PINS_IN_A_LINE])]
        return "\n".join([art.heading(position), "```", *lines, "```"])

    def layout(self, position: Kayles) -> Groups | None:
        moves = list(position.legal_moves())
        pairs = [move for move in moves if "-" in move]
        if len(moves) <= MOST_BUTTONS or not pairs:
            return None
        return Groups({"One pin": [move for move in moves if "-" not in move], "Two pins": pairs})

    def label(self, position: Kayles, move: str) -> str:
        return f"Pins {move}" if "-" in move else f"Pin {move}"
