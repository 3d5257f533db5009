"""Running the demo until it is told to stop."""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack
from pathlib import Path

import discord
import simcord

from host.demo.database import demo_database
from host.demo.server import Server
from host.serve import stop_requests

_SLOWEST_SOLVE = 120


async def run(build: Callable[[Path], discord.Client], typed_path: str | None) -> None:
    with stop_requests() as stop, demo_database(typed_path) as database:
        bot = build(database)
        # Not simcord.run(), which starts the bot at once and raises every logged error again on exit.
        env = simcord.Env(bot, shard_count=1, settle_timeout=_SLOWEST_SOLVE)
        server = Server(env)
        async with AsyncExitStack() as cleanup:
            cleanup.push_async_callback(bot.close)
            await env.start()
            cleanup.push_async_callback(env.shutdown)
            with env.time_context():
                await server.open()
                if not stop.is_set():
                    await _show(env, server, stop)


async def _show(env: simcord.Env, server: Server, stop: asyncio.Event) -> None:
    async with env.preview(server.channel, viewers=server.members, layout="channel") as preview:
        print(f"Open {preview.url}\nPress Ctrl-C to stop.", flush=True)
        waits = [asyncio.ensure_future(wait) for wait in (stop.wait(), preview.wait_closed())]
        await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
