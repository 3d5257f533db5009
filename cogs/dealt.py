"""The ladder and the daily puzzle: positions that the bot deals."""

from dataclasses import replace

import discord
from discord import app_commands

from cogs.core.client import Cog
from cogs.core.context import Mode, Visit
from cogs.core.routing import Outdated
from cogs.flows import playing
from cogs.views import actions, names
from cogs.views.boards.board import title
from cogs.views.screen import Colour, Screen
from data import history, matches
from data.calendar import date_of
from data.matches import SeatTaken
from data.stored_matches import Record
from solver.competition import deals
from solver.competition.eligibility import Kind
from solver.core.match import Level, Match
from solver.text import words


class Dealt(Cog):
    @app_commands.command(description="Climb the ladder: three wins in a row on dealt positions earn a rung")
    async def ladder(self, interaction: discord.Interaction) -> None:
        await self.deal_ladder(Visit.of(interaction))

    @actions.LADDER.handler
    async def deal_ladder(self, visit: Visit) -> None:
        rung = (await visit.db.read(history.climb_of, visit.user, visit.server)).rung
        start = await visit.solve(lambda: deals.deal(rung, visit.services.rng), Mode.PUBLIC)
        draft = playing.draft(visit, Match.begin(start, Level.PERFECT), Kind.LADDER)
        await _deal(visit, replace(draft, rung=rung.key), actions.LADDER())

    @app_commands.command(
        description="Play today's puzzle in private. Everyone gets the same one, and one try"
    )
    async def daily(self, interaction: discord.Interaction) -> None:
        await self.deal_daily(Visit.of(interaction))

    @actions.DAILY.handler
    async def deal_daily(self, visit: Visit) -> None:
        today = visit.now.day
        start = await visit.solve(lambda: deals.daily_deal(date_of(today)), Mode.PRIVATE)
        draft = playing.draft(visit, Match.begin(start, Level.PERFECT), Kind.DAILY)
        await _deal(visit, replace(draft, private=True, day=today), actions.DAILY())

    @actions.SHARE.handler
    async def share(self, visit: Visit, id: int) -> None:
        record = await playing.own_match(visit, id)
        if record.kind is not Kind.DAILY or record.match.is_open:
            raise Outdated
        # Not the game, who started or how long it took: each would be a clue.
        name = names.shown(visit.name)
        if record.is_clean_win:
            streak = await visit.db.read(history.daily_streak_after, record)
            text, colour = f"✅ **{name}** solved it. Streak: {words.count(streak, 'day')}.", Colour.GREEN
        else:
            text, colour = f"❌ **{name}** did not solve it this time.", Colour.GREY
        await visit.show(Screen(f"{text}\nTry it with `/daily`.", title(record), colour=colour), Mode.PUBLIC)


async def _deal(visit: Visit, draft: Record, again: str) -> None:
    try:
        record = await visit.db.write(matches.start_dealt, draft, visit.now)
    except SeatTaken as taken:
        await playing.offer_to_give_up(visit, taken, again)
        return
    note = "" if record.match.is_open else "You have had today's try. The next puzzle comes at 00:00 UTC."
    await playing.show_board(visit, record, playing.mode_of(record), note=note)
