"""Starting a game and playing it."""

import re
from collections.abc import Callable

import discord
from discord import app_commands
from discord.app_commands import Choice

from cogs import duels
from cogs.core.client import Cog
from cogs.core.context import Context, Mode
from cogs.core.options import game_options, read_first
from cogs.flows import playing
from cogs.flows.bookmarking import bookmark, bookmarked
from cogs.views import actions
from cogs.views.boards.board import title
from cogs.views.screen import Screen
from data import stored_matches
from data.matches import SeatTaken
from data.storage.database import StorageError
from data.stored_matches import StoredMatch
from solver import InputError
from solver.competition.eligibility import Kind
from solver.core import parsing
from solver.core.match import Ending, Level, Match
from solver.core.position import Options, Position
from solver.engines.opponent import MISTAKE_RATES
from solver.games import setup
from solver.text import words

_SUGGESTIONS = 25
_LEVELS = [
    Choice(
        name=f"{level}: errs on {rate:.0%} of decisions" if rate else f"{level}: never errs",
        value=level.value,
    )
    for level, rate in MISTAKE_RATES.items()
]


class Play(Cog):
    @app_commands.command(description="Start a game in this channel. With no options, it is 21")
    @game_options
    @app_commands.describe(
        first="Who moves first. Leave it out to choose on the board",
        level="How well I play. Only wins against perfect count",
        opponent="Invite a member to a duel, instead of playing me",
    )
    @app_commands.choices(
        first=[Choice(name="me", value="me"), Choice(name="the other side (bot or opponent)", value="bot")],
        level=_LEVELS,
    )
    async def challenge(
        self,
        interaction: discord.Interaction,
        game: str | None = None,
        position: str | None = None,
        moves: str | None = None,
        last: str | None = None,
        first: str | None = None,
        level: str | None = None,
        opponent: discord.User | None = None,
    ) -> None:
        ctx, start = Context.of(interaction), setup(Options(game, position, moves, last))
        if opponent is None or opponent == self.bot.user:
            await _start(ctx, start, first or "", Level(level or Level.PERFECT))
        elif level is not None:
            raise InputError("A duel has no `level`: I only referee it.")
        elif opponent.bot:
            raise InputError("Other bots cannot accept a duel. Leave out `opponent` to play me.")
        else:
            await duels.invite(ctx, start, first or "", opponent.id)

    @actions.START.handler
    async def start_bookmarked(self, ctx: Context, key: str, first: str, level: Level) -> None:
        await _start(ctx, (await bookmarked(ctx, key)).position, first, level)

    @actions.REMATCH.handler
    async def rematch(self, ctx: Context, id: int, level: Level) -> None:
        await _start(ctx, (await playing.own_match(ctx, id)).match.start, "", level)

    @app_commands.command(description="Make a move in your game in this channel")
    @app_commands.describe(move="Such as 3; b3 for 3 from pile B; ab3 from both; a square c2; pins 4-5")
    async def move(self, interaction: discord.Interaction, move: str) -> None:
        ctx = Context.of(interaction)
        stored = await playing.match_here(ctx)
        # A typed move names no step, but it cannot be meant for a position that came after it.
        if ctx.services.recent.has_moved_since(stored, ctx.drawings_before):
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
            return _suggestions(stored.match.position, typed)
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

    @app_commands.command(description="Post your game in this channel again")
    async def board(self, interaction: discord.Interaction) -> None:
        ctx = Context.of(interaction)
        stored = await playing.match_here(ctx)
        await playing.show_board(ctx, stored, playing.mode_of(stored))

    @actions.RESUME.handler
    async def resume(self, ctx: Context, id: int) -> None:
        stored = await playing.own_match(ctx, id)
        await playing.show_board(ctx, stored, playing.mode_of(stored))

    @app_commands.command(description="Give up your game in this channel")
    async def resign(self, interaction: discord.Interaction) -> None:
        ctx = Context.of(interaction)
        stored = await playing.match_here(ctx)
        await playing.advance(ctx, stored, _resignation(ctx, stored), playing.mode_of(stored))

    @actions.RESIGN.handler
    async def click_resign(self, ctx: Context, id: int, step: int) -> None:
        if stored := await playing.clicked_match(ctx, id, step):
            await playing.advance(ctx, stored, _resignation(ctx, stored), Mode.EDIT)

    @actions.GIVE_UP.handler
    async def give_up(self, ctx: Context, id: int, then: str) -> None:
        stored = await playing.own_match(ctx, id)
        ended = stored.match.is_open and await playing.store(
            ctx, stored, _resignation(ctx, stored), Mode.EDIT
        )
        news = f"You gave up **{title(stored)}**." if ended else "That game had already moved on."
        await ctx.show(Screen(news), Mode.EDIT)
        if ended and ended.kind is Kind.DUEL:
            await playing.show_board(ctx, ended, Mode.PUBLIC)
        await ctx.perform(then)

    @actions.DISMISS.handler
    async def dismiss(self, ctx: Context) -> None:
        await ctx.show(Screen("Nothing has changed."), ctx.for_me_alone)


async def _start(ctx: Context, start: Position, first: str, level: Level) -> None:
    match = Match.begin(start, level)
    if (seat := read_first(first)) is not None:
        match = match.started_by(seat)
    try:
        await playing.begin(ctx, match, Kind.CHALLENGE)
    except SeatTaken as taken:
        key = (await bookmark(ctx, start)).key
        await playing.offer_to_give_up(ctx, taken, actions.START(key, first, level))


async def _play(ctx: Context, stored: StoredMatch, text: str, mode: Mode) -> None:
    playing.check_turn(ctx, stored)
    await playing.advance(ctx, stored, lambda match: match.play(text), mode)


def _resignation(ctx: Context, stored: StoredMatch) -> Callable[[Match], Match]:
    return lambda match: match.forfeited(playing.seat_of(ctx, stored), Ending.RESIGNED)


def _suggestions(position: Position, typed: str) -> list[Choice[str]]:
    """Legal moves that fit the text. An exact match comes first, because Enter takes the top one."""
    pieces = re.findall(r"[a-z]+|\d+", parsing.tidy(typed))
    wanted = [piece for piece in pieces if piece not in ("pile", "say")]
    if "say" in pieces and len(pieces) > 1:
        wanted = pieces  # a total is not the start of an amount
    try:
        found = [position.read_move(typed)]
    except InputError:
        found = []
    for move in position.legal_moves():
        if len(found) == _SUGGESTIONS:
            break
        named = re.findall(r"[a-z]+|\d+", f"{move} {position.phrase(move).brief}".casefold())
        if move not in found and all(any(word.startswith(piece) for word in named) for piece in wanted):
            found.append(move)
    return [Choice(name=words.capital(position.phrase(move).now), value=move) for move in found]
