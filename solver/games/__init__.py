"""The registry of games, and the one way from options to a position."""

from functools import lru_cache

from solver.core import parsing
from solver.core.position import Game, Options, Position
from solver.errors import InputError
from solver.games import chomp, fibonacci, kayles, piles, squares, tictactoe, wythoff
from solver.text import words

GAMES: dict[str, Game] = {
    game.name: game
    for game in (
        piles.TAKEAWAY,
        piles.COINS,
        piles.ROCKS,
        piles.STONES,
        piles.RACE,
        piles.NIM,
        chomp.GAME,
        tictactoe.GAME,
        squares.GAME,
        fibonacci.GAME,
        wythoff.GAME,
        kayles.GAME,
    )
}


def find_game(name: str | None) -> Game:
    """By name or title, however it is spaced. No name means the first game."""
    if name in GAMES:
        return GAMES[name]

    def letters(text: str) -> str:
        return "".join(filter(str.isalnum, parsing.tidy(text)))

    wanted = letters(name or "").removesuffix("sgame")  # Wythoff's game
    for game in GAMES.values():
        if wanted in ("", game.name, letters(game.title)):
            return game
    raise InputError(f"I do not know that game. Choose {words.listing(GAMES, 'or')}.")


def game_of(position: Position) -> Game:
    return GAMES[str(position.options.game)]


@lru_cache(maxsize=1024)
def setup(options: Options) -> Position:
    game = find_game(options.game)
    typed = {
        name: text for name, text in options._asdict().items() if name != "game" and text and text.strip()
    }
    for name in typed:
        if name in game.unused:
            raise InputError(f"{game.title} has no `{name}` option: {game.unused[name]}.")
    return game.build(game.defaults._replace(**{name: parsing.tidy(text) for name, text in typed.items()}))


def is_default(position: Position) -> bool:
    return position == setup(Options(position.options.game))
