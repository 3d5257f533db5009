"""The path of every change to a match: read it, work out the next state, store it, draw it."""

from collections.abc import Callable
from contextlib import suppress

from cogs.core.context import Context, Mode
from cogs.views import actions
from cogs.views.boards.board import board_screen, title
from cogs.views.boards.endings import Aftermath
from cogs.views.screen import Button, Screen, Style
from data import history, matches, stored_matches
from data.matches import SeatTaken
from data.storage.database import StorageError
from data.stored_matches import StoredMatch
from solver import InputError
from solver.competition import eligibility
from solver.competition.eligibility import Kind
from solver.core.match import Match
from solver.engines import opponent
from solver.teaching import review
from solver.teaching.review import Tally

LOSSES_BEFORE_OFFER = 3
_STALE = "The game had moved on, so that did nothing. This is how it stands."


def mode_of(stored: StoredMatch) -> Mode:
    return Mode.PRIVATE if stored.private else Mode.PUBLIC


def tallies(match: Match) -> list[Tally]:
    """What a finished match's results need to know of each person's play."""
    people = 2 if match.level is None else 1
    return [] if match.is_open else [review.tally(match, seat) for seat in range(people)]


def seat_of(ctx: Context, stored: StoredMatch) -> int:
    if (seat := stored.seat_of(ctx.user)) is None:
        raise InputError("That is someone else's game. Start your own with `/challenge`.")
    return seat


async def own_match(ctx: Context, id: int) -> StoredMatch:
    if (stored := await ctx.db.read(stored_matches.by_id, id)) is None:
        raise InputError("That game is no longer stored. Start a new one with `/challenge`.")
    seat_of(ctx, stored)
    return stored


async def match_here(ctx: Context) -> StoredMatch:
    if stored := await ctx.db.read(stored_matches.open_in, ctx.user, ctx.channel):
        return stored
    elsewhere = [r for r in await ctx.db.read(stored_matches.open_of, ctx.user) if r.server == ctx.server]
    where = f" You have one in <#{elsewhere[0].channel}>." if elsewhere else ""
    raise InputError(f"You have no game in this channel.{where} Start one with `/challenge`.")


async def show_board(ctx: Context, stored: StoredMatch, mode: Mode, path: str = "", note: str = "") -> None:
    ctx.services.recent.keep(stored)
    aftermath = Aftermath() if stored.match.is_open else await _aftermath(ctx, stored)
    await ctx.show(board_screen(stored, aftermath, path, note), mode)


async def _aftermath(ctx: Context, stored: StoredMatch) -> Aftermath:
    with suppress(StorageError):  # the result is stored, so it must be shown even without these
        if stored.kind is Kind.DAILY:
            return Aftermath(daily_streak=await ctx.db.read(history.daily_streak_after, stored))
        if stored.kind is Kind.CHALLENGE:
            return Aftermath(is_stuck=await ctx.db.read(history.lost_in_a_row, stored, LOSSES_BEFORE_OFFER))
    return Aftermath()


async def redraw_stale(ctx: Context, id: int, mode: Mode) -> None:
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
        raise InputError("It is not your turn.")


async def _with_answer(ctx: Context, make: Callable[[], Match], mode: Mode) -> tuple[Match, list[Tally]]:
    def work() -> tuple[Match, list[Tally]]:
        match = opponent.answer(make(), ctx.services.rng)
        return match, tallies(match)

    return await ctx.solve(work, mode)


async def store(
    ctx: Context, stored: StoredMatch, change: Callable[[Match], Match], mode: Mode
) -> StoredMatch | None:
    """Store a change with the bot's answer to it. None if another change got there first."""
    match, counts = await _with_answer(ctx, lambda: change(stored.match), mode)
    return await ctx.db.write(matches.advance, stored, match, counts, ctx.now)


async def advance(ctx: Context, stored: StoredMatch, change: Callable[[Match], Match], mode: Mode) -> None:
    if updated := await store(ctx, stored, change, mode):
        await show_board(ctx, updated, mode)
    else:
        await redraw_stale(ctx, stored.id, mode)


def draft(ctx: Context, match: Match, kind: Kind, private: bool = False) -> StoredMatch:
    return StoredMatch(match, kind, ctx.server, ctx.channel, (ctx.user,), (ctx.name,), private)


async def begin(ctx: Context, match: Match, kind: Kind, *, private: bool = False) -> None:
    """Start a game that the player set up. Raises SeatTaken if they have one here."""
    others = await ctx.db.read(stored_matches.open_of, ctx.user)
    # First, so that nobody gives up the game here for one that is then refused.
    contested = [other for other in others if other.channel != ctx.channel and not other.aided]
    if any(eligibility.gives_away(match.start, other.match.position, other.kind) for other in contested):
        raise InputError(
            "You have a ladder game, daily puzzle or duel open under the same rules, and my moves here "
            "could give its answers away. Finish that one first."
        )
    if here := next((other for other in others if other.channel == ctx.channel), None):
        raise SeatTaken(ctx.user, here)
    mode = Mode.PRIVATE if private else Mode.PUBLIC
    await ctx.solve(match.start.outcome, mode)  # any wait comes now, not in the middle of the game
    match, counts = await _with_answer(ctx, lambda: match, mode)
    stored = await ctx.db.write(matches.start, draft(ctx, match, kind, private), ctx.now, counts)
    await show_board(ctx, stored, mode)


async def offer_to_give_up(ctx: Context, taken: SeatTaken, then: str) -> None:
    """Answer a request for a second game in one channel. `then` asks for it again."""
    stored = taken.stored
    buttons = [
        Button("Resume it", actions.RESUME(stored.id), Style.BLUE),
        Button("Give it up and start anew", actions.GIVE_UP(stored.id, then), Style.RED),
    ]
    text = f"You already have a game in this channel: **{title(stored)}**. Giving it up is a loss."
    await ctx.show(Screen(text, rows=[buttons]), Mode.PRIVATE)
