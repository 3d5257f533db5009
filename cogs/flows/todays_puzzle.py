"""Today's daily puzzle, which stays a secret from everyone who has not played it."""

from cogs.core.context import Context, Mode
from data import dailies
from data.calendar import date_of
from solver.competition import deals
from solver.core.position import Position
from solver.games import is_default
from solver.text import N_, Message

_SECRET = N_("This is today's daily puzzle, so only you can see it.")
_SECRET_AND_HELPED = N_(
    "This is today's daily puzzle, so only you can see it, and your try at it is now practice."
)


async def puzzle_of(ctx: Context, day: int) -> Position:
    """Drawn at random by whoever needs it first."""
    known = ctx.services.daily_puzzle
    if known and known[0] == day:
        return known[1]
    if (puzzle := await ctx.db.read(dailies.puzzle, day)) is None:
        rung, drawn = await ctx.work_out(
            lambda: deals.daily_deal(date_of(day), ctx.services.rng), Mode.PRIVATE
        )
        puzzle = await ctx.db.write(dailies.keep_first, day, drawn, rung.key)
    ctx.services.daily_puzzle = (day, puzzle)
    return puzzle


async def is_todays(ctx: Context, position: Position) -> bool:
    """Under any game's name. A default start is no secret, though the first release could deal one."""
    puzzle = await puzzle_of(ctx, ctx.now.day)
    return position.state.is_same_problem(puzzle.state) and not is_default(position)


async def note_shown(ctx: Context, position: Position) -> Message | None:
    """Call before explaining or playing a position. If there is a notice, show it, and only in private."""
    if not await is_todays(ctx, position):
        return None
    is_practice = await ctx.db.write(dailies.note_help, ctx.user, ctx.now.day)
    return _SECRET_AND_HELPED if is_practice else _SECRET
