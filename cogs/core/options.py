"""The options that describe a game, as `/challenge` and `/explain` declare them."""

from typing import Any, TypeVar

from discord import app_commands
from discord.app_commands import Choice

from solver.core.match import PLAYER, RIVAL
from solver.games import GAMES

T = TypeVar("T")


def game_options(command: T) -> T:
    describe: Any = app_commands.describe(
        game="Which game. It sets the defaults for the other options",
        position="Such as 21, or piles 3 4 5, a race 11/20, a bar 4x6, pins ooo.oo, or 17 max 4",
        moves="How many may be taken, such as 1-3, or 1,3,4, or any",
        last="What happens to whoever makes the last move",
    )
    choices: Any = app_commands.choices(
        game=[Choice(name=f"{game.title}: {game.about}", value=game.name) for game in GAMES.values()],
        last=[Choice(name=name, value=name) for name in ("wins", "loses")],
    )
    decorated: T = describe(choices(command))
    return decorated


def read_first(first: str) -> int | None:
    """The seat that the `first` option names."""
    return {"me": PLAYER, "bot": RIVAL}.get(first)
