"""Which wins count on the leaderboard."""

from dataclasses import dataclass
from enum import StrEnum

from solver.core.match import Level, Match
from solver.core.position import Position
from solver.games import is_default

DECISIONS_NEEDED = 3
WINS_A_DAY_PER_RULES = 3
WINS_A_DAY = 10


class Kind(StrEnum):
    CHALLENGE = "challenge"
    RETRY = "retry"
    LADDER = "ladder"
    DAILY = "daily"
    DUEL = "duel"


class Verdict(StrEnum):
    COUNTED = "counted"
    NO_SERVER = "no server"
    REMOVED = "removed"
    RETRY = "retry"
    AIDED = "aided"
    LEVEL = "level"
    STAGED = "staged"
    RULES_CAP = "rules cap"
    DAY_CAP = "day cap"


@dataclass(frozen=True)
class Win:
    match: Match
    kind: Kind
    in_server: bool
    removed: bool
    aided: bool
    decisions: int
    counted_today: int  # against the bot, of any kind
    counted_today_same_rules: int  # challenges only


def judge(win: Win) -> Verdict:
    """The first reason why the win does not count, if there is one."""
    challenge, against_bot = win.kind is Kind.CHALLENGE, win.kind is not Kind.DUEL
    reasons = {
        Verdict.NO_SERVER: not win.in_server,
        Verdict.REMOVED: win.removed,
        Verdict.RETRY: win.kind is Kind.RETRY,
        Verdict.AIDED: win.aided,
        Verdict.LEVEL: against_bot and win.match.level is not Level.PERFECT,
        Verdict.STAGED: challenge and win.decisions < DECISIONS_NEEDED and not is_default(win.match.start),
        Verdict.RULES_CAP: challenge and win.counted_today_same_rules >= WINS_A_DAY_PER_RULES,
        Verdict.DAY_CAP: against_bot and win.counted_today >= WINS_A_DAY,
    }
    return next((verdict for verdict, applies in reasons.items() if applies), Verdict.COUNTED)


def gives_away(against_bot: Position, contested: Position, kind: Kind) -> bool:
    """Whether the bot's moves from one start could be copied into a game of this kind."""
    is_dealt = kind in (Kind.LADDER, Kind.DAILY)
    at_risk = kind is Kind.DUEL or (is_dealt and not is_default(against_bot))
    return at_risk and against_bot.teaches(contested)
