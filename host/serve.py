"""Running the bot against Discord until it is told to stop."""

import asyncio
import gc
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import aiohttp
import discord

from data.storage import file
from data.storage.file import CorruptDatabase
from host.settings import token_error

_AUTHENTICATION_FAILED = 4004
# At the default of 700, the collector scans each interaction several times while it waits for Discord.
_OBJECTS_PER_COLLECTION = 10_000
# The event loop waits this long for a busy thread after each system call. The default is five times it.
_LONGEST_TURN_OF_A_THREAD = 0.001


@contextmanager
def stop_requests() -> Iterator[asyncio.Event]:
    """An event that SIGTERM and Ctrl-C set. discord.py handles only the second, and abruptly."""
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    signals = (signal.SIGINT, signal.SIGTERM)
    previous = [signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set)) for number in signals]
    try:
        yield stop
    finally:
        for number, handler in zip(signals, previous, strict=True):
            signal.signal(number, handler)


async def serve(bot: discord.Client, token: str, database: Path) -> None:
    with stop_requests() as stop:
        async with bot:
            tasks = [asyncio.create_task(_run(bot, token, database, stop)), asyncio.create_task(stop.wait())]
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            await bot.close()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
    for task in done:
        task.result()


async def _run(bot: discord.Client, token: str, database: Path, stop: asyncio.Event) -> None:
    try:
        await bot.login(token)
        if stop.is_set():
            return
        gc.freeze()  # what start-up made lives for ever, and scanning it again would stall moves
        gc.set_threshold(_OBJECTS_PER_COLLECTION)
        sys.setswitchinterval(_LONGEST_TURN_OF_A_THREAD)
        watching = _watch_for_damage(database)
        connection = asyncio.ensure_future(bot.connect())
        try:
            done, _ = await asyncio.wait([watching, connection], return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            watching.cancel()
            connection.cancel()
    except (discord.DiscordException, aiohttp.ClientError, ConnectionError, TimeoutError) as error:
        revoked = isinstance(error, discord.ConnectionClosed) and error.code == _AUTHENTICATION_FAILED
        if revoked or isinstance(error, discord.LoginFailure):
            raise token_error("was refused by Discord") from None
        raise ConnectionError(f"Could not connect to Discord: {' '.join(str(error).split())}") from None


def _watch_for_damage(database: Path) -> asyncio.Future[None]:
    """A future that only ever fails: when a file too large to check at start proves to be corrupt."""
    loop = asyncio.get_running_loop()
    damage: asyncio.Future[None] = loop.create_future()

    def check() -> None:
        try:
            file.check_if_large(database)
        except CorruptDatabase as error:
            with suppress(RuntimeError):  # the bot has stopped meanwhile
                loop.call_soon_threadsafe(damage.set_exception, error)

    # A daemon, because SQLite cannot always be interrupted and stopping must not wait for it.
    threading.Thread(target=check, daemon=True).start()
    return damage
