"""Help during an open game: asking first, and telling a duel's opponent."""

import logging
from collections.abc import Sequence

from cogs.core.context import DISCORD_FAULTS, Context, Mode
from cogs.flows.confirming import ask
from cogs.views import actions, names
from cogs.views.screen import Screen
from cogs.views.titles import titles
from data import matches
from data.stored_matches import StoredMatch
from solver.competition.kinds import Kind
from solver.text import _, words

log = logging.getLogger(__name__)


async def may_help(ctx: Context, then: str, about: StoredMatch | None = None) -> bool:
    """True if no game is at stake. Otherwise ask, and on a yes perform `then`.

    Help `about` one match puts only games under the same rules at stake.
    """
    games = await ctx.db.read(matches.at_stake, ctx.user, about.match.start if about else None)
    if not games:
        return True
    kinds = {game.kind for game in games}
    costs = [cost() for kind in Kind if kind in kinds and (cost := kind.policy.help_cost)]
    warning = _(
        "You are still playing {games}. If I show you this, a win there will not count.",
        games=titles(games, ctx.channel),
    )
    yes = (_("Show me (makes it practice)"), actions.ACCEPT_HELP(about.id if about else 0, then))
    await ask(ctx, words.sentences(warning, *costs), [yes], no=_("Keep playing"))
    return False


async def announce(ctx: Context, games: Sequence[StoredMatch]) -> None:
    """Call after answering. The duel's board says so too, in case the bot may not post there."""

    def news() -> Screen:
        name = names.shown(ctx.name)
        return Screen(_("**{name}** asked me for help during their duel, so it will not count.", name=name))

    for duel in (game for game in games if not game.policy.against_bot):
        try:
            if duel.channel == ctx.channel:
                await ctx.show(news, Mode.PUBLIC)
            else:
                await ctx.interaction.client.get_partial_messageable(duel.channel).send(news().text)
        except DISCORD_FAULTS as error:
            log.warning("Could not announce help in channel %d: %s", duel.channel, error)
