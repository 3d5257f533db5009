"""Help during an open game: asking first, making the game practice, and telling a duel's opponent."""

import logging
from collections.abc import Sequence

from cogs.core.client import Cog
from cogs.core.context import DISCORD_FAULTS, Context, Mode
from cogs.flows import playing
from cogs.flows.confirming import ask
from cogs.views import actions, names
from cogs.views.boards.board import title
from cogs.views.screen import Screen
from data import matches
from data.stored_matches import NO_SERVER, StoredMatch
from solver.competition.eligibility import Kind
from solver.text import words

log = logging.getLogger(__name__)
_COSTS = {
    Kind.LADDER: "That breaks your ladder run.",
    Kind.DAILY: "The daily puzzle will not count as solved.",
    Kind.DUEL: "Your opponent will be told.",
}


async def may_help(ctx: Context, then: str, about: StoredMatch | None = None) -> bool:
    """True if no game is at stake. Otherwise ask, and on a yes perform `then`.

    Help `about` one match puts only games under the same rules at stake.
    """
    games = await ctx.db.read(matches.at_stake, ctx.user, about.match.start if about else None)
    if not games:
        return True
    costs = [cost for kind, cost in _COSTS.items() if any(game.kind is kind for game in games)]
    text = f"You are still playing {titles(ctx, games)}. If I show you this, a win there will not count."
    yes = ("Show me (makes it practice)", actions.ACCEPT_HELP(about.id if about else 0, then))
    await ask(ctx, " ".join([text, *costs]), [yes], no="Keep playing")
    return False


def titles(ctx: Context, games: Sequence[StoredMatch]) -> str:
    def where(game: StoredMatch) -> str:
        if game.channel == ctx.channel:
            return ""
        return " in our direct messages" if game.server == NO_SERVER else f" in <#{game.channel}>"

    return words.some([f"**{title(game)}**{where(game)}" for game in games], 3)


async def announce(ctx: Context, games: Sequence[StoredMatch]) -> None:
    """Call after answering. The duel's board says so too, in case the bot may not post there."""
    text = f"**{names.shown(ctx.name)}** asked me for help during their duel, so it will not count."
    for duel in (game for game in games if game.kind is Kind.DUEL):
        try:
            if duel.channel == ctx.channel:
                await ctx.show(Screen(text), Mode.PUBLIC)
            else:
                await ctx.interaction.client.get_partial_messageable(duel.channel).send(text)
        except DISCORD_FAULTS as error:
            log.warning("Could not announce help in channel %d: %s", duel.channel, error)


class FairPlay(Cog):
    @actions.ACCEPT_HELP.handler
    async def accept_help(self, ctx: Context, about: int, then: str) -> None:
        start = (await playing.own_match(ctx, about)).match.start if about else None
        games = await ctx.db.write(matches.mark_aided, ctx.user, start)
        try:
            await ctx.show(
                Screen(f"Now practice: {titles(ctx, games)}." if games else "Here it is."), Mode.EDIT
            )
        finally:
            await announce(ctx, games)
        await ctx.perform(then)
