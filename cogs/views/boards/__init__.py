"""The registry of drawings: one for each game."""

from typing import Any

from cogs.views.boards import chomp, fibonacci, kayles, piles, tictactoe, wythoff
from cogs.views.boards.drawing import Drawing
from solver.core.position import Position
from solver.games import game_of

DRAWINGS: dict[str, Drawing[Any]] = {
    "takeaway": piles.PilesDrawing("🔵"),
    "coins": piles.PilesDrawing("⚪", bottom_piece="🟡"),
    "rocks": piles.PilesDrawing("🪨"),
    "stones": piles.PilesDrawing("🟤"),
    "race": piles.RaceDrawing(),
    "nim": piles.PilesDrawing("🔵"),
    "chomp": chomp.ChompDrawing(),
    "tictactoe": tictactoe.TicTacToeDrawing(),
    "squares": piles.PilesDrawing("🟪"),
    "fibonacci": fibonacci.FibonacciDrawing(),
    "wythoff": wythoff.WythoffDrawing(),
    "kayles": kayles.KaylesDrawing(),
}


def drawing_of(position: Position) -> Drawing[Any]:
    return DRAWINGS[game_of(position).name]
