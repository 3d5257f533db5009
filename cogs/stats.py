"""`/stats`."""

import discord
from discord import app_commands

from cogs.core.client import Cog
from cogs.core.context import Context, Mode
from cogs.views import names
from cogs.views.screen import Colour, Screen
from data import history
from data.history import Stats
from solver import InputError
from solver.competition import progress
from solver.competition.rungs import RUNGS, TOP
from solver.games import GAMES
from solver.teaching.review import Tally
from solver.text.words import count


class PlayerStats(Cog):
    @app_commands.command(description="See a player's record, streaks and progress")
    @app_commands.describe(user="Whose record. Yours, if left out")
    async def stats(self, interaction: discord.Interaction, user: discord.User | None = None) -> None:
        ctx, person = Context.of(interaction), user or interaction.user
        if person.bot:
            raise InputError("I keep records only for people.")
        stats = await ctx.db.report(history.stats, person.id, ctx.server, ctx.now.day)
        name = f"**{names.shown(person.display_name)}**"
        if not stats.games:
            await ctx.show(
                Screen(f"{name} has not finished a game here yet. `/challenge` starts one."), Mode.PUBLIC
            )
            return
        text = "\n".join(
            [f"{name} · {count(stats.counted, 'counted win')}", "", *_by_game(stats), "", *_overall(stats)]
        )
        await ctx.show(
            Screen(text, "Stats", colour=Colour.BLUE, figure=progress.chart(stats.tallies)), Mode.PUBLIC
        )


def _by_game(stats: Stats) -> list[str]:
    lines = []
    for name, game in GAMES.items():
        if played := stats.games.get(name):
            draws = f"{count(played.draws, 'draw')}, " if played.draws else ""
            streak = f" · streak {played.streak.current} (best {played.streak.best})" if played.wins else ""
            lines.append(
                f"**{game.title}:** {count(played.wins, 'win')}, "
                f"{draws}{count(played.losses, 'loss', 'losses')}{streak}"
            )
    return lines


def _overall(stats: Stats) -> list[str]:
    climb = stats.climb
    run = (
        f"streak {climb.run} (best {climb.best_run})"
        if climb.rung is TOP
        else f"{climb.run} of {progress.WINS_TO_CLIMB} wins"
    )
    lines = [
        f"**Ladder:** rung {climb.number} of {len(RUNGS)}, {run}",
        f"**Daily streak:** {stats.daily.current} (best {stats.daily.best})",
    ]
    if stats.tallies:
        total = Tally.total(stats.tallies)
        lines.append(f"**Decisions played right:** {total.share:.0%} of {total.decisions}")
    if weakest := progress.weakest({name: game.tally for name, game in stats.games.items()}):
        lines.append(
            f"**Weakest game:** {GAMES[weakest].title}, {stats.games[weakest].tally.share:.0%} right"
        )
    return lines
