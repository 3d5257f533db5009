"""`/daily`."""

import discord
from discord import app_commands
from discord.app_commands import locale_str

from cogs.core.client import Cog
from cogs.core.context import Context, Mode
from cogs.flows import finding, starting
from cogs.views import actions
from cogs.views.custom_ids import Outdated
from cogs.views.posts import share_screen
from data.calendar import date_of
from solver.competition import deals
from solver.competition.kinds import Kind, Offer


class Daily(Cog):
    """Deals everyone the same puzzle, once a day."""

    @app_commands.command(
        description=locale_str("Play today's puzzle in private. Everyone gets the same one, and one try")
    )
    async def daily(self, interaction: discord.Interaction) -> None:
        await self.deal(Context.of(interaction))

    @actions.DAILY.handler
    async def deal(self, ctx: Context) -> None:
        today = ctx.now.day
        start = await ctx.solve(lambda: deals.daily_deal(date_of(today)), Mode.PRIVATE)
        await starting.deal(ctx, start, Kind.DAILY, actions.DAILY(), day=today)

    @actions.SHARE.handler
    async def share(self, ctx: Context, id: int) -> None:
        stored = await finding.own_match(ctx, id)
        if Offer.SHARE not in stored.policy.offers or stored.match.is_open:
            raise Outdated
        await ctx.show(lambda: share_screen(stored, ctx.name), Mode.PUBLIC)
