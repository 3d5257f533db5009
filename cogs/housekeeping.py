"""What happens with nobody asking: the running time, idle games, and old data."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

import discord
from discord.ext import tasks

from cogs.core.client import Cog
from cogs.core.clock import TICK
from cogs.core.solver_pool import Unavailable
from data import bookmarks, erasure, invitations, matches, state, stored_matches
from data.storage import scrubbing
from data.storage.database import StorageError
from data.stored_matches import StoredMatch
from solver.core.match import IDLE_HOURS, Ending
from solver.teaching.grading import final_tallies

_GAMES_AT_ONCE = 50
_TIDY_EVERY = 3600
log = logging.getLogger(__name__)


class Housekeeping(Cog):
    """Does its chores once a minute."""

    async def cog_load(self) -> None:
        self.db, self.clock = self.bot.services.db, self.bot.services.clock
        if (running := await self.db.read(state.get, "running")) is not None:
            self.clock.carry_on_from(running)
        self.clock.disconnected(shard=0)  # until the gateway first answers
        self.bot.services.last_interaction = self.clock.wall()
        self._next_tidy = 0.0
        self.rounds.start()

    async def cog_unload(self) -> None:
        self.rounds.cancel()
        with suppress(StorageError):
            await self._save_running_time()

    @tasks.loop(seconds=TICK)
    async def rounds(self) -> None:
        self.clock.tick()
        self.bot.services.solver_pool.release_if_idle()
        for chore in (self._save_running_time, self._end_idle_games, self._drop_old_data, self._scrub):
            try:
                await chore()
            except Exception:
                log.exception("Housekeeping failed, and will try again.")

    async def _scrub(self) -> None:
        now = self.clock.now()
        await scrubbing.scrub(self.db, now, is_quiet=now.wall - self.bot.services.last_interaction >= TICK)

    async def _save_running_time(self) -> None:
        await self.db.write(state.put, "running", self.clock.now().running)

    async def _end_idle_games(self) -> None:
        since = self.clock.now().running - IDLE_HOURS * 3600
        while idle := await self.db.report(stored_matches.idle, since, _GAMES_AT_ONCE):
            if not any(await asyncio.gather(*map(self._abandon, idle))):
                return

    async def _abandon(self, stored: StoredMatch) -> bool:
        match = stored.match.forfeited(stored.match.turn, Ending.ABANDONED)
        try:
            tallies = await self.bot.services.solver_pool.solve(partial(final_tallies, match))
        except Unavailable:
            return False
        await self.db.write(matches.advance, stored, match, tallies, self.clock.now())
        return True

    async def _drop_old_data(self) -> None:
        now = self.clock.now()
        if now.wall < self._next_tidy or not self.bot.is_ready():
            return
        self._next_tidy = now.wall + _TIDY_EVERY
        await self.compare_servers()
        await self.db.write(bookmarks.drop_expired, now)
        await self.db.write(invitations.drop_lapsed, now)
        while await self.db.write(erasure.drop_departed, now):
            pass

    @Cog.listener("on_ready")
    async def compare_servers(self) -> None:
        await self.db.write(
            erasure.compare_servers, {guild.id for guild in self.bot.guilds}, self.clock.now()
        )

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.db.write(erasure.set_left, guild.id, self.clock.now().wall)

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.db.write(erasure.set_left, guild.id, None)

    @Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self.clock.disconnected(shard)

    @Cog.listener("on_shard_connect")
    @Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard: int) -> None:
        self.clock.connected(shard)
