"""What is kept about a user, and `/forget-me`."""

from contextlib import suppress

import discord
from discord import app_commands

from cogs.core.client import Cog
from cogs.core.context import Context, Mode
from cogs.core.routing import Outdated
from cogs.flows.confirming import ask
from cogs.views import actions
from cogs.views.screen import Colour, Screen
from data import erasure
from data.storage import scrubbing
from data.storage.database import StorageError

# docs/privacy.md holds this text word for word, and a test keeps it so.
POLICY = f"""\
**What is kept.** Your Discord user id, your display name in each server where you play, and your games: \
server, channel, moves, times and results. The bot cannot read your messages.

**Why.** Only to run your games, reviews, stats and leaderboards.

**Who sees it.** Members of a server see its boards and stats. The person who hosts this bot can read its \
database. Nothing is sold or sent to anyone else.

**Deleting it.** `/forget-me` erases you in every server. Opponents keep their results, without your name \
or id. A server's data is dropped {erasure.KEPT_DAYS} days after the bot is removed from it. Messages \
already posted stay in Discord, and the host's backups last until the host deletes them.

**Corrections and problems.** Your name is updated whenever you start a game. For anything else, ask your \
server's admins to contact the host. The bot is for people aged 13 and over."""


class Privacy(Cog):
    @actions.PRIVACY.handler
    async def policy(self, ctx: Context) -> None:
        await ctx.show(Screen(POLICY, "Privacy", colour=Colour.GREY), Mode.PRIVATE)

    @app_commands.command(name="forget-me", description="Erase all that I keep about you, in every server")
    async def forget_me(self, interaction: discord.Interaction) -> None:
        ctx = Context.of(interaction)
        question = (
            "Erase your name, games, rungs, streaks and leaderboard places in every server? Open games "
            "end too. Duel opponents keep their results, without your name. **This cannot be undone.**"
        )
        await ask(ctx, question, [("Erase everything", actions.FORGET(ctx.user))])

    @actions.FORGET.handler
    async def forget(self, ctx: Context, user: int) -> None:
        if user != ctx.user:
            raise Outdated
        await ctx.defer(Mode.EDIT)
        await ctx.db.write(erasure.forget_user, user, ctx.now)
        with suppress(StorageError):  # the rows are gone, and housekeeping will try again
            await scrubbing.scrub(ctx.db, ctx.now)
        await ctx.show(Screen("Done. I keep nothing about you now."), Mode.EDIT)
