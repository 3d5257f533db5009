"""The bot's side of a match."""

from random import Random

from solver.core.match import RIVAL, Level, Match
from solver.core.position import Position

# The chance of a wrong move, on each turn that offers both a right and a wrong one.
MISTAKE_RATES = {Level.PERFECT: 0.0, Level.MEDIUM: 0.2, Level.EASY: 0.5}


def preferred_moves(position: Position) -> list[str]:
    return position.game.solution.preferred_moves(position.state)


def choose_move(position: Position, level: Level, rng: Random) -> str:
    if rng.random() < MISTAKE_RATES[level]:
        best = set(position.best_moves())
        if wrong := [move for move in position.legal_moves() if move not in best]:
            return rng.choice(wrong)
    return rng.choice(preferred_moves(position) or list(position.legal_moves()))


def answer(match: Match, rng: Random) -> Match:
    """The match after the bot's move, if it is the bot's turn."""
    if match.level is None or not match.is_open or match.turn != RIVAL:
        return match
    return match.after(choose_move(match.position, match.level, rng))


def easier(level: Level) -> Level | None:
    return {Level.PERFECT: Level.MEDIUM, Level.MEDIUM: Level.EASY}.get(level)
