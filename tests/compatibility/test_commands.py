"""The slash commands of release 1.0.0. Later releases may add commands, choices and optional options."""

from typing import NamedTuple

from discord import AppCommandOptionType


class Option(NamedTuple):
    name: str
    type: str = "string"
    required: bool = False
    choices: str = ""
    autocomplete: bool = False


GAME_OPTIONS = [
    Option(
        "game",
        choices="takeaway coins rocks stones race nim chomp tictactoe squares fibonacci wythoff kayles",
    ),
    Option("position"),
    Option("moves"),
    Option("last", choices="wins loses"),
]
RELEASED = {
    "challenge": [
        *GAME_OPTIONS,
        Option("first", choices="me bot"),
        Option("level", choices="perfect medium easy"),
        Option("opponent", "user"),
    ],
    "move": [Option("move", required=True, autocomplete=True)],
    "board": [],
    "resign": [],
    "ladder": [],
    "daily": [],
    "explain": GAME_OPTIONS,
    "hint": [],
    "review": [],
    "leaderboard": [
        Option("board", choices="wins ladder daily duels"),
        Option("period", choices="all month week"),
    ],
    "stats": [Option("user", "user")],
    "admin new-season": [],
    "admin remove": [Option("member", "user", required=True)],
    "admin restore": [Option("member", "user", required=True)],
    "admin end-game": [Option("member", "user", required=True)],
    "forget-me": [],
    "help": [],
}


async def synced_options(club):
    found = {}
    for command in await club.bot.tree.fetch_commands():
        inner = [option for option in command.options if option.type is AppCommandOptionType.subcommand]
        found |= {f"{command.name} {each.name}": each.options for each in inner}
        if not inner:
            found[command.name] = command.options
    return found


async def test_every_command_keeps_its_options_in_order(club):
    synced = await synced_options(club)
    assert set(RELEASED) <= set(synced)
    for command, released in RELEASED.items():
        names = [option.name for option in released]
        kept = [option for option in synced[command] if option.name in names]
        assert [option.name for option in kept] == names, command
        assert not any(option.required for option in synced[command] if option.name not in names), command
        for now, then in zip(kept, released, strict=True):
            assert (now.type.name, now.required) == (then.type, then.required), (command, then.name)
            assert now.autocomplete or not then.autocomplete, (command, then.name)
            values = {choice.value for choice in now.choices}
            # A list of choices would refuse what could once be typed freely.
            assert set(then.choices.split()) <= values if then.choices else not values, (command, then.name)
