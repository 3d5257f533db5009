"""`/explain`, and the controls that explore an explanation."""

import discord
from discord import app_commands

from cogs.core.client import Cog
from cogs.core.context import Mode, Visit
from cogs.core.options import game_options
from cogs.fair_play import may_help
from cogs.flows import playing
from cogs.flows.bookmarking import bookmark, bookmarked
from cogs.views import actions
from cogs.views.explanations import explanation_screen, trial_end_screen, why_screen
from data import stored_matches
from data.bookmarks import Bookmark
from solver.competition.rungs import rung_named
from solver.core.position import Options
from solver.games import setup
from solver.teaching.explanation import try_move
from solver.teaching.review import turning_point


class Explain(Cog):
    @app_commands.command(
        description="See who wins any position and why. Makes an open game of yours practice"
    )
    @game_options
    async def explain(
        self,
        interaction: discord.Interaction,
        game: str | None = None,
        position: str | None = None,
        moves: str | None = None,
        last: str | None = None,
    ) -> None:
        visit, options = Visit.of(interaction), Options(game, position, moves, last)
        games = [] if any(options) else await visit.db.read(stored_matches.open_of, visit.user)
        if games:
            nearest = next((game for game in games if game.channel == visit.channel), games[0])
            match = nearest.match
            await _explain(
                visit, await bookmark(visit, match.position, None, match.first is not None), public=False
            )
        else:
            await _explain(visit, await bookmark(visit, setup(options)), public=True)

    @actions.EXPLAIN.handler
    async def explain_bookmarked(self, visit: Visit, key: str, public: int) -> None:
        await _explain(visit, await bookmarked(visit, key), bool(public))

    @actions.LESSON.handler
    async def lesson(self, visit: Visit, id: int) -> None:
        record = await playing.own_match(visit, id)
        if await may_help(visit, actions.LESSON(id)):
            rung = rung_named(record.rung) if record.rung else None
            lead = f"**{rung.title}.** {rung.idea}" if rung else ""
            match, seat = record.match, playing.seat_of(visit, record)
            index = await visit.solve(lambda: turning_point(match, seat), Mode.PRIVATE)
            saved = await bookmark(visit, match.positions[index or 0], under_way=bool(index))
            await _show(visit, saved, Mode.PRIVATE, lead=lead)

    @actions.WHY.handler
    async def why(self, visit: Visit, key: str) -> None:
        saved, mode = await bookmarked(visit, key), visit.for_me_alone
        if await may_help(visit, actions.WHY(key)):
            await visit.show(await visit.solve(lambda: why_screen(saved), mode), mode)

    @actions.EXPLORE.handler
    async def explore(self, visit: Visit, key: str, path: str) -> None:
        saved = await bookmarked(visit, key)
        if await may_help(visit, actions.EXPLORE(key, path)):
            await _show(visit, saved, visit.for_me_alone, path)

    @actions.TRY.handler
    async def try_out(self, visit: Visit, key: str, move: str) -> None:
        position, mode = (await bookmarked(visit, key)).position, visit.for_me_alone
        if not await may_help(visit, actions.TRY(key, move)):
            return
        trial = await visit.solve(lambda: try_move(position, position.read_move(move)), mode)
        if trial.reached.is_over:
            await visit.show(trial_end_screen(trial, key), mode)
        else:
            await _show(
                visit, await bookmark(visit, trial.reached, key, under_way=True), mode, lead=trial.story
            )


async def _explain(visit: Visit, saved: Bookmark, public: bool) -> None:
    if await may_help(visit, actions.EXPLAIN(saved.key, int(public))):
        await _show(visit, saved, Mode.PUBLIC if public else Mode.PRIVATE)


async def _show(visit: Visit, saved: Bookmark, mode: Mode, path: str = "", lead: str = "") -> None:
    screen = await visit.solve(lambda: explanation_screen(saved, path, lead), mode)
    await visit.show(screen, mode)
