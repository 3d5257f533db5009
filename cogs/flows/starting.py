"""Starting a game against the bot."""

from dataclasses import replace

from cogs.core.context import Context, Mode
from cogs.flows import playing
from cogs.views import actions
from cogs.views.screen import Button, Screen, Style
from cogs.views.titles import title
from data import matches, stored_matches
from data.matches import SeatTaken
from data.stored_matches import StoredMatch
from solver import InputError
from solver.competition.eligibility import gives_away
from solver.competition.kinds import Kind
from solver.core.match import Level, Match
from solver.core.position import Position
from solver.text import N_, _

_ALREADY_TRIED = N_("You have had today's try. The next puzzle comes at 00:00 UTC.")


def _draft(ctx: Context, match: Match, kind: Kind, private: bool = False) -> StoredMatch:
    return StoredMatch(
        match, kind, ctx.server, ctx.channel, (ctx.user,), (ctx.name,), private or kind.policy.private
    )


async def begin(ctx: Context, match: Match, kind: Kind, *, private: bool = False) -> None:
    """Start a game that the player set up. Raises SeatTaken if they have one here."""
    others = await ctx.db.read(stored_matches.open_of, ctx.user)
    # First, so that nobody gives up the game here for one that is then refused.
    contested = [other for other in others if other.channel != ctx.channel and not other.aided]
    if any(gives_away(match.start, other.match.position, other.policy) for other in contested):
        raise InputError(
            _(
                "You have a ladder game, daily puzzle or duel open under the same rules, and my moves here "
                "could give its answers away. Finish that one first."
            )
        )
    if here := next((other for other in others if other.channel == ctx.channel), None):
        raise SeatTaken(ctx.user, here)
    draft = _draft(ctx, match, kind, private)
    mode = playing.mode_of(draft)
    await ctx.solve(match.start.outcome, mode)  # any wait comes now, not in the middle of the game
    opened, tallies = await playing.with_answer(ctx, lambda: match, mode)
    stored = await ctx.db.write(matches.start, replace(draft, match=opened), ctx.now, tallies)
    await playing.show_board(ctx, stored, mode)


async def deal(
    ctx: Context, start: Position, kind: Kind, again: str, *, rung: str | None = None, day: int = 0
) -> None:
    """Start a dealt game, or show the one that the player has already. `again` asks for it again."""
    draft = replace(_draft(ctx, Match.begin(start, Level.PERFECT), kind), rung=rung, day=day)
    try:
        stored = await ctx.db.write(matches.start_dealt, draft, ctx.now)
    except SeatTaken as taken:
        await offer_to_give_up(ctx, taken, again)
        return
    note = None if stored.match.is_open else _ALREADY_TRIED
    await playing.show_board(ctx, stored, playing.mode_of(stored), note=note)


async def offer_to_give_up(ctx: Context, taken: SeatTaken, then: str) -> None:
    """Answer a request for a second game in one channel. `then` asks for it again."""
    stored = taken.stored
    buttons = [
        Button(_("Resume it"), actions.RESUME(stored.id), Style.BLUE),
        Button(_("Give it up and start anew"), actions.GIVE_UP(stored.id, then), Style.RED),
    ]
    text = _(
        "You already have a game in this channel: **{game}**. Giving it up is a loss.", game=title(stored)
    )
    await ctx.show(lambda: Screen(text, rows=[buttons]), Mode.PRIVATE)
