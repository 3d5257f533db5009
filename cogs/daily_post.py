"""The daily puzzle's post, in each server that has asked for one."""

import logging
from itertools import islice

import discord

from cogs.core.client import Cog
from cogs.core.clock import TICK
from cogs.core.loops import Every
from cogs.core.replies import DISCORD_FAULTS
from cogs.views.daily_posts import daily_post_screen
from data import dailies, settings
from data.settings import Settings
from solver.text.languages import speaking

POSTS_A_MINUTE = 40  # when many servers share an hour, the rest wait their turn
log = logging.getLogger(__name__)


class DailyPost(Cog):
    """Posts once a day, at the server's hour or as soon after it as the bot is up."""

    async def cog_load(self) -> None:
        self.db, self.clock = self.bot.services.db, self.bot.services.clock
        self.rounds = Every(TICK, self._post_those_due)
        self.rounds.start()

    async def cog_unload(self) -> None:
        self.rounds.cancel()

    async def _post_those_due(self) -> None:
        if not self.bot.is_ready():
            return
        try:
            due = await self.db.report(settings.posts_due, self.clock.now())
            for server, chosen in islice(due.items(), POSTS_A_MINUTE):
                await self._post(server, chosen)
        except Exception:
            log.exception("The daily post failed, and will be tried again.")

    async def _post(self, server: int, chosen: Settings) -> None:
        day, channel = self.clock.now().day_in(chosen.timezone), chosen.daily_channel or 0
        solved = await self.db.report(dailies.solved_in, server, day - 1)
        with speaking(await self.bot.services.public_language(server, chosen.daily_language)):
            screen = daily_post_screen(day, solved)
        await self.db.write(settings.set_posted, server, day)  # first, so that a crash cannot post it twice
        try:
            # With a nonce, Discord drops a second try if the first did arrive.
            arguments = await screen.arguments(editing=False)
            await self.bot.get_partial_messageable(channel).send(**arguments, nonce=f"{day}{server}"[:25])
        except discord.NotFound:
            await self._stop(server, channel)
        except discord.Forbidden as error:
            log.warning("May not post the daily in channel %d: %s", channel, error)
        except DISCORD_FAULTS as error:
            log.warning("Could not post the daily in channel %d, and will try again: %s", channel, error)
            await self.db.write(settings.set_posted, server, day - 1)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        if (await self.bot.services.settings_of(channel.guild.id)).daily_channel == channel.id:
            await self._stop(channel.guild.id, channel.id)

    async def _stop(self, server: int, channel: int) -> None:
        await self.db.write(settings.stop_posting_in, server, channel)
        self.bot.services.settings.pop(server, None)
