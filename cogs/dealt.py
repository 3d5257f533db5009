"""The ladder and the daily puzzle: positions that the bot deals."""

from dataclasses import replace

import discord
from discord import app_commands

from cogs.core.client import Cog
from cogs.core.context import Context, Mode
from cogs.core.routing import Outdated
from cogs.flows import playing
from cogs.views import actions, names
from cogs.views.boards.board import title
from cogs.views.screen import Colour, Screen
from data import history, matches
from data.calendar import date_of
from data.matches import SeatTaken
from data.stored_matches import StoredMatch
from solver.competition import deals
from solver.competition.eligibility import Kind
from solver.core.match import Level, Match
from solver.text import words


class Dealt(Cog):
    @app_commands.command(description="Climb the ladder: three wins in a row on dealt positions earn a rung")
    async def ladder(self, interaction: discord.Interaction) -> None:
        await self.deal_ladder(Context.of(interaction))

    @actions.LADDER.handler
    async def deal_ladder(self, ctx: Context) -> None:
        rung = (await ctx.db.read(history.climb_of, ctx.user, ctx.server)).rung
        start = await ctx.solve(lambda: deals.deal(rung, ctx.services.rng), Mode.PUBLIC)
        draft = playing.draft(ctx, Match.begin(start, Level.PERFECT), Kind.LADDER)
        await _deal(ctx, replace(draft, rung=rung.key), actions.LADDER())

    @app_commands.command(
        description="Play today's puzzle in private. Everyone gets the same one, and one try"
    )
    async def daily(self, interaction: discord.Interaction) -> None:
        await self.deal_daily(Context.of(interaction))

    @actions.DAILY.handler
    async def deal_daily(self, ctx: Context) -> None:
        today = ctx.now.day
        start = await ctx.solve(lambda: deals.daily_deal(date_of(today)), Mode.PRIVATE)
        draft = playing.draft(ctx, Match.begin(start, Level.PERFECT), Kind.DAILY)
        await _deal(ctx, replace(draft, private=True, day=today), actions.DAILY())

    @actions.SHARE.handler
    async def share(self, ctx: Context, id: int) -> None:
        stored = await playing.own_match(ctx, id)
        if stored.kind is not Kind.DAILY or stored.match.is_open:
            raise Outdated
        # Not the game, who started or how long it took: each would be a clue.
        name = names.shown(ctx.name)
        if stored.is_clean_win:
            streak = await ctx.db.read(history.daily_streak_after, stored)
            text, colour = f"✅ **{name}** solved it. Streak: {words.count(streak, 'day')}.", Colour.GREEN
        else:
            text, colour = f"❌ **{name}** did not solve it this time.", Colour.GREY
        await ctx.show(Screen(f"{text}\nTry it with `/daily`.", title(stored), colour=colour), Mode.PUBLIC)


async def _deal(ctx: Context, draft: StoredMatch, again: str) -> None:
    try:
        stored = await ctx.db.write(matches.start_dealt, draft, ctx.now)
    except SeatTaken as taken:
        await playing.offer_to_give_up(ctx, taken, again)
        return
    note = "" if stored.match.is_open else "You have had today's try. The next puzzle comes at 00:00 UTC."
    await playing.show_board(ctx, stored, playing.mode_of(stored), note=note)
