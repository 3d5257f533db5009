"""The real bot in a simulated server, shown in the browser."""

import asyncio
import tempfile
from collections.abc import Callable
from pathlib import Path

import discord

from host.serve import stop_requests
from host.settings import SettingsError

_WELCOME = (
    "Press a button below to play. For a command, type / and pick it and its options from the "
    "menu, then Send."
)
_SLOWEST_SOLVE = 120


async def run(build: Callable[[Path], discord.Client]) -> None:
    try:
        import simcord
    except ModuleNotFoundError:
        raise SettingsError(
            'The demo needs the `demo` extra. In the project\'s folder: pip install ".[demo]"'
        ) from None

    with tempfile.TemporaryDirectory() as folder, stop_requests() as stop:
        bot = build(Path(folder, "demo.db"))
        try:
            async with simcord.run(bot, shard_count=1, settle_timeout=_SLOWEST_SOLVE) as env:
                users = [env.create_user(name) for name in ("Player 1", "Player 2")]
                server = env.create_guild("Maths club", owner=users[0])  # the owner may try /admin
                channel, members = server.create_text_channel("games"), list(map(server.add_member, users))
                if bot.user:
                    await bot.user.edit(username="Nimatron")
                await env.settle()
                await members[0].send(channel, _WELCOME)
                await members[0].slash(channel, "challenge")
                async with env.preview(channel, viewers=members, layout="channel") as preview:
                    print(f"Open {preview.url}\nPress Ctrl-C to stop.", flush=True)
                    waits = [asyncio.ensure_future(wait) for wait in (stop.wait(), preview.wait_closed())]
                    await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
        finally:
            await bot.close()
