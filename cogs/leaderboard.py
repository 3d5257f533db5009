"""`/leaderboard`."""

import discord
from discord import app_commands
from discord.app_commands import locale_str

from cogs.core.client import Cog
from cogs.core.commands import command
from cogs.core.context import Context
from cogs.core.replies import Mode
from cogs.core.translator import choice
from cogs.views import actions
from cogs.views.leaderboards import leaderboard_screen
from data import leaderboards
from data.calendar import Period
from data.stored_matches import NO_SERVER
from solver import InputError
from solver.competition.kinds import Leaderboard
from solver.text import N_, _, pgettext


class Leaderboards(Cog):
    """Shows a server's standings, a page at a time."""

    @command(locale_str("See who leads this server"))
    @app_commands.describe(
        board=locale_str("Which standings. Wins, if left out"),
        period=locale_str("Since when, in this server's time zone. All, if left out"),
    )
    @app_commands.choices(
        board=[
            choice(lambda: pgettext("games won", "wins"), Leaderboard.WINS.value),
            choice(N_("ladder"), Leaderboard.LADDER.value),
            choice(N_("daily"), Leaderboard.DAILY.value),
            choice(N_("duels"), Leaderboard.DUELS.value),
        ],
        period=[
            choice(N_("all"), Period.ALL.value),
            choice(N_("month"), Period.MONTH.value),
            choice(N_("week"), Period.WEEK.value),
        ],
    )
    async def leaderboard(
        self, interaction: discord.Interaction, board: str = "wins", period: str = "all"
    ) -> None:
        await _show(Context.of(interaction), Leaderboard(board), Period(period), 1, Mode.PUBLIC)

    @actions.PAGE.handler
    async def turn_page(
        self, ctx: Context, owner: int, board: Leaderboard, period: Period, number: int
    ) -> None:
        await _show(ctx, board, period, number, Mode.EDIT if owner == ctx.user else Mode.PRIVATE)


async def _show(ctx: Context, board: Leaderboard, period: Period, number: int, mode: Mode) -> None:
    if ctx.server == NO_SERVER:
        raise InputError(_("Leaderboards belong to servers, so ask in one. `/stats` shows your games here."))
    page = await ctx.db.report(leaderboards.page, ctx.server, board, period, number, ctx.user, ctx.today)
    await ctx.show(lambda: leaderboard_screen(page, board, period, ctx.user, ctx.name), mode)
