"""The board: a match as a message."""

from cogs.views import actions
from cogs.views.boards import drawing_of, endings
from cogs.views.boards.endings import Aftermath
from cogs.views.boards.picker import Picker
from cogs.views.screen import Button, Colour, Row, Screen, Style
from data.calendar import date_of
from data.stored_matches import Record
from solver.competition.eligibility import Kind
from solver.competition.progress import WINS_TO_CLIMB
from solver.competition.rungs import NUMBERS, TOP, rung_named
from solver.core.match import CLAIM_MINUTES, Level
from solver.games import game_of
from solver.text import words


def title(record: Record) -> str:
    """The daily's title does not name its game, so that it can be shown to others."""
    game, level = game_of(record.match.start).title, record.match.level
    if record.rung:
        return f"Ladder rung {NUMBERS[record.rung]}: {rung_named(record.rung).title}"
    if record.kind is Kind.DAILY:
        day = date_of(record.day)
        return f"Daily puzzle, {day:%A} {day.day} {day:%B}"
    if level is None:
        return f"Duel: {game}"
    return game if level is Level.PERFECT else f"{game} ({level})"


def board_screen(record: Record, aftermath: Aftermath, path: str = "", note: str = "") -> Screen:
    match, names = record.match, endings.names_of(record)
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
        lines += [_prompt(record, names[match.turn])]
        rows, colour, footer = _controls(record, path), Colour.BLUE, _footer(record)
    else:
        lines += endings.lines(record, aftermath)
        rows, colour, footer = [endings.buttons(record, aftermath)], endings.colour(record), ""
    text = "\n".join([*lines, *([f"*{note}*"] if note else [])])
    return Screen(text, title(record), rows, colour, drawing.figure(position), footer)


def _must_choose(record: Record) -> bool:
    return record.match.first is None and record.kind in (Kind.LADDER, Kind.DAILY)


def _prompt(record: Record, mover: str) -> str:
    if _must_choose(record):
        return f"**{mover}**, go first or second? Only one of them can win."
    if record.match.first is None:
        return f"**{mover}** to choose: make a move to go first, or go second."
    return f"**{mover}** to move."


def _footer(record: Record) -> str:
    if record.kind is Kind.DUEL:
        claim = f"After {CLAIM_MINUTES} minutes without a move, the waiting player may claim the win."
        return f"A player asked for help, so this duel will not count. {claim}" if record.aided else claim
    if record.aided or record.kind is Kind.RETRY:
        return "Practice: a win will not count."
    if record.rung == TOP.key:
        return f"Streak: {record.run}."
    return f"{record.run} of {WINS_TO_CLIMB} wins in a row." if record.rung else ""


def _controls(record: Record, path: str) -> list[Row]:
    match, state = record.match, (record.id, record.match.step)
    rows: list[Row]
    others: list[Button]
    if _must_choose(record):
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
    if record.kind is Kind.DUEL:
        others.append(Button("Claim the win", actions.CLAIM(*state)))
    else:
        others.append(Button("Hint (makes it practice)", actions.HINT(record.id)))
    return [*rows, [*others, Button("Resign", actions.RESIGN(*state))]]
