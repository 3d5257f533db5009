"""Sending a server's games as a spreadsheet."""

import asyncio
from itertools import chain
from pathlib import Path

from cogs.core.context import Context
from cogs.core.replies import Mode
from cogs.views.screen import File, Screen
from cogs.views.spreadsheets import spreadsheet
from data import export
from data.storage import file
from solver import InputError
from solver.text import _, words

MOST_GAMES = 50_000


async def send_games(ctx: Context) -> None:
    await ctx.defer(Mode.PRIVATE)
    if await ctx.db.report(export.count, ctx.server) > MOST_GAMES:
        raise _too_large(ctx)
    secret = await ctx.db.report(export.still_secret, ctx.server, ctx.now)
    async with ctx.services.exporting:  # one at a time, since each takes a share of the processor
        sheet = await asyncio.to_thread(_games, ctx.db.path, ctx.server, secret)
    if len(sheet.data) > ctx.interaction.filesize_limit:
        raise _too_large(ctx)
    left_out = (
        _("It leaves out recent private games, which could give away a daily puzzle or a sprint.")
        if secret
        else ""
    )
    text = words.sentences(_("Here is a row for each game in this server."), left_out)
    await ctx.show(lambda: Screen(text, file=sheet), Mode.PRIVATE)


def _games(path: Path, server: int, secret: set[int]) -> File:
    with file.reading(path) as db:  # its own connection, so that no leaderboard waits for it
        rows = ([str(id), *rest] for id, *rest in export.table(db, server) if id not in secret)
        return spreadsheet("games", chain([export.COLUMNS], rows))


def _too_large(ctx: Context) -> InputError:
    return InputError(
        _(
            "This server's games make too large a file for Discord. Ask my host to run `nimatron export "
            "--csv --server {id}`.",
            id=str(ctx.server),
        )
    )
