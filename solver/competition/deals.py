"""Positions that the bot deals, for the ladder, the daily puzzle and sprints."""

from datetime import date
from functools import cache
from random import Random

from solver.competition.eligibility import DECISIONS_NEEDED
from solver.competition.rungs import BY_KEY, IDEAS, RUNGS, Rung
from solver.core.notation import Options
from solver.core.position import Position, is_decision
from solver.core.rules import Outcome
from solver.games import GAMES, setup

MIXED_RUNGS = 6


def deal(rung: Rung, rng: Random) -> Position:
    """A position that is won by going first or by going second, with equal chance."""
    if rung.propose is None:
        return deal(rng.choice(IDEAS), rng)
    wanted = rng.choice((Outcome.WIN, Outcome.LOSS))
    while True:
        position = setup(rung.propose(rng))
        if position.outcome() is wanted and demands(position, DECISIONS_NEEDED):
            return position


def daily_deal(day: date, rng: Random) -> tuple[Rung, Position]:
    """A puzzle from one of that weekday's rungs. Never a default start, which anyone may play in public."""
    rung = rng.choice([rung for rung in IDEAS if rung.weekday == day.weekday()])
    defaults = [setup(Options(name)).state for name in GAMES]
    while True:
        position = deal(rung, rng)
        if not any(default.is_same_problem(position.state) for default in defaults):
            return rung, position


def sprint_deal(rung: str | None, rng: Random) -> Position:
    """With no rung's key, from a mix of the first few."""
    return deal(BY_KEY[rung] if rung else rng.choice(RUNGS[:MIXED_RUNGS]), rng)


def demands(start: Position, decisions: int) -> bool:
    """Whether the loser can make the winner face this many decisions, whichever way they win."""

    @cache
    def lasts(position: Position, wanted: int) -> bool:
        if wanted == 0 or position.is_over:
            return wanted == 0
        if best := position.best_moves():
            still_wanted = wanted - 1 if is_decision(position) else wanted
            return all(lasts(position.after(move), still_wanted) for move in best)
        return any(lasts(position.after(move), wanted) for move in position.legal_moves())

    return lasts(start, decisions)
