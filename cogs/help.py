"""`/help`."""

import discord
from discord import app_commands

from cogs.core.client import Cog
from cogs.core.context import Context, Mode
from cogs.views import actions
from cogs.views.screen import Button, Colour, Screen, Style
from solver.competition import eligibility
from solver.games import GAMES

_GAMES = "\n".join(f"**{game.title}**: {game.about}" for game in GAMES.values())
_TEXT = f"""\
We take turns, and I never make a mistake. But every game has a pattern, and once you know it you can beat me.

**Play**
`/challenge` starts a game. Use its buttons, or `/move`. Add `opponent` for a duel.
`/board` posts your game again, and `/resign` gives it up.

**Learn**
`/review` finds the move that lost your last game.
`/explain` shows how to win any position, and `/hint` nudges you. Either makes an open game practice.

**Compete**
`/ladder` and `/daily` deal you a position. `/leaderboard` and `/stats` keep score.
A win counts if I played perfectly and you had no help. A start that you set must give you \
{eligibility.DECISIONS_NEEDED} real decisions. Each day, {eligibility.WINS_A_DAY_PER_RULES} wins count under \
the same rules, and {eligibility.WINS_A_DAY} in all.

**Games**
{_GAMES}

`/forget-me` erases your data. `/admin` is for server managers."""


class Help(Cog):
    @app_commands.command(description="How to play, and what counts")
    async def help(self, interaction: discord.Interaction) -> None:
        buttons = [
            Button("Start the ladder", actions.LADDER(), Style.BLUE),
            Button("Today's puzzle", actions.DAILY()),
            Button("Privacy", actions.PRIVACY()),
        ]
        await Context.of(interaction).show(Screen(_TEXT, "Nimatron", [buttons], Colour.BLUE), Mode.PRIVATE)
