"""The options that describe a game, as `/challenge` and `/explain` declare them."""

from functools import partial
from typing import Any, TypeVar

from discord import app_commands
from discord.app_commands import locale_str

from cogs.core.translator import choice
from solver.core.game import Game
from solver.core.match import PLAYER, RIVAL
from solver.games import GAMES
from solver.text import N_

T = TypeVar("T")


def _game_label(game: Game[Any]) -> str:
    return f"{game.title()}: {game.about()}"


def game_options(command: T) -> T:
    """Describe a command's `game`, `position`, `moves` and `last`."""
    describe: Any = app_commands.describe(
        game=locale_str("Which game. It sets the defaults for the other options"),
        position=locale_str("Such as 21, or piles 3 4 5, a race 11/20, a bar 4x6, pins ooo.oo, or 17 max 4"),
        moves=locale_str("How many may be taken, such as 1-3, or 1,3,4, or any"),
        last=locale_str("What happens to whoever makes the last move"),
    )
    choices: Any = app_commands.choices(
        game=[choice(partial(_game_label, game), game.name) for game in GAMES.values()],
        last=[choice(N_("wins"), "wins"), choice(N_("loses"), "loses")],
    )
    decorated: T = describe(choices(command))
    return decorated


def read_first(first: str) -> int | None:
    """The seat that the `first` option names."""
    return {"me": PLAYER, "bot": RIVAL}.get(first)
