"""`/move` and `/board`, and the controls that make a move."""

import asyncio

import discord
from discord import app_commands
from discord.app_commands import Choice, locale_str

from cogs.core.client import Cog
from cogs.core.commands import command
from cogs.core.context import Context
from cogs.core.replies import Mode
from cogs.flows import finding, playing, starting
from cogs.flows.showing import mode_of, show_board
from cogs.views import actions
from cogs.views.screen import Screen
from cogs.views.suggestions import suggested_moves
from data import matches, seats, stored_matches
from data.seats import SeatTaken
from data.storage.database import StorageError
from data.stored_matches import StoredMatch
from solver import InputError
from solver.text import _


class Play(Cog):
    """Plays a game that has begun, of any kind."""

    @command(locale_str("Make a move in your game in this channel"))
    @app_commands.describe(
        move=locale_str("Such as 3, b3 (3 from pile B), a square c2 or pins 4-5. Or second, to go second")
    )
    async def move(self, interaction: discord.Interaction, move: str) -> None:
        ctx = Context.of(interaction)
        stored = await finding.match_here(ctx)
        # A typed move names no step, but it cannot be meant for a position that came after it.
        if ctx.services.recent.has_moved_since(stored, ctx.shown_before):
            await playing.redraw_stale(ctx, stored.id, mode_of(stored))
        else:
            await _play(ctx, stored, move, mode_of(stored))

    @move.autocomplete("move")
    async def suggest(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        ctx = Context.of(interaction)
        try:
            stored = await ctx.db.read(stored_matches.current_in, ctx.user, ctx.channel)
            if stored is None or stored.match.turn != stored.seat_of(ctx.user):
                return []
            return await asyncio.to_thread(suggested_moves, stored.match.position, typed)
        except (InputError, StorageError):
            return []

    @actions.MOVE.handler
    async def click_move(self, ctx: Context, id: int, step: int, move: str) -> None:
        if stored := ctx.services.recent.at_step(id, step) or await playing.clicked_match(ctx, id, step):
            await _play(ctx, stored, move, Mode.EDIT)

    @actions.PICK.handler
    async def pick(self, ctx: Context, id: int, step: int, path: str) -> None:
        if stored := await playing.clicked_match(ctx, id, step):
            playing.check_turn(ctx, stored)
            await show_board(ctx, stored, Mode.EDIT, path)
            await ctx.db.write(seats.make_current, ctx.user, stored)

    @actions.STARTER.handler
    async def choose_starter(self, ctx: Context, id: int, step: int, seat: int) -> None:
        if stored := await playing.clicked_match(ctx, id, step):
            playing.check_turn(ctx, stored)
            await playing.advance(ctx, stored, lambda match: match.started_by(seat % 2), Mode.EDIT)

    @command(locale_str("Post your game in this channel again, or bring one here"))
    async def board(self, interaction: discord.Interaction) -> None:
        ctx = Context.of(interaction)
        stored = await finding.match_here(ctx)
        await show_board(ctx, stored, mode_of(stored))

    @actions.RESUME.handler
    async def resume(self, ctx: Context, id: int) -> None:
        """Show a game here, bringing it from another channel of this server if need be."""
        stored = await finding.own_match(ctx, id)
        ping = None
        if stored.match.is_open and stored.channel != ctx.channel and stored.server == ctx.server:
            try:
                await ctx.db.write(matches.bring, id, ctx.channel, ctx.user)
            except SeatTaken as taken:
                if taken.user != ctx.user:
                    raise InputError(
                        _("Your opponent has another duel open in this channel. Try another.")
                    ) from None
                await starting.offer_to_give_up(ctx, taken.stored, actions.RESUME(id))
                return
            if stored.brought_by != stored.seat_of(ctx.user):  # so that going to and fro pings only once
                ping = next((user for user in stored.users if user != ctx.user), None)
            stored = await finding.own_match(ctx, id)
        await show_board(ctx, stored, mode_of(stored) if stored.match.is_open else Mode.PRIVATE, ping=ping)

    @actions.DISMISS.handler
    async def dismiss(self, ctx: Context) -> None:
        await ctx.show(lambda: Screen(_("Nothing has changed.")), ctx.for_me_alone)


async def _play(ctx: Context, stored: StoredMatch, text: str, mode: Mode) -> None:
    playing.check_turn(ctx, stored)
    await playing.advance(ctx, stored, lambda match: match.play(text), mode)
