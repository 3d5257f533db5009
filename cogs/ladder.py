"""`/ladder`."""

import discord
from discord.app_commands import locale_str

from cogs.core.client import Cog
from cogs.core.commands import command
from cogs.core.context import Context, Mode
from cogs.flows import starting, todays_puzzle
from cogs.views import actions
from data import history
from solver.competition import deals
from solver.competition.kinds import Kind


class Ladder(Cog):
    """Deals positions from the player's rung."""

    @command(locale_str("Climb the ladder: three wins in a row on dealt positions earn a rung"))
    async def ladder(self, interaction: discord.Interaction) -> None:
        await self.deal(Context.of(interaction))

    @actions.LADDER.handler
    async def deal(self, ctx: Context) -> None:
        rung = (await ctx.db.read(history.climb_of, ctx.user, ctx.server)).rung
        while True:
            start = await ctx.work_out(lambda: deals.deal(rung, ctx.services.rng), Mode.PUBLIC)
            if not await todays_puzzle.is_todays(ctx, start):
                break
        await starting.deal(ctx, start, Kind.LADDER, actions.LADDER(), rung=rung.key)
