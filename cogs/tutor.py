"""Hints during a game, and the review after it."""

from itertools import groupby

import discord
from discord import app_commands

from cogs import fair_play
from cogs.core.client import Cog
from cogs.core.context import Context, Mode
from cogs.flows import playing
from cogs.views import actions
from cogs.views.boards import drawing_of
from cogs.views.boards.board import title
from cogs.views.screen import Button, Colour, Screen, Style
from data import matches, stored_matches
from data.matches import SeatTaken
from data.stored_matches import StoredMatch
from solver import InputError
from solver.competition.eligibility import Kind
from solver.teaching import hints
from solver.teaching.review import Grade, Review, review, second_try
from solver.text import words

_SIGNS = {Grade.KEPT_WIN: "✅", Grade.HELD_DRAW: "🟦", Grade.MISTAKE: "❌", Grade.ALREADY_LOST: "⬜"}
_LONGEST_STRIP = 40


class Tutor(Cog):
    @app_commands.command(
        description="Get a private hint. It makes the game practice, so a win will not count"
    )
    async def hint(self, interaction: discord.Interaction) -> None:
        ctx = Context.of(interaction)
        await _hint(ctx, await playing.match_here(ctx))

    @actions.HINT.handler
    async def click_hint(self, ctx: Context, id: int) -> None:
        await _hint(ctx, await playing.own_match(ctx, id))

    @app_commands.command(
        description="Walk through your last finished game, and see the move that decided it"
    )
    async def review(self, interaction: discord.Interaction) -> None:
        ctx = Context.of(interaction)
        if (stored := await ctx.db.read(stored_matches.last_finished, ctx.user, ctx.server)) is None:
            raise InputError("You have not finished a game here yet. Start one with `/challenge`.")
        await _review(ctx, stored)

    @actions.REVIEW.handler
    async def click_review(self, ctx: Context, id: int) -> None:
        await _review(ctx, await _finished(ctx, id))

    @actions.RETRY.handler
    async def try_again(self, ctx: Context, id: int) -> None:
        stored = await _finished(ctx, id)
        seat = playing.seat_of(ctx, stored)
        if (
            match := await ctx.solve(lambda: second_try(stored.match, seat), playing.mode_of(stored))
        ) is None:
            raise InputError("You made no mistake in that game, so there is nothing to try again.")
        try:
            await playing.begin(ctx, match, Kind.RETRY, private=stored.private)
        except SeatTaken as taken:
            await playing.offer_to_give_up(ctx, taken, actions.RETRY(id))


async def _finished(ctx: Context, id: int) -> StoredMatch:
    if (stored := await playing.own_match(ctx, id)).match.is_open:
        raise InputError("That game is not over yet.")
    return stored


async def _hint(ctx: Context, stored: StoredMatch) -> None:
    if stored.kind is Kind.DUEL:
        raise InputError("There are no hints in a duel.")
    if not stored.match.is_open:
        raise InputError("That game is over. `/review` walks through it.")
    # Worked out first, so that a hint which cannot be given costs nothing.
    texts = await ctx.solve(lambda: hints.hints(stored.match), Mode.PRIVATE)
    if (taken := await ctx.db.write(matches.take_hint, stored, len(texts))) is None:
        raise InputError("The game moved on just then. Ask again for a hint on the new position.")
    stage, changed = taken
    lines = [f"**{name}.** {text}" for name, text in texts[:stage]]
    if others := [game for game in changed if game.id != stored.id]:
        lines.append(f"Now practice too, for having the same rules: {fair_play.titles(ctx, others)}.")
    more = [Button("Next hint", actions.HINT(stored.id), Style.BLUE)] if stage < len(texts) else []
    footer = "This game is now practice."
    await ctx.show(
        Screen("\n".join(lines), f"Hint {stage} of {len(texts)}", [more], Colour.BLUE, footer=footer),
        Mode.PRIVATE,
    )
    await fair_play.announce(ctx, changed)


async def _review(ctx: Context, stored: StoredMatch) -> None:
    if await fair_play.may_help(ctx, actions.REVIEW(stored.id), about=stored):
        seat = playing.seat_of(ctx, stored)
        judged = await ctx.solve(lambda: review(stored.match, seat), Mode.PRIVATE)
        await ctx.show(_review_screen(stored, judged), Mode.PRIVATE)


def _review_screen(stored: StoredMatch, judged: Review) -> Screen:
    start, stumble = stored.match.start, judged.stumble
    lines = [f"{words.capital(start.describe())}, {start.rules()}.", "", f"**{judged.story[0]}**"]
    if stumble and stumble.landmark() is None:  # words cannot say where it was
        lines.append(drawing_of(stumble).text(stumble))
    lines += judged.story[1:]
    marks = [f"Choosing who starts: {_SIGNS[judged.choice]}"] if judged.choice else []
    marks += [f"Your moves: {_strip(judged.grades)}"] if judged.grades else []
    if marks:
        used = [judged.choice, *judged.grades]
        lines += [
            "",
            *marks,
            " · ".join(f"{sign} {grade.value}" for grade, sign in _SIGNS.items() if grade in used),
        ]
    decisions, right = judged.tally
    footer = f"You got {right} of {words.count(decisions, 'decision')} right." if decisions else ""
    buttons = [Button("Try again", actions.RETRY(stored.id), Style.BLUE)] if judged.can_try_again else []
    buttons.append(Button("Show the pattern", actions.LESSON(stored.id)))
    chart = judged.chart if stored.match.played else None
    return Screen("\n".join(lines), f"Review: {title(stored)}", [buttons], Colour.BLUE, chart, footer)


def _strip(grades: list[Grade]) -> str:
    if len(grades) <= _LONGEST_STRIP:
        return "".join(_SIGNS[grade] for grade in grades)
    runs = [f"{_SIGNS[grade]}×{len(list(run))}" for grade, run in groupby(grades)]
    return " ".join(runs if len(runs) <= _LONGEST_STRIP else ["…", *runs[-_LONGEST_STRIP:]])
