"""Help during an open game: asking first, making the game practice, and telling a duel's opponent."""

import logging
from collections.abc import Sequence

from cogs.core.client import Cog
from cogs.core.context import DISCORD_FAULTS, Mode, Visit
from cogs.flows import playing
from cogs.flows.confirming import ask
from cogs.views import actions, names
from cogs.views.boards.board import title
from cogs.views.screen import Screen
from data import matches
from data.stored_matches import NO_SERVER, Record
from solver.competition.eligibility import Kind
from solver.text import words

log = logging.getLogger(__name__)
_COSTS = {
    Kind.LADDER: "That breaks your ladder run.",
    Kind.DAILY: "The daily puzzle will not count as solved.",
    Kind.DUEL: "Your opponent will be told.",
}


async def may_help(visit: Visit, then: str, about: Record | None = None) -> bool:
    """True if no game is at stake. Otherwise ask, and on a yes perform `then`.

    Help `about` one match puts only games under the same rules at stake.
    """
    games = await visit.db.read(matches.at_stake, visit.user, about.match.start if about else None)
    if not games:
        return True
    costs = [cost for kind, cost in _COSTS.items() if any(game.kind is kind for game in games)]
    text = f"You are still playing {titles(visit, games)}. If I show you this, a win there will not count."
    yes = ("Show me (makes it practice)", actions.ACCEPT_HELP(about.id if about else 0, then))
    await ask(visit, " ".join([text, *costs]), [yes], no="Keep playing")
    return False


def titles(visit: Visit, games: Sequence[Record]) -> str:
    def where(game: Record) -> str:
        if game.channel == visit.channel:
            return ""
        return " in our direct messages" if game.server == NO_SERVER else f" in <#{game.channel}>"

    return words.some([f"**{title(game)}**{where(game)}" for game in games], 3)


async def announce(visit: Visit, games: Sequence[Record]) -> None:
    """Call after answering. The duel's board says so too, in case the bot may not post there."""
    text = f"**{names.shown(visit.name)}** asked me for help during their duel, so it will not count."
    for duel in (game for game in games if game.kind is Kind.DUEL):
        try:
            if duel.channel == visit.channel:
                await visit.show(Screen(text), Mode.PUBLIC)
            else:
                await visit.interaction.client.get_partial_messageable(duel.channel).send(text)
        except DISCORD_FAULTS as error:
            log.warning("Could not announce help in channel %d: %s", duel.channel, error)


class FairPlay(Cog):
    @actions.ACCEPT_HELP.handler
    async def accept_help(self, visit: Visit, about: int, then: str) -> None:
        start = (await playing.own_match(visit, about)).match.start if about else None
        games = await visit.db.write(matches.mark_aided, visit.user, start)
        try:
            await visit.show(
                Screen(f"Now practice: {titles(visit, games)}." if games else "Here it is."), Mode.EDIT
            )
        finally:
            await announce(visit, games)
        await visit.perform(then)
