from solver.games.chomp.position import read_chomp
from solver.position import Game, Options

GAME = Game(
    "Chomp",
    "eat the chocolate, but not the poison",
    Options("chomp", "4x6"),
    read_chomp,
    {"moves": "any square can be bitten", "last": "whoever is left with the poison always loses"},
)
