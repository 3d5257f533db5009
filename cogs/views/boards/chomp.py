from itertools import groupby

from cogs.views.boards import art
from cogs.views.boards.drawing import KEYPAD_COLUMNS, KEYPAD_ROWS, Drawing, Groups, Key, Keypad
from solver.core.figures import Figure
from solver.games.chomp import lesson
from solver.games.chomp.rules import Chomp

_LONGEST_TEXT_SIDE = 9


def _fits_text(position: Chomp) -> bool:
    return max(len(position.rows), position.rows[0]) <= _LONGEST_TEXT_SIDE


class ChompDrawing(Drawing[Chomp]):
    def text(self, position: Chomp) -> str:
        if not _fits_text(position):
            return art.heading(position)
        rows = [["🟫"] * length for length in position.rows]
        rows[0][0] = "💀"
        return art.labelled_grid(rows)

    def figure(self, position: Chomp) -> Figure | None:
        return None if _fits_text(position) else lesson.figure(position)

    def layout(self, position: Chomp) -> Keypad | Groups:
        if len(position.rows) > KEYPAD_ROWS or position.rows[0] > KEYPAD_COLUMNS:
            columns = groupby(position.legal_moves(), key=lambda move: move[0])
            return Groups({f"Column {letter}": list(moves) for letter, moves in columns})
        names = [
            [position.square(row, column) for column in range(length)]
            for row, length in enumerate(position.rows)
        ]
        return Keypad([[Key("💀") if name == "a1" else Key(name, name) for name in row] for row in names])
