"""`/leaderboard`."""

from collections.abc import Callable
from typing import NamedTuple

import discord
from discord import app_commands

from cogs.core.client import Cog
from cogs.core.context import Mode, Visit
from cogs.views import actions, names
from cogs.views.screen import Button, Colour, Screen
from data import scores
from data.calendar import Period
from data.scores import Board, Page, Standing
from data.stored_matches import NO_SERVER
from solver import InputError
from solver.text.words import count


class Wording(NamedTuple):
    title: str
    score: Callable[[Standing], str]
    way_in: str


_WORDINGS = {
    Board.WINS: Wording("Wins", lambda s: count(s.score, "win"), "Beat me with `/challenge`"),
    Board.LADDER: Wording(
        "Ladder",
        lambda s: f"rung {s.score}" + (f", in {count(-s.tiebreak, 'attempt')}" if s.tiebreak else ""),
        "Start with `/ladder`",
    ),
    Board.DAILY: Wording(
        "Daily puzzle", lambda s: f"{s.score} solved, streak {s.tiebreak}", "Solve `/daily`"
    ),
    Board.DUELS: Wording(
        "Duels",
        lambda s: f"{count(s.score, 'opponent')} beaten, {count(s.tiebreak, 'win')}",
        "Win a duel with `/challenge opponent:`",
    ),
}
_PERIODS = {Period.ALL: "", Period.MONTH: " this month", Period.WEEK: " this week"}


class Leaderboard(Cog):
    @app_commands.command(description="See who leads this server")
    @app_commands.describe(
        board="Which standings. Wins, if left out", period="Since when, in UTC. All, if left out"
    )
    @app_commands.choices(
        board=[app_commands.Choice(name=board.value, value=board.value) for board in Board],
        period=[app_commands.Choice(name=period.value, value=period.value) for period in Period],
    )
    async def leaderboard(
        self, interaction: discord.Interaction, board: str = "wins", period: str = "all"
    ) -> None:
        await _show(Visit.of(interaction), Board(board), Period(period), 1, Mode.PUBLIC)

    @actions.PAGE.handler
    async def turn_page(self, visit: Visit, owner: int, board: Board, period: Period, number: int) -> None:
        await _show(visit, board, period, number, Mode.EDIT if owner == visit.user else Mode.PRIVATE)


async def _show(visit: Visit, board: Board, period: Period, number: int, mode: Mode) -> None:
    if visit.server == NO_SERVER:
        raise InputError("Leaderboards belong to servers, so ask in one. `/stats` shows your games here.")
    page = await visit.db.report(scores.page, visit.server, board, period, number, visit.user, visit.now.day)
    wording = _WORDINGS[board]
    buttons = [
        Button(label, actions.PAGE(visit.user, board, period, to) if 1 <= to <= page.pages else None)
        for label, to in (("Previous", page.number - 1), ("Next", page.number + 1))
        if page.pages > 1
    ]
    footer = [f"Page {page.number} of {page.pages}"] * (page.pages > 1) + [f"Season {page.season}"] * (
        page.season > 1
    )
    title = f"Leaderboard: {wording.title}{_PERIODS[period]}"
    await visit.show(
        Screen(_text(page, wording, visit.name), title, [buttons], Colour.BLUE, footer=" · ".join(footer)),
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
