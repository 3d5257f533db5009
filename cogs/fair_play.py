"""The answer to "If I show you this, a win will not count"."""

from cogs.core.client import Cog
from cogs.core.context import Context
from cogs.flows import helping, showing
from cogs.views import actions
from cogs.views.titles import titles
from data import aid
from solver.text import _


class FairPlay(Cog):
    """Makes open games practice when their player accepts help."""

    @actions.MAKE_PRACTICE.handler
    async def make_practice(self, ctx: Context, ids: list[int], then: str) -> None:
        games = await ctx.db.write(aid.make_practice, ctx.user, ids)
        news = (
            _("Now practice: {games}.", games=titles(games, ctx.channel))
            if games
            else _("Nothing has changed.")
        )
        try:
            await ctx.close_prompt(news)
        finally:
            await helping.announce(ctx, games)
            await showing.refresh(self.bot, [game.id for game in games])
        await ctx.perform(then)

    @actions.ACCEPT_HELP.handler
    async def ask_again(self, ctx: Context, _about: int, then: str) -> None:
        """This older button does not say which games its question named, so `then` asks afresh."""
        await ctx.close_prompt(_("Nothing has changed."))
        await ctx.perform(then)
