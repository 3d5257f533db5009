"""`/move`, `/board` and `/resign`, and the controls of an open board."""

import discord
from discord import app_commands
from discord.app_commands import Choice, locale_str

from cogs.core.client import Cog
from cogs.core.context import Context, Mode
from cogs.flows import finding, playing
from cogs.flows.playing import Change
from cogs.views import actions
from cogs.views.screen import Screen
from cogs.views.suggestions import suggested_moves
from cogs.views.titles import title
from data import stored_matches
from data.storage.database import StorageError
from data.stored_matches import StoredMatch
from solver import InputError
from solver.core.match import Ending
from solver.text import _


class Play(Cog):
    """Plays a game that has begun, of any kind."""

    @app_commands.command(description=locale_str("Make a move in your game in this channel"))
    @app_commands.describe(
        move=locale_str("Such as 3; b3 for 3 from pile B; ab3 from both; a square c2; pins 4-5")
    )
    async def move(self, interaction: discord.Interaction, move: str) -> None:
        ctx = Context.of(interaction)
        stored = await finding.match_here(ctx)
        # A typed move names no step, but it cannot be meant for a position that came after it.
        if ctx.services.recent.has_moved_since(stored, ctx.shown_before):
            await playing.redraw_stale(ctx, stored.id, playing.mode_of(stored))
        else:
            await _play(ctx, stored, move, playing.mode_of(stored))

    @move.autocomplete("move")
    async def suggest(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        ctx = Context.of(interaction)
        try:
            stored = await ctx.db.read(stored_matches.open_in, ctx.user, ctx.channel)
            if stored is None or stored.match.turn != stored.seat_of(ctx.user):
                return []
            return suggested_moves(stored.match.position, typed)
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
            await playing.show_board(ctx, stored, Mode.EDIT, path)

    @actions.STARTER.handler
    async def choose_starter(self, ctx: Context, id: int, step: int, seat: int) -> None:
        if stored := await playing.clicked_match(ctx, id, step):
            playing.check_turn(ctx, stored)
            await playing.advance(ctx, stored, lambda match: match.started_by(seat % 2), Mode.EDIT)

    @app_commands.command(description=locale_str("Post your game in this channel again"))
    async def board(self, interaction: discord.Interaction) -> None:
        ctx = Context.of(interaction)
        stored = await finding.match_here(ctx)
        await playing.show_board(ctx, stored, playing.mode_of(stored))

    @actions.RESUME.handler
    async def resume(self, ctx: Context, id: int) -> None:
        stored = await finding.own_match(ctx, id)
        await playing.show_board(ctx, stored, playing.mode_of(stored))

    @app_commands.command(description=locale_str("Give up your game in this channel"))
    async def resign(self, interaction: discord.Interaction) -> None:
        ctx = Context.of(interaction)
        stored = await finding.match_here(ctx)
        await playing.advance(ctx, stored, _resignation(ctx, stored), playing.mode_of(stored))

    @actions.RESIGN.handler
    async def click_resign(self, ctx: Context, id: int, step: int) -> None:
        if stored := await playing.clicked_match(ctx, id, step):
            await playing.advance(ctx, stored, _resignation(ctx, stored), Mode.EDIT)

    @actions.GIVE_UP.handler
    async def give_up(self, ctx: Context, id: int, then: str) -> None:
        stored = await finding.own_match(ctx, id)
        ended = stored.match.is_open and await playing.store(
            ctx, stored, _resignation(ctx, stored), Mode.EDIT
        )
        await ctx.close_prompt(
            _("You gave up **{game}**.", game=title(stored))
            if ended
            else _("That game had already moved on.")
        )
        if ended and not ended.policy.against_bot:
            await playing.show_board(ctx, ended, Mode.PUBLIC)
        await ctx.perform(then)

    @actions.DISMISS.handler
    async def dismiss(self, ctx: Context) -> None:
        await ctx.show(lambda: Screen(_("Nothing has changed.")), ctx.for_me_alone)


async def _play(ctx: Context, stored: StoredMatch, text: str, mode: Mode) -> None:
    playing.check_turn(ctx, stored)
    await playing.advance(ctx, stored, lambda match: match.play(text), mode)


def _resignation(ctx: Context, stored: StoredMatch) -> Change:
    return lambda match: match.forfeited(finding.seat_of(ctx, stored), Ending.RESIGNED)
