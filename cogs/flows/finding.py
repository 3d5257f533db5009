"""Finding the match that a command or a control is about."""

from cogs.core.context import Context
from cogs.views import names
from data import matches, stored_matches
from data.stored_matches import StoredMatch
from solver import InputError
from solver.text import _, words


def seat_of(ctx: Context, stored: StoredMatch) -> int:
    """The caller's seat. Anyone else is refused."""
    if (seat := stored.seat_of(ctx.user)) is None:
        raise InputError(_("That is someone else's game. Start your own with `/challenge`."))
    return seat


async def own_match(ctx: Context, id: int) -> StoredMatch:
    if (stored := await ctx.db.read(matches.find, id)) is None:
        raise InputError(_("That game is no longer stored. Start a new one with `/challenge`."))
    seat_of(ctx, stored)
    return stored


async def match_here(ctx: Context) -> StoredMatch:
    """The caller's open game in this channel."""
    if stored := await ctx.db.read(stored_matches.open_in, ctx.user, ctx.channel):
        return stored
    games = await ctx.db.read(stored_matches.open_of, ctx.user)
    elsewhere = [names.channel(game.channel) for game in games if game.server == ctx.server]
    where = _("You have one in {channel}.", channel=elsewhere[0]) if elsewhere else ""
    raise InputError(
        words.sentences(_("You have no game in this channel."), where, _("Start one with `/challenge`."))
    )
