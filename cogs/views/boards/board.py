"""The board: a match as a message."""

from cogs.views import actions
from cogs.views.boards import drawing_of, endings
from cogs.views.boards.endings import Aftermath
from cogs.views.boards.picker import Picker
from cogs.views.screen import Button, Colour, Row, Screen, Style
from data.calendar import date_of
from data.stored_matches import StoredMatch
from solver.competition.eligibility import Kind
from solver.competition.progress import WINS_TO_CLIMB
from solver.competition.rungs import NUMBERS, TOP, rung_named
from solver.core.match import CLAIM_MINUTES, Level
from solver.games import game_of
from solver.text import words


def title(stored: StoredMatch) -> str:
    """The daily's title does not name its game, so that it can be shown to others."""
    game, level = game_of(stored.match.start).title, stored.match.level
    if stored.rung:
        return f"Ladder rung {NUMBERS[stored.rung]}: {rung_named(stored.rung).title}"
    if stored.kind is Kind.DAILY:
        day = date_of(stored.day)
        return f"Daily puzzle, {day:%A} {day.day} {day:%B}"
    if level is None:
        return f"Duel: {game}"
    return game if level is Level.PERFECT else f"{game} ({level})"


def board_screen(stored: StoredMatch, aftermath: Aftermath, path: str = "", note: str = "") -> Screen:
    match, names = stored.match, endings.names_of(stored)
    position, drawing = match.position, drawing_of(match.position)
    recent = range(max(len(match.played) - 2, 0), len(match.played))
    lines = [
        f"**{names[0]}** v **{names[1]}**",
        f"{words.capital(position.rules())}.",
        drawing.text(position),
        "",
        *(f"**{names[match.mover(i)]}** {match.positions[i].phrase(match.played[i]).past}." for i in recent),
    ]
    if match.is_open:
        lines += [_prompt(stored, names[match.turn])]
        rows, colour, footer = _controls(stored, path), Colour.BLUE, _footer(stored)
    else:
        lines += endings.lines(stored, aftermath)
        rows, colour, footer = [endings.buttons(stored, aftermath)], endings.colour(stored), ""
    text = "\n".join([*lines, *([f"*{note}*"] if note else [])])
    return Screen(text, title(stored), rows, colour, drawing.figure(position), footer)


def _must_choose(stored: StoredMatch) -> bool:
    return stored.match.first is None and stored.kind in (Kind.LADDER, Kind.DAILY)


def _prompt(stored: StoredMatch, mover: str) -> str:
    if _must_choose(stored):
        return f"**{mover}**, go first or second? Only one of them can win."
    if stored.match.first is None:
        return f"**{mover}** to choose: make a move to go first, or go second."
    return f"**{mover}** to move."


def _footer(stored: StoredMatch) -> str:
    if stored.kind is Kind.DUEL:
        claim = f"After {CLAIM_MINUTES} minutes without a move, the waiting player may claim the win."
        return f"A player asked for help, so this duel will not count. {claim}" if stored.aided else claim
    if stored.aided or stored.kind is Kind.RETRY:
        return "Practice: a win will not count."
    if stored.rung == TOP.key:
        return f"Streak: {stored.run}."
    return f"{stored.run} of {WINS_TO_CLIMB} wins in a row." if stored.rung else ""


def _controls(stored: StoredMatch, path: str) -> list[Row]:
    match, state = stored.match, (stored.id, stored.match.step)
    rows: list[Row]
    others: list[Button]
    if _must_choose(stored):
        seats = {"Go first": match.turn, "Go second": 1 - match.turn}
        rows, others = (
            [[Button(label, actions.STARTER(*state, seat), Style.BLUE) for label, seat in seats.items()]],
            [],
        )
    else:
        picker = Picker(
            match.position, lambda move: actions.MOVE(*state, move), lambda to: actions.PICK(*state, to)
        )
        rows, others = picker.rows(path)
        if match.first is None:
            others.append(Button("Go second", actions.STARTER(*state, 1 - match.turn), Style.BLUE))
    if stored.kind is Kind.DUEL:
        others.append(Button("Claim the win", actions.CLAIM(*state)))
    else:
        others.append(Button("Hint (makes it practice)", actions.HINT(stored.id)))
    return [*rows, [*others, Button("Resign", actions.RESIGN(*state))]]
