"""The path of every change to a match: work out the next state, store it, draw it."""

from collections.abc import Callable

from cogs.core.context import Context, Mode
from cogs.flows.finding import own_match, seat_of
from cogs.views.boards.board import board_screen
from data import matches
from data.stored_matches import StoredMatch
from solver import InputError
from solver.core.match import Match
from solver.engines import opponent
from solver.teaching.grading import Tally, final_tallies
from solver.text import N_, Message, _

Change = Callable[[Match], Match]
_STALE = N_("The game had moved on, so that did nothing. This is how it stands.")


def mode_of(stored: StoredMatch) -> Mode:
    """Where a new board of this match goes."""
    return Mode.PRIVATE if stored.private else Mode.PUBLIC


async def show_board(
    ctx: Context, stored: StoredMatch, mode: Mode, path: str = "", note: Message | None = None
) -> None:
    ctx.services.recent.keep(stored)
    await ctx.show(lambda: board_screen(stored, path, note), mode)


async def redraw_stale(ctx: Context, id: int, mode: Mode) -> None:
    """Say that a request came too late, and show the match as it stands."""
    await show_board(ctx, await own_match(ctx, id), mode, note=_STALE)


async def clicked_match(ctx: Context, id: int, step: int) -> StoredMatch | None:
    """The match behind a board's control; or None, after bringing a stale board up to date."""
    stored = await own_match(ctx, id)
    if stored.match.is_open and stored.match.step == step:
        return stored
    await show_board(ctx, stored, Mode.EDIT, note=_STALE)
    return None


def check_turn(ctx: Context, stored: StoredMatch) -> None:
    if stored.match.turn != seat_of(ctx, stored):
        raise InputError(_("It is not your turn."))


async def with_answer(ctx: Context, make: Callable[[], Match], mode: Mode) -> tuple[Match, list[Tally]]:
    """A match after any answer from the bot, with its tallies if it is then over."""

    def work() -> tuple[Match, list[Tally]]:
        match = opponent.answer(make(), ctx.services.rng)
        return match, final_tallies(match)

    return await ctx.solve(work, mode)


async def store(ctx: Context, stored: StoredMatch, change: Change, mode: Mode) -> StoredMatch | None:
    """Store a change with the bot's answer to it. None if another change got there first."""
    match, tallies = await with_answer(ctx, lambda: change(stored.match), mode)
    return await ctx.db.write(matches.advance, stored, match, tallies, ctx.now)


async def advance(ctx: Context, stored: StoredMatch, change: Change, mode: Mode) -> None:
    """Store a change and show the board."""
    if updated := await store(ctx, stored, change, mode):
        await show_board(ctx, updated, mode)
    else:
        await redraw_stale(ctx, stored.id, mode)
