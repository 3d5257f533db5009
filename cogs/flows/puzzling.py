"""Members' puzzles: keeping each post true, and noting who has had help."""

from contextlib import suppress

from cogs.core.client import Nimatron
from cogs.core.context import Context
from cogs.flows import posting
from cogs.views.custom_ids import Outdated
from cogs.views.puzzle_posts import puzzle_screen
from cogs.views.screen import Screen
from data import puzzle_reports, puzzles
from data.live_boards import Place
from data.puzzles import Puzzle
from data.storage.database import StorageError
from solver.core.position import Position


async def puzzle_here(ctx: Context, id: int) -> Puzzle:
    if (puzzle := await ctx.db.read(puzzles.find, id)) is None or puzzle.server != ctx.server:
        raise Outdated
    return puzzle


async def update_post(bot: Nimatron, id: int) -> None:
    db = bot.services.db

    async def draw() -> Screen | None:
        puzzle, tally = await db.read(puzzles.find, id), await db.report(puzzle_reports.tally, id)
        return puzzle_screen(puzzle, tally, puzzle.is_open(bot.services.clock.now())) if puzzle else None

    with suppress(StorageError):  # the next try brings it up to date
        if (puzzle := await db.read(puzzles.find, id)) and puzzle.message:
            await posting.update(bot, Place(puzzle.channel, puzzle.message), draw)


async def note_help(ctx: Context, *positions: Position) -> list[Puzzle]:
    """Call before helping with a position. It returns the open puzzles that this could give away."""
    found = [
        puzzle
        for position in dict.fromkeys(positions)
        for puzzle in await ctx.db.read(puzzles.open_at, position, ctx.user, ctx.server, ctx.now)
    ]
    if others := [puzzle.id for puzzle in found if puzzle.setter != ctx.user]:
        await ctx.db.write(puzzles.note_help, others, ctx.user)
    return found
