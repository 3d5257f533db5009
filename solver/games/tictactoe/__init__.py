"""Noughts and crosses."""

from solver.core.game import Game
from solver.core.notation import Options
from solver.engines.search import Solver
from solver.games.tictactoe.lesson import TicTacToeTeacher
from solver.games.tictactoe.notation import TicTacToeNotation
from solver.games.tictactoe.solution import AllPositions
from solver.games.tictactoe.wording import TicTacToeWording
from solver.text import N_

GAME = Game(
    title=N_("Noughts and crosses"),
    about=N_("three in a line"),
    defaults=Options("tictactoe", "empty"),
    notation=TicTacToeNotation(),
    solution=Solver(AllPositions()),
    wording=TicTacToeWording,
    teacher=TicTacToeTeacher(),
    refusals={
        "moves": N_("Noughts and crosses has no `moves` option: any free square can be played."),
        "last": N_("Noughts and crosses has no `last` option: three in a line always wins."),
    },
)
