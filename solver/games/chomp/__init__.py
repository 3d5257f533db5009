from solver.core.position import Game, Options
from solver.games.chomp.rules import read_chomp

GAME = Game(
    "Chomp",
    "eat the chocolate, but not the poison",
    Options("chomp", "4x6"),
    read_chomp,
    {"moves": "any square can be bitten", "last": "whoever is left with the poison always loses"},
)
