"""Declaring a slash command."""

from collections.abc import Callable, Coroutine
from functools import wraps
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import locale_str
from discord.utils import MISSING

from cogs.core.context import Context
from solver import InputError

Callback = Callable[..., Coroutine[Any, Any, None]]


def command(
    description: locale_str, *, name: str = MISSING, group: app_commands.Group | None = None
) -> Callable[[Callback], app_commands.Command[Any, ..., None]]:
    """Like discord.py's own, but a refusal is an answer, and never reaches the handler for crashes."""

    def declare(callback: Callback) -> app_commands.Command[Any, ..., None]:
        @wraps(callback)
        async def answering(cog: Any, interaction: discord.Interaction, **options: Any) -> None:
            try:
                await callback(cog, interaction, **options)
            except InputError as refusal:
                await Context.of(interaction).fail(refusal)

        return (group or app_commands).command(name=name, description=description)(answering)

    return declare
