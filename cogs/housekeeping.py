"""What happens with nobody asking: the running time, idle games, and old data."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial

from cogs.core.client import Cog
from cogs.core.clock import TICK
from cogs.core.loops import Every
from cogs.core.solver_pool import Unavailable
from cogs.flows import puzzling, showing
from data import bookmarks, dailies, erasure, invitations, matches, puzzles, state, stored_matches, uptime
from data.storage import scrubbing
from data.storage.database import StorageError
from data.stored_matches import Cancellation, StoredMatch
from solver.core.match import IDLE_HOURS, Ending
from solver.teaching.grading import performances

_GAMES_AT_ONCE = 50
_TIDY_EVERY = 3600
log = logging.getLogger(__name__)


class Housekeeping(Cog):
    """Does its chores once a minute."""

    async def cog_load(self) -> None:
        self.db, self.clock = self.bot.services.db, self.bot.services.clock
        if (running := await self.db.read(state.running_time)) is not None:
            self.clock.carry_on_from(running)
        self.clock.disconnected(shard=0)  # until the gateway first answers
        self.bot.services.last_interaction = self.clock.wall()
        self._next_tidy = 0.0
        self.rounds = Every(TICK, self._do_chores)
        self.rounds.start()

    async def cog_unload(self) -> None:
        self.rounds.cancel()
        with suppress(StorageError):
            await self._save_running_time()

    async def _do_chores(self) -> None:
        self.clock.tick()
        self.bot.services.solver_pool.release_if_idle()
        for chore in (
            self._save_running_time,
            self._note_up,
            self._end_idle_games,
            self._announce_closed_puzzles,
            self._drop_old_data,
            self._scrub,
        ):
            try:
                await chore()
            except Exception:
                log.exception("Housekeeping failed, and will try again.")

    async def _scrub(self) -> None:
        now = self.clock.now()
        await scrubbing.scrub(self.db, now, is_quiet=now.wall - self.bot.services.last_interaction >= TICK)

    async def _save_running_time(self) -> None:
        await self.db.write(state.save_running_time, self.clock.now())

    async def _note_up(self) -> None:
        if self.clock.is_connected:
            await self.db.write(uptime.note_up, self.clock.now().day)

    async def _end_idle_games(self) -> None:
        since = self.clock.now().running - IDLE_HOURS * 3600
        while idle := await self.db.report(stored_matches.idle, since, _GAMES_AT_ONCE):
            if not any(await asyncio.gather(*map(self._abandon, idle))):
                return

    async def _abandon(self, stored: StoredMatch) -> bool:
        match = stored.match.forfeited(stored.match.turn, Ending.ABANDONED)
        if stored.mover_may_be_shut_out:
            stored, match = replace(stored, cancellation=Cancellation.MOVED), stored.match.cancelled()
        try:
            grades = await self.bot.services.solver_pool.solve(partial(performances, match))
        except Unavailable:
            return False
        await self.db.write(matches.advance, stored, match, grades, self.clock.now())
        await showing.refresh(self.bot, [stored.id])
        return True

    async def _announce_closed_puzzles(self) -> None:
        if self.clock.is_connected:
            for id in await self.db.read(puzzles.closed_unannounced, self.clock.now()):
                await puzzling.update_post(self.bot, id)
                await self.db.write(puzzles.set_announced, id)

    async def _drop_old_data(self) -> None:
        now = self.clock.now()
        if now.wall < self._next_tidy or not self.bot.is_ready():
            return
        self._next_tidy = now.wall + _TIDY_EVERY
        await self.db.write(dailies.drop_old_help, now.live_days[0])
        await self.db.write(bookmarks.drop_expired, now)
        await self.db.write(invitations.drop_lapsed, now)
        while await self.db.write(erasure.drop_departed, now):
            pass
        self.bot.services.settings.clear()  # any server that was dropped starts afresh
        self.bot.services.dailies = {
            day: kept for day, kept in self.bot.services.dailies.items() if day in now.live_days
        }

    @Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self.clock.disconnected(shard)

    @Cog.listener("on_shard_connect")
    @Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard: int) -> None:
        self.clock.connected(shard)
