"""Positions that controls carry by key."""

from cogs.core.context import Context
from data import bookmarks
from data.bookmarks import Bookmark
from solver import InputError
from solver.core.position import Position
from solver.text import _


async def bookmark(
    ctx: Context, position: Position, parent: str | None = None, under_way: bool = False
) -> Bookmark:
    """Store a position, so that a control can name it by its key."""
    await ctx.db.write(bookmarks.save, saved := Bookmark(position, parent, under_way), ctx.now)
    return saved


async def bookmarked(ctx: Context, key: str) -> Bookmark:
    if found := await ctx.db.read(bookmarks.find, key, ctx.now):
        return found
    raise InputError(
        _("These controls expire after {days} days. Run the command again.", days=bookmarks.LIFETIME_DAYS)
    )
