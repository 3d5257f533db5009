"""Starting a game and playing it."""

import re
from collections.abc import Callable

import discord
from discord import app_commands
from discord.app_commands import Choice

from cogs import duels
from cogs.core.client import Cog
from cogs.core.context import Mode, Visit
from cogs.core.options import game_options, read_first
from cogs.flows import playing
from cogs.flows.bookmarking import bookmark, bookmarked
from cogs.views import actions
from cogs.views.boards.board import title
from cogs.views.screen import Screen
from data import stored_matches
from data.matches import SeatTaken
from data.storage.database import StorageError
from data.stored_matches import Record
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
        visit, start = Visit.of(interaction), setup(Options(game, position, moves, last))
        if opponent is None or opponent == self.bot.user:
            await _start(visit, start, first or "", Level(level or Level.PERFECT))
        elif level is not None:
            raise InputError("A duel has no `level`: I only referee it.")
        elif opponent.bot:
            raise InputError("Other bots cannot accept a duel. Leave out `opponent` to play me.")
        else:
            await duels.invite(visit, start, first or "", opponent.id)

    @actions.START.handler
    async def start_bookmarked(self, visit: Visit, key: str, first: str, level: Level) -> None:
        await _start(visit, (await bookmarked(visit, key)).position, first, level)

    @actions.REMATCH.handler
    async def rematch(self, visit: Visit, id: int, level: Level) -> None:
        await _start(visit, (await playing.own_match(visit, id)).match.start, "", level)

    @app_commands.command(description="Make a move in your game in this channel")
    @app_commands.describe(move="Such as 3; b3 for 3 from pile B; ab3 from both; a square c2; pins 4-5")
    async def move(self, interaction: discord.Interaction, move: str) -> None:
        visit = Visit.of(interaction)
        record = await playing.match_here(visit)
        # A typed move names no step, but it cannot be meant for a position that came after it.
        if visit.services.recent.has_moved_since(record, visit.drawings_before):
            await playing.redraw_stale(visit, record.id, playing.mode_of(record))
        else:
            await _play(visit, record, move, playing.mode_of(record))

    @move.autocomplete("move")
    async def suggest(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        visit = Visit.of(interaction)
        try:
            record = await visit.db.read(stored_matches.open_in, visit.user, visit.channel)
            if record is None or record.match.turn != record.seat_of(visit.user):
                return []
            return _suggestions(record.match.position, typed)
        except (InputError, StorageError):
            return []

    @actions.MOVE.handler
    async def click_move(self, visit: Visit, id: int, step: int, move: str) -> None:
        if record := visit.services.recent.at_step(id, step) or await playing.clicked_match(visit, id, step):
            await _play(visit, record, move, Mode.EDIT)

    @actions.PICK.handler
    async def pick(self, visit: Visit, id: int, step: int, path: str) -> None:
        if record := await playing.clicked_match(visit, id, step):
            playing.check_turn(visit, record)
            await playing.show_board(visit, record, Mode.EDIT, path)

    @actions.STARTER.handler
    async def choose_starter(self, visit: Visit, id: int, step: int, seat: int) -> None:
        if record := await playing.clicked_match(visit, id, step):
            playing.check_turn(visit, record)
            await playing.advance(visit, record, lambda match: match.started_by(seat % 2), Mode.EDIT)

    @app_commands.command(description="Post your game in this channel again")
    async def board(self, interaction: discord.Interaction) -> None:
        visit = Visit.of(interaction)
        record = await playing.match_here(visit)
        await playing.show_board(visit, record, playing.mode_of(record))

    @actions.RESUME.handler
    async def resume(self, visit: Visit, id: int) -> None:
        record = await playing.own_match(visit, id)
        await playing.show_board(visit, record, playing.mode_of(record))

    @app_commands.command(description="Give up your game in this channel")
    async def resign(self, interaction: discord.Interaction) -> None:
        visit = Visit.of(interaction)
        record = await playing.match_here(visit)
        await playing.advance(visit, record, _resignation(visit, record), playing.mode_of(record))

    @actions.RESIGN.handler
    async def click_resign(self, visit: Visit, id: int, step: int) -> None:
        if record := await playing.clicked_match(visit, id, step):
            await playing.advance(visit, record, _resignation(visit, record), Mode.EDIT)

    @actions.GIVE_UP.handler
    async def give_up(self, visit: Visit, id: int, then: str) -> None:
        record = await playing.own_match(visit, id)
        ended = record.match.is_open and await playing.store(
            visit, record, _resignation(visit, record), Mode.EDIT
        )
        news = f"You gave up **{title(record)}**." if ended else "That game had already moved on."
        await visit.show(Screen(news), Mode.EDIT)
        if ended and ended.kind is Kind.DUEL:
            await playing.show_board(visit, ended, Mode.PUBLIC)
        await visit.perform(then)

    @actions.DISMISS.handler
    async def dismiss(self, visit: Visit) -> None:
        await visit.show(Screen("Nothing has changed."), visit.for_me_alone)


async def _start(visit: Visit, start: Position, first: str, level: Level) -> None:
    match = Match.begin(start, level)
    if (seat := read_first(first)) is not None:
        match = match.started_by(seat)
    try:
        await playing.begin(visit, match, Kind.CHALLENGE)
    except SeatTaken as taken:
        key = (await bookmark(visit, start)).key
        await playing.offer_to_give_up(visit, taken, actions.START(key, first, level))


async def _play(visit: Visit, record: Record, text: str, mode: Mode) -> None:
    playing.check_turn(visit, record)
    await playing.advance(visit, record, lambda match: match.play(text), mode)


def _resignation(visit: Visit, record: Record) -> Callable[[Match], Match]:
    return lambda match: match.forfeited(playing.seat_of(visit, record), Ending.RESIGNED)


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
