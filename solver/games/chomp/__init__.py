"""Chomp."""

from solver.core.game import Game
from solver.core.notation import Options
from solver.games.chomp.lesson import ChompTeacher
from solver.games.chomp.notation import ChompNotation
from solver.games.chomp.shortcuts import SOLVER
from solver.games.chomp.wording import ChompWording
from solver.text import N_

GAME = Game(
    title=N_("Chomp"),
    about=N_("eat the chocolate, but not the poison"),
    defaults=Options("chomp", "4x6"),
    notation=ChompNotation(),
    solution=SOLVER,
    wording=ChompWording,
    teacher=ChompTeacher(),
    refusals={
        "moves": N_("Chomp has no `moves` option: any square can be bitten."),
        "last": N_("Chomp has no `last` option: whoever is left with the poison always loses."),
    },
)
