"""`/admin`."""

import discord
from discord import app_commands
from discord.app_commands import locale_str

from cogs.core.client import Cog
from cogs.core.context import Context, Mode
from cogs.flows import playing
from cogs.flows.confirming import ask
from cogs.views import actions, names
from cogs.views.custom_ids import Outdated
from cogs.views.titles import title
from data import admin, members, stored_matches
from data.stored_matches import NO_SERVER
from solver import InputError
from solver.text import _

_MOST_GAMES = 4


def _as_admin(ctx: Context) -> Context:
    # A server can override who sees the command, so Discord's own check is not enough.
    permissions = ctx.interaction.permissions
    if ctx.server == NO_SERVER or not (permissions.manage_guild or permissions.administrator):
        raise InputError(_("Only members with the Manage Server permission can do that."))
    return ctx


class Admin(Cog):
    """Each tool asks first, and the permission is checked again on the answer."""

    tools = app_commands.Group(
        name="admin",
        description=locale_str("Tools for members with Manage Server"),
        default_permissions=discord.Permissions(manage_guild=True),
        allowed_contexts=app_commands.AppCommandContext(guild=True),
    )

    @tools.command(
        name="new-season",
        description=locale_str("Empty the boards and restart the ladder. No game is deleted"),
    )
    async def new_season(self, interaction: discord.Interaction) -> None:
        ctx = _as_admin(Context.of(interaction))
        season = await ctx.db.read(members.season, ctx.server)
        question = _(
            "Start season {number}? All four boards start empty, open ladder games end, and everyone "
            "returns to the first rung. No game is deleted, and `/stats` still shows them.",
            number=season + 1,
        )
        await ask(
            ctx, question, [(_("Start season {number}", number=season + 1), actions.NEW_SEASON(season))]
        )

    @actions.NEW_SEASON.handler
    async def start_season(self, ctx: Context, season: int) -> None:
        if not await _as_admin(ctx).db.write(admin.new_season, ctx.server, season, ctx.now):
            raise InputError(_("That season has already begun."))
        await ctx.close_prompt(_("Season {number} has begun.", number=season + 1))

    @tools.command(description=locale_str("Keep a member off the boards, until you restore them"))
    @app_commands.describe(member=locale_str("Who to remove"))
    async def remove(self, interaction: discord.Interaction, member: discord.User) -> None:
        question = _(
            "Remove **{name}** from the boards? They can still play, but no win of theirs will show until "
            "you use `/admin restore`.",
            name=names.shown(member.display_name),
        )
        await ask(
            _as_admin(Context.of(interaction)), question, [(_("Remove"), actions.SET_REMOVED(member.id, 1))]
        )

    @tools.command(description=locale_str("Put a removed member back on the boards"))
    @app_commands.describe(member=locale_str("Who to restore"))
    async def restore(self, interaction: discord.Interaction, member: discord.User) -> None:
        question = _(
            "Put **{name}** back on the boards, with their earlier results?",
            name=names.shown(member.display_name),
        )
        await ask(
            _as_admin(Context.of(interaction)), question, [(_("Restore"), actions.SET_REMOVED(member.id, 0))]
        )

    @actions.SET_REMOVED.handler
    async def set_removed(self, ctx: Context, user: int, removed: int) -> None:
        await _as_admin(ctx).db.write(admin.set_removed, user, ctx.server, bool(removed), ctx.now.day)
        await ctx.close_prompt(_("They are off the boards.") if removed else _("They are on the boards."))

    @tools.command(name="end-game", description=locale_str("End a member's stuck game, with no winner"))
    @app_commands.describe(member=locale_str("Whose game"))
    async def end_game(self, interaction: discord.Interaction, member: discord.User) -> None:
        ctx, name = _as_admin(Context.of(interaction)), names.shown(member.display_name)
        theirs = await ctx.db.read(stored_matches.open_of, member.id)
        games = [game for game in theirs if game.server == ctx.server]
        if not games:
            raise InputError(_("**{name}** has no open game in this server.", name=name))
        lines = [
            _("End a game of **{name}**, with no winner? A ladder or daily attempt is used up.", name=name)
        ]
        answers = []
        for number, game in enumerate(
            sorted(games, key=lambda game: game.channel != ctx.channel)[:_MOST_GAMES], 1
        ):
            lines.append(
                _(
                    "Game {number}: **{game}** in {channel}",
                    number=number,
                    game=title(game),
                    channel=names.channel(game.channel),
                )
            )
            answers.append((_("End game {number}", number=number), actions.END_GAME(game.id)))
        await ask(ctx, "\n".join(lines), answers)

    @actions.END_GAME.handler
    async def cancel_game(self, ctx: Context, id: int) -> None:
        stored = await _as_admin(ctx).db.read(stored_matches.by_id, id)
        if stored is None or stored.server != ctx.server:
            raise Outdated
        if (ended := await ctx.db.write(admin.cancel, stored, ctx.now)) is None:
            raise InputError(_("That game has moved on or ended, so I left it."))
        await ctx.close_prompt(_("**{game}** has ended.", game=title(stored)))
        if ended.channel == ctx.channel and not ended.private:
            await playing.show_board(ctx, ended, Mode.PUBLIC)
