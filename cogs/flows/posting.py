"""Posts that follow what people do: a puzzle's tally, and a sprint's standings."""

from collections.abc import Awaitable, Callable

from cogs.core.client import Nimatron
from cogs.core.context import Context
from cogs.core.replies import Mode
from cogs.flows import showing
from cogs.views.screen import Screen
from data.live_boards import Place
from solver.text.languages import speaking


async def publish(ctx: Context, draw: Callable[[], Screen], mode: Mode) -> int:
    """Answer with a post, and return its message. The reply's token can then edit it for a while."""
    sent = await ctx.show(draw, mode)
    post = ctx.services.posts[sent.place.message]
    with speaking(ctx.language_in(mode)):
        post.sent, post.shown = sent, draw()
    return sent.place.message


async def update(bot: Nimatron, place: Place, draw: Callable[[], Awaitable[Screen | None]]) -> None:
    """Edit a post if it has changed. Edits take turns, so that an older one never lands last."""
    post = bot.services.posts[place.message]
    async with post.editing:
        if (screen := await draw()) and screen != post.shown:
            await showing.edit(bot, place, post.sent, screen, is_private=False)
            post.shown = screen
