"""Help during an open game: asking first, and telling a duel's opponent."""

from collections.abc import Sequence
from contextlib import suppress

from cogs.core.context import Context
from cogs.core.replies import DISCORD_FAULTS, Mode
from cogs.flows import showing
from cogs.flows.confirming import ask
from cogs.views import actions, names
from cogs.views.screen import Screen
from cogs.views.titles import titles
from data import aid
from data.stored_matches import StoredMatch
from solver.competition.kinds import Kind
from solver.text import N_, Message, _, words

# Their ids must fit in a custom_id. Any others are asked about next.
_MOST_GAMES_NAMED = 3
_WARNING = N_("You are still playing {games}. If I show you this, a win there will not count.")


async def may_help(ctx: Context, then: str, about: StoredMatch | None = None) -> bool:
    """True if no game is at stake. Otherwise ask, and on a yes perform `then`.

    Help `about` one match puts at stake only the other games under its rules.
    """
    games = await ctx.db.read(aid.at_stake, ctx.user)
    if about:
        covers = about.match.start.state.rules_cover
        games = [game for game in games if game.id != about.id and covers(game.match.position.state)]
    if games:
        await ask_first(ctx, games, then, _WARNING)
    return not games


async def ask_first(ctx: Context, games: Sequence[StoredMatch], then: str, warning: Message) -> None:
    """A yes makes practice of the games that the question names, and of no other."""
    named = games[:_MOST_GAMES_NAMED]
    kinds = {game.kind for game in named}
    costs = [cost() for kind in Kind if kind in kinds and (cost := kind.policy.help_cost)]
    yes = actions.MAKE_PRACTICE(".".join(str(game.id) for game in named), then)
    question = words.sentences(warning(games=titles(named, ctx.channel)), *costs)
    await ask(ctx, question, [(_("Show me (makes it practice)"), yes)], no=_("Keep playing"))


async def announce(ctx: Context, games: Sequence[StoredMatch]) -> None:
    """Call after answering. The duel's board says so too, in case the bot may not post there."""

    def news() -> Screen:
        name = names.shown(ctx.name, ctx.user)
        return Screen(
            _("**{name}** asked me for help, so only their opponent's win can count in this duel.", name=name)
        )

    for duel in (game for game in games if not game.policy.against_bot):
        if duel.channel != ctx.channel:
            await showing.post_about(showing.bot_of(ctx), duel, news)
            continue
        await ctx.answer_for(duel.language)
        with suppress(*DISCORD_FAULTS):
            await ctx.show(news, Mode.PUBLIC)
