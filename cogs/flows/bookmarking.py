"""Positions that controls carry by key."""

from cogs.core.context import Visit
from data import bookmarks
from data.bookmarks import Bookmark
from solver import InputError
from solver.core.position import Position


async def bookmark(
    visit: Visit, position: Position, parent: str | None = None, under_way: bool = False
) -> Bookmark:
    await visit.db.write(bookmarks.save, saved := Bookmark(position, parent, under_way), visit.now)
    return saved


async def bookmarked(visit: Visit, key: str) -> Bookmark:
    if found := await visit.db.read(bookmarks.find, key, visit.now):
        return found
    raise InputError(f"These controls expire after {bookmarks.LIFETIME_DAYS} days. Run the command again.")
