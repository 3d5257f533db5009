"""`/daily`."""

import discord
from discord.app_commands import locale_str

from cogs.core.client import Cog
from cogs.core.commands import command
from cogs.core.context import DISCORD_FAULTS, Context, Mode
from cogs.flows import finding, starting, todays_puzzle
from cogs.views import actions
from cogs.views.custom_ids import Outdated
from cogs.views.posts import share_screen
from data import matches
from solver import InputError
from solver.competition.kinds import Kind, Offer
from solver.text import _


class Daily(Cog):
    """Deals everyone the same puzzle, once a day."""

    @command(locale_str("Play today's puzzle in private. Everyone gets the same one, and one try"))
    async def daily(self, interaction: discord.Interaction) -> None:
        await self.deal(Context.of(interaction))

    @actions.DAILY.handler
    async def deal(self, ctx: Context) -> None:
        today = ctx.now.day
        await starting.deal(
            ctx, await todays_puzzle.puzzle_of(ctx, today), Kind.DAILY, actions.DAILY(), day=today
        )

    @actions.SHARE.handler
    async def share(self, ctx: Context, id: int) -> None:
        stored = await finding.own_match(ctx, id)
        if Offer.SHARE not in stored.policy.offers or stored.match.is_open:
            raise Outdated
        if not await ctx.db.write(matches.set_shared, id, True):
            raise InputError(_("You have shared that result already."))
        try:
            await ctx.show(lambda: share_screen(stored, ctx.name), Mode.PUBLIC)
        except DISCORD_FAULTS:
            await ctx.db.write(matches.set_shared, id, False)
            raise
