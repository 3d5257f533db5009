from cogs.views.boards import art
from cogs.views.boards.drawing import Drawing, Key, Keypad
from solver.games.tictactoe import SQUARES, TicTacToe
from solver.text import words

_SIGNS = {"x": "❌", "o": "⭕", ".": "⬜"}
_ROWS = words.chunks(SQUARES, 3)


class TicTacToeDrawing(Drawing[TicTacToe]):
    def text(self, position: TicTacToe) -> str:
        grid = art.labelled_grid([[_SIGNS[position.sign_at(square)] for square in row] for row in _ROWS])
        return grid if position.is_over else f"{grid}\nNext: {_SIGNS[position.signs[0]]}"

    def layout(self, position: TicTacToe) -> Keypad:
        def key(square: str) -> Key:
            sign = position.sign_at(square)
            return Key(square, square) if sign == "." else Key(sign.upper())

        return Keypad([[key(square) for square in row] for row in _ROWS])
