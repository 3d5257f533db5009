"""`/leaderboard`."""

from collections.abc import Callable
from typing import NamedTuple

import discord
from discord import app_commands

from cogs.core.client import Cog
from cogs.core.context import Context, Mode
from cogs.views import actions, names
from cogs.views.screen import Button, Colour, Screen
from data import scores
from data.calendar import Period
from data.scores import Leaderboard, Page, Standing
from data.stored_matches import NO_SERVER
from solver import InputError
from solver.text.words import count


class Wording(NamedTuple):
    title: str
    score: Callable[[Standing], str]
    way_in: str


_WORDINGS = {
    Leaderboard.WINS: Wording("Wins", lambda s: count(s.score, "win"), "Beat me with `/challenge`"),
    Leaderboard.LADDER: Wording(
        "Ladder",
        lambda s: f"rung {s.score}" + (f", in {count(-s.tiebreak, 'attempt')}" if s.tiebreak else ""),
        "Start with `/ladder`",
    ),
    Leaderboard.DAILY: Wording(
        "Daily puzzle", lambda s: f"{s.score} solved, streak {s.tiebreak}", "Solve `/daily`"
    ),
    Leaderboard.DUELS: Wording(
        "Duels",
        lambda s: f"{count(s.score, 'opponent')} beaten, {count(s.tiebreak, 'win')}",
        "Win a duel with `/challenge opponent:`",
    ),
}
_PERIODS = {Period.ALL: "", Period.MONTH: " this month", Period.WEEK: " this week"}


class Leaderboards(Cog):
    @app_commands.command(description="See who leads this server")
    @app_commands.describe(
        board="Which standings. Wins, if left out", period="Since when, in UTC. All, if left out"
    )
    @app_commands.choices(
        board=[app_commands.Choice(name=board.value, value=board.value) for board in Leaderboard],
        period=[app_commands.Choice(name=period.value, value=period.value) for period in Period],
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
        raise InputError("Leaderboards belong to servers, so ask in one. `/stats` shows your games here.")
    page = await ctx.db.report(scores.page, ctx.server, board, period, number, ctx.user, ctx.now.day)
    wording = _WORDINGS[board]
    buttons = [
        Button(label, actions.PAGE(ctx.user, board, period, to) if 1 <= to <= page.pages else None)
        for label, to in (("Previous", page.number - 1), ("Next", page.number + 1))
        if page.pages > 1
    ]
    footer = [f"Page {page.number} of {page.pages}"] * (page.pages > 1) + [f"Season {page.season}"] * (
        page.season > 1
    )
    title = f"Leaderboard: {wording.title}{_PERIODS[period]}"
    await ctx.show(
        Screen(_text(page, wording, ctx.name), title, [buttons], Colour.BLUE, footer=" · ".join(footer)),
        mode,
    )


def _text(page: Page, wording: Wording, caller: str) -> str:
    if not page.standings:
        return f"Nobody is here yet. {wording.way_in} to be the first."
    # A bare "1." would become a list, which Discord numbers afresh and so breaks ties.
    lines = [f"**{each.rank}.** {names.shown(each.name)} · {wording.score(each)}" for each in page.standings]
    own = (
        f"rank {page.own.rank}, {wording.score(page.own)}."
        if page.own
        else f"not here yet. {wording.way_in}."
    )
    return "\n".join([*lines, "", f"You (**{names.shown(caller)}**): {own}"])
