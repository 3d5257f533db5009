"""Checking and storing a server's settings."""

import discord
from discord.app_commands import AppCommandChannel, Transformer

from cogs.core.context import Context
from cogs.core.replies import Mode
from cogs.views import names
from cogs.views.settings import settings_screen
from data import scores, settings
from solver import InputError
from solver.text import _, words

_PLAYERS_AT_ONCE = 10


class TextChannel(Transformer):
    """An option for a text channel, even in a server whose channels the bot cannot see."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType.text, discord.ChannelType.news]

    async def transform(
        self, interaction: discord.Interaction, value: AppCommandChannel
    ) -> AppCommandChannel:
        return value


async def change(ctx: Context, changes: dict[str, object], mode: Mode) -> None:
    """Store any changes, and show the settings as they then stand."""
    timezone, was = ctx.settings.timezone, ctx.today
    if changes:
        ctx.settings = ctx.services.settings[ctx.server] = await ctx.db.write(
            settings.change, ctx.server, changes, ctx.now
        )
    if ctx.settings.timezone != timezone:
        await _refresh_scores(ctx, was)
    await ctx.show(lambda: settings_screen(ctx.settings, ctx.now), mode)


async def _refresh_scores(ctx: Context, day_before_change: int) -> None:
    """A few players at a time, and one server at a time, so that moves never wait long."""
    async with ctx.services.rescoring:
        users = await ctx.db.report(
            scores.touched_by_a_new_time_zone, ctx.server, day_before_change, ctx.today
        )
        for some in discord.utils.as_chunks(users, _PLAYERS_AT_ONCE):
            await ctx.db.write(scores.refresh_each, some, ctx.server, ctx.today)


def check_can_post(ctx: Context, wanted: AppCommandChannel) -> None:
    if (channel := wanted.resolve()) is None or channel.guild.me is None:
        raise InputError(
            _(
                "This server has my commands but not my bot user, so I cannot post by myself. Ask my host "
                "for the invite link. Nothing has changed."
            )
        )
    mine = channel.permissions_for(channel.guild.me)
    needed = {_("View Channel"): mine.view_channel, _("Send Messages"): mine.send_messages}
    if missing := [f"**{name}**" for name, is_granted in needed.items() if not is_granted]:
        raise InputError(
            _(
                "To post in {channel}, I need {permissions} there. Nothing has changed.",
                channel=names.channel(wanted.id),
                permissions=words.listing(missing),
            )
        )
