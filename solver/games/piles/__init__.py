"""One set of rules under different words: takeaway, coins, rocks, stones, nim and race."""

from solver.core.position import Game, Options
from solver.games.piles.move_sets import read_misere, read_takes
from solver.games.piles.race import read_race
from solver.games.piles.rules import Piles, read_piles


def _game(title: str, about: str, noun: str, defaults: Options) -> Game:
    def build(options: Options) -> Piles:
        piles, takes = read_piles(str(options.position)), read_takes(str(options.moves))
        return Piles(str(defaults.game), noun, piles, takes, read_misere(str(options.last)))

    return Game(title, about, defaults, build)


TAKEAWAY = _game("Takeaway", "21 counters, take 1 to 3", "counter", Options("takeaway", "21", "1-3", "wins"))
COINS = _game("Coins", "take the gold coin under 99 others", "coin", Options("coins", "100", "1,4,5", "wins"))
ROCKS = _game("Rocks", "100 rocks, take 1 to 5", "rock", Options("rocks", "100", "1-5", "wins"))
STONES = _game(
    "Stones", "12 stones, and the last one loses", "stone", Options("stones", "12", "1-3", "loses")
)
NIM = _game("Nim", "take any number from one pile", "counter", Options("nim", "3 4 5", "any", "wins"))
RACE = Game("Race", "add 1 or 2, and be the one to say 20", Options("race", "20", "1-2", "wins"), read_race)
