"""`/daily`."""

from dataclasses import replace

import discord
from discord import app_commands
from discord.app_commands import locale_str

from cogs.core.client import Cog
from cogs.core.commands import command
from cogs.core.context import Context, Refusal
from cogs.core.replies import DISCORD_FAULTS, Mode
from cogs.flows import finding, starting, todays_puzzle
from cogs.views import actions
from cogs.views.custom_ids import Outdated
from cogs.views.daily_posts import share_screen
from cogs.views.screen import Button, Screen, Style
from data import dailies, matches, stored_matches
from data.calendar import day_of_puzzle, puzzle_number
from solver import InputError
from solver.competition.kinds import Kind, Offer
from solver.core.match import Level, Match
from solver.text import _, words
from solver.text.languages import speaking


class Daily(Cog):
    """Deals everyone the same puzzle, once a day."""

    @command(locale_str("Play today's puzzle in private. Everyone gets the same one, and one try"))
    @app_commands.describe(day=locale_str("The number of a past puzzle, to play it as practice"))
    async def daily(
        self, interaction: discord.Interaction, day: app_commands.Range[int, 1, 999_999] | None = None
    ) -> None:
        ctx = Context.of(interaction)
        await (self.deal_number(ctx, day) if day else self.deal(ctx))

    @actions.DAILY.handler
    async def deal(self, ctx: Context) -> None:
        today = ctx.today
        await starting.deal(
            ctx, await todays_puzzle.puzzle_of(ctx, today), Kind.DAILY, actions.DAILY(), day=today
        )

    @actions.DAILY_NUMBER.handler
    async def deal_number(self, ctx: Context, number: int) -> None:
        if (day := day_of_puzzle(number)) == ctx.today:
            await self.deal(ctx)
            return
        if (begun := await ctx.db.read(stored_matches.daily_of, ctx.user, day)) and begun.match.is_open:
            await ctx.perform(actions.RESUME(begun.id))
            return
        if day > ctx.today:
            raise _not_that_one(ctx, _("Puzzle {number} is not out here yet.", number=number))
        if day in ctx.now.live_days:
            raise _not_that_one(
                ctx,
                _("Puzzle {number} can be replayed once its day is over in every time zone.", number=number),
            )
        if (start := await ctx.db.read(dailies.puzzle, day)) is None:
            raise _not_that_one(
                ctx, _("Nobody asked for puzzle {number}, so it was never dealt.", number=number)
            )
        draft = starting.draft(ctx, Match.begin(start, Level.PERFECT), Kind.PRACTICE, private=True)
        await starting.begin(
            ctx, replace(draft, rung=await ctx.db.read(dailies.idea, day)), actions.DAILY_NUMBER(number)
        )

    @actions.SHARE.handler
    async def share(self, ctx: Context, id: int) -> None:
        stored = await finding.own_match(ctx, id)
        if Offer.SHARE not in stored.policy.offers or stored.match.is_open:
            raise Outdated
        with speaking(ctx.public_language):
            screen = await ctx.work_out(lambda: share_screen(stored, ctx.name), Mode.PUBLIC)
        if not await ctx.db.write(matches.set_shared, id, True):
            raise InputError(_("You have shared that result already."))
        try:
            await ctx.show(lambda: screen, Mode.PUBLIC)
        except DISCORD_FAULTS:
            await ctx.db.write(matches.set_shared, id, False)
            raise


def _not_that_one(ctx: Context, reason: str) -> Refusal:
    text = words.sentences(reason, _("Today's is number {number}.", number=puzzle_number(ctx.today)))
    return Refusal(Screen(text, rows=[[Button(_("Play today's"), actions.DAILY(), Style.GREEN)]]))
