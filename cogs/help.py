"""`/help`."""

import discord
from discord import app_commands
from discord.app_commands import locale_str

from cogs.core.client import Cog
from cogs.core.context import Context, Mode
from cogs.views.guides import help_screen


class Help(Cog):
    """A short guide to the commands."""

    @app_commands.command(description=locale_str("How to play, and what counts"))
    async def help(self, interaction: discord.Interaction) -> None:
        await Context.of(interaction).show(help_screen, Mode.PRIVATE)
