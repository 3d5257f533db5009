"""Before a position is explained or played: what that gives away, and what it costs the one who asks."""

from typing import NamedTuple

from cogs.core.context import Context
from cogs.flows import todays_puzzle
from data import dailies, puzzles, sprints
from data.calendar import puzzle_number
from data.puzzles import Puzzle
from data.stored_matches import NO_SERVER
from solver.core.position import Position
from solver.core.rules import State
from solver.games import is_default
from solver.text import _, words


class Spoiler(NamedTuple):
    """Sentences for the one who asked. Either may be empty."""

    secret: str = ""  # why only they may see it
    cost: str = ""  # what has just been marked as helped

    @property
    def notice(self) -> str:
        return words.sentences(*self)


async def reveal(ctx: Context, position: Position) -> Spoiler:
    """Note the help with any daily puzzle, member's puzzle or sprint that has this position."""
    found = [
        await _of_the_daily(ctx, position),
        await _of_puzzles(ctx, position),
        await _of_sprints(ctx, position),
    ]
    secret = next((each.secret for each in found if each.secret), "")
    return Spoiler(secret, words.sentences(*(each.cost for each in found)))


async def reveal_rules(ctx: Context, position: Position) -> str:
    """For a worksheet, which helps with every puzzle under its rules. It returns the cost."""
    return await _note_help(
        ctx, await ctx.db.read(puzzles.open_under, position.family, ctx.user, ctx.server, ctx.now)
    )


async def _of_the_daily(ctx: Context, position: Position) -> Spoiler:
    if (day := await todays_puzzle.live_day_of(ctx, position)) is None:
        return Spoiler()
    is_practice = await ctx.db.write(dailies.note_help, ctx.user, day)
    if day == ctx.today:
        secret = _("This is today's daily puzzle, so only you can see it.")
    else:
        secret = _(
            "This is daily puzzle {number}, which is being played in another time zone, so only you can see "
            "it.",
            number=puzzle_number(day),
        )
    return Spoiler(secret, _("Your try at it is now practice.") if is_practice and day >= ctx.today else "")


async def _of_puzzles(ctx: Context, position: Position) -> Spoiler:
    # A direct message does not say which servers its sender is in.
    server = None if ctx.server == NO_SERVER and not is_default(position) else ctx.server
    same_rules = await ctx.db.read(puzzles.open_under, position.family, ctx.user, server, ctx.now)
    found = [each for each in same_rules if any(map(each.start.state.is_same_problem, _sides(position)))]
    is_secret = any(each.server == ctx.server for each in found) and not is_default(position)
    secret = _("This is an open puzzle here, so only you can see it.") if is_secret else ""
    return Spoiler(secret, await _note_help(ctx, found))


def _sides(position: Position) -> tuple[State, State]:
    return position.state, position.state.swapped()


async def _note_help(ctx: Context, found: list[Puzzle]) -> str:
    others = [puzzle.id for puzzle in found if puzzle.setter != ctx.user]
    is_news = bool(others) and await ctx.db.write(puzzles.note_help, others, ctx.user)
    return _("Your later tries at the puzzle will show as helped.") if is_news else ""


async def _of_sprints(ctx: Context, position: Position) -> Spoiler:
    dealt = await ctx.db.read(sprints.dealing, position, ctx.user, ctx.server)
    if not dealt or is_default(position):
        return Spoiler()
    is_out = await ctx.db.write(sprints.note_help, dealt, ctx.user)
    secret = _("This position is in a sprint, so only you can see it.")
    return Spoiler(secret, _("You had help, so you are out of the running.") if is_out else "")
