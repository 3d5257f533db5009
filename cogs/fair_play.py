"""The answer to "If I show you this, a win will not count"."""

from cogs.core.client import Cog
from cogs.core.context import Context
from cogs.flows import finding, helping
from cogs.views import actions
from cogs.views.titles import titles
from data import matches
from solver.text import _


class FairPlay(Cog):
    """Makes open games practice when their player accepts help."""

    @actions.ACCEPT_HELP.handler
    async def accept_help(self, ctx: Context, about: int, then: str) -> None:
        start = (await finding.own_match(ctx, about)).match.start if about else None
        games = await ctx.db.write(matches.mark_aided, ctx.user, start)
        news = _("Now practice: {games}.", games=titles(games, ctx.channel)) if games else _("Here it is.")
        try:
            await ctx.close_prompt(news)
        finally:
            await helping.announce(ctx, games)
        await ctx.perform(then)
