"""Finding the match that a command or a control is about."""

from cogs.core.context import Context, Refusal
from cogs.views.open_games import no_game_here_screen
from data import matches, stored_matches
from data.stored_matches import StoredMatch
from solver import InputError
from solver.text import _


def seat_of(ctx: Context, stored: StoredMatch) -> int:
    """The caller's seat. Anyone else is refused."""
    if (seat := stored.seat_of(ctx.user)) is None:
        raise InputError(_("That is someone else's game. Start your own with `/play`."))
    return seat


async def own_match(ctx: Context, id: int) -> StoredMatch:
    if (stored := await ctx.db.read(matches.find, id)) is None:
        raise InputError(_("That game is no longer stored. Start a new one with `/play`."))
    seat_of(ctx, stored)
    return stored


async def games_in_this_server(ctx: Context) -> list[StoredMatch]:
    """The caller's open games, the newest first."""
    games = await ctx.db.read(stored_matches.open_of, ctx.user)
    return [game for game in games if game.server == ctx.server or game.channel == ctx.channel]


async def match_here(ctx: Context) -> StoredMatch:
    """The open game in this channel that the caller last played or saw."""
    if stored := await ctx.db.read(stored_matches.current_in, ctx.user, ctx.channel):
        return stored
    last = await ctx.db.read(stored_matches.last_ended, ctx.user, ctx.server)
    raise Refusal(no_game_here_screen(await games_in_this_server(ctx), last, ctx.channel))
