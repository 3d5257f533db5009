"""The path of every change to a match: read it, work out the next state, store it, draw it."""

from collections.abc import Callable
from contextlib import suppress

from cogs.core.context import Mode, Visit
from cogs.views import actions
from cogs.views.boards.board import board_screen, title
from cogs.views.boards.endings import Aftermath
from cogs.views.screen import Button, Screen, Style
from data import history, matches, stored_matches
from data.matches import SeatTaken
from data.storage.database import StorageError
from data.stored_matches import Record
from solver import InputError
from solver.competition import eligibility
from solver.competition.eligibility import Kind
from solver.core.match import Match
from solver.engines import opponent
from solver.teaching import review
from solver.teaching.review import Tally

LOSSES_BEFORE_OFFER = 3
_STALE = "The game had moved on, so that did nothing. This is how it stands."


def mode_of(record: Record) -> Mode:
    return Mode.PRIVATE if record.private else Mode.PUBLIC


def tallies(match: Match) -> list[Tally]:
    """What a finished match's results need to know of each person's play."""
    people = 2 if match.level is None else 1
    return [] if match.is_open else [review.tally(match, seat) for seat in range(people)]


def seat_of(visit: Visit, record: Record) -> int:
    if (seat := record.seat_of(visit.user)) is None:
        raise InputError("That is someone else's game. Start your own with `/challenge`.")
    return seat


async def own_match(visit: Visit, id: int) -> Record:
    if (record := await visit.db.read(stored_matches.by_id, id)) is None:
        raise InputError("That game is no longer stored. Start a new one with `/challenge`.")
    seat_of(visit, record)
    return record


async def match_here(visit: Visit) -> Record:
    if record := await visit.db.read(stored_matches.open_in, visit.user, visit.channel):
        return record
    elsewhere = [
        r for r in await visit.db.read(stored_matches.open_of, visit.user) if r.server == visit.server
    ]
    where = f" You have one in <#{elsewhere[0].channel}>." if elsewhere else ""
    raise InputError(f"You have no game in this channel.{where} Start one with `/challenge`.")


async def show_board(visit: Visit, record: Record, mode: Mode, path: str = "", note: str = "") -> None:
    visit.services.recent.keep(record)
    aftermath = Aftermath() if record.match.is_open else await _aftermath(visit, record)
    await visit.show(board_screen(record, aftermath, path, note), mode)


async def _aftermath(visit: Visit, record: Record) -> Aftermath:
    with suppress(StorageError):  # the result is stored, so it must be shown even without these
        if record.kind is Kind.DAILY:
            return Aftermath(daily_streak=await visit.db.read(history.daily_streak_after, record))
        if record.kind is Kind.CHALLENGE:
            return Aftermath(is_stuck=await visit.db.read(history.lost_in_a_row, record, LOSSES_BEFORE_OFFER))
    return Aftermath()


async def redraw_stale(visit: Visit, id: int, mode: Mode) -> None:
    await show_board(visit, await own_match(visit, id), mode, note=_STALE)


async def clicked_match(visit: Visit, id: int, step: int) -> Record | None:
    """The match behind a board's control; or None, after bringing a stale board up to date."""
    record = await own_match(visit, id)
    if record.match.is_open and record.match.step == step:
        return record
    await show_board(visit, record, Mode.EDIT, note=_STALE)
    return None


def check_turn(visit: Visit, record: Record) -> None:
    if record.match.turn != seat_of(visit, record):
        raise InputError("It is not your turn.")


async def _with_answer(visit: Visit, make: Callable[[], Match], mode: Mode) -> tuple[Match, list[Tally]]:
    def work() -> tuple[Match, list[Tally]]:
        match = opponent.answer(make(), visit.services.rng)
        return match, tallies(match)

    return await visit.solve(work, mode)


async def store(visit: Visit, record: Record, change: Callable[[Match], Match], mode: Mode) -> Record | None:
    """Store a change with the bot's answer to it. None if another change got there first."""
    match, counts = await _with_answer(visit, lambda: change(record.match), mode)
    return await visit.db.write(matches.advance, record, match, counts, visit.now)


async def advance(visit: Visit, record: Record, change: Callable[[Match], Match], mode: Mode) -> None:
    if stored := await store(visit, record, change, mode):
        await show_board(visit, stored, mode)
    else:
        await redraw_stale(visit, record.id, mode)


def draft(visit: Visit, match: Match, kind: Kind, private: bool = False) -> Record:
    return Record(match, kind, visit.server, visit.channel, (visit.user,), (visit.name,), private)


async def begin(visit: Visit, match: Match, kind: Kind, *, private: bool = False) -> None:
    """Start a game that the player set up. Raises SeatTaken if they have one here."""
    others = await visit.db.read(stored_matches.open_of, visit.user)
    # First, so that nobody gives up the game here for one that is then refused.
    contested = [other for other in others if other.channel != visit.channel and not other.aided]
    if any(eligibility.gives_away(match.start, other.match.position, other.kind) for other in contested):
        raise InputError(
            "You have a ladder game, daily puzzle or duel open under the same rules, and my moves here "
            "could give its answers away. Finish that one first."
        )
    if here := next((other for other in others if other.channel == visit.channel), None):
        raise SeatTaken(visit.user, here)
    mode = Mode.PRIVATE if private else Mode.PUBLIC
    await visit.solve(match.start.outcome, mode)  # any wait comes now, not in the middle of the game
    match, counts = await _with_answer(visit, lambda: match, mode)
    record = await visit.db.write(matches.start, draft(visit, match, kind, private), visit.now, counts)
    await show_board(visit, record, mode)


async def offer_to_give_up(visit: Visit, taken: SeatTaken, then: str) -> None:
    """Answer a request for a second game in one channel. `then` asks for it again."""
    record = taken.record
    buttons = [
        Button("Resume it", actions.RESUME(record.id), Style.BLUE),
        Button("Give it up and start anew", actions.GIVE_UP(record.id, then), Style.RED),
    ]
    text = f"You already have a game in this channel: **{title(record)}**. Giving it up is a loss."
    await visit.show(Screen(text, rows=[buttons]), Mode.PRIVATE)
