"""What a finished board says: the result, whether it counted, and what to do next."""

from typing import NamedTuple

from cogs.views import actions, names
from cogs.views.screen import Button, Colour, Style
from data.stored_matches import Record
from solver.competition import eligibility
from solver.competition.eligibility import Kind, Verdict
from solver.competition.progress import WINS_TO_CLIMB
from solver.competition.rungs import NUMBERS, RUNGS, TOP
from solver.core.match import CLAIM_MINUTES, IDLE_HOURS, PLAYER, RIVAL, Ending, Level
from solver.engines import opponent
from solver.text import words

_WHY_NOT = {
    Verdict.NO_SERVER: "games in direct messages belong to no server's board",
    Verdict.REMOVED: "an admin has removed the winner from the boards",
    Verdict.RETRY: "a second try is practice",
    Verdict.AIDED: "a hint or an explanation made it practice",
    Verdict.LEVEL: "I was not playing perfectly",
    Verdict.STAGED: f"this start gave you fewer than {eligibility.DECISIONS_NEEDED} real decisions",
    Verdict.RULES_CAP: f"{eligibility.WINS_A_DAY_PER_RULES} wins under these rules have counted today. "
    "Try other rules, or `/ladder`",
    Verdict.DAY_CAP: f"{eligibility.WINS_A_DAY} wins have counted today, which is the most",
}


class Aftermath(NamedTuple):
    """What a finished board needs from the player's other games."""

    daily_streak: int = 0
    is_stuck: bool = False  # has just lost again and again under these rules


def names_of(record: Record) -> list[str]:
    return [*map(names.shown, record.names), "Nimatron"][:2]


def colour(record: Record) -> Colour:
    if record.match.winner is None:
        return Colour.GREY
    return Colour.GREEN if record.verdict else Colour.RED


def lines(record: Record, aftermath: Aftermath) -> list[str]:
    return list(filter(None, [_result(record), _counted(record), _progress(record, aftermath)]))


def _result(record: Record) -> str:
    match, people = record.match, names_of(record)
    if match.ending is Ending.CANCELLED:
        return "An admin ended this game."
    if match.winner is None:
        return f"{match.position.ending()} **It is a draw.**"
    loser = f"**{people[1 - match.winner]}**"
    reason = {
        Ending.RESIGNED: f"{loser} resigned.",
        Ending.ABANDONED: f"{loser} made no move for {IDLE_HOURS} hours.",
        Ending.CLAIMED: f"{loser} made no move for {CLAIM_MINUTES} minutes.",
    }.get(match.ending or Ending.PLAYED)
    return f"{reason or match.position.ending()} **{people[match.winner]} wins!**"


def _counted(record: Record) -> str:
    if record.verdict is Verdict.COUNTED:
        return f"This win counts on the {'duels ' * (record.kind is Kind.DUEL)}leaderboard."
    if record.verdict is Verdict.AIDED and record.kind is Kind.DUEL:
        return "This win does not count: one of the players asked me for help."
    if record.verdict in (Verdict.DAY_CAP, Verdict.REMOVED) and record.kind in (Kind.LADDER, Kind.DAILY):
        return f"This win does not count on the wins board: {_WHY_NOT[record.verdict]}."
    if record.verdict:
        return f"This win does not count: {_WHY_NOT[record.verdict]}."
    if record.match.winner == RIVAL and record.match.ending is Ending.PLAYED:
        return "No win to count this time. **Review** shows what went wrong."
    return "No win to count this time."


def _progress(record: Record, aftermath: Aftermath) -> str:
    won, run = record.is_clean_win, record.run + 1
    if record.kind is Kind.DAILY:
        return (
            f"Solved! Your streak is {words.count(aftermath.daily_streak, 'day')}."
            if won
            else "Not solved this time."
        )
    if record.rung == TOP.key:
        return f"Your streak is {run}." if won else "Your streak starts again."
    if record.rung and not won:
        return f"You keep your rung, and your run of {WINS_TO_CLIMB} starts again."
    if record.rung and run < WINS_TO_CLIMB:
        return f"That is {run} of {WINS_TO_CLIMB} wins in a row."
    if record.rung:
        number = NUMBERS[record.rung]
        return f"**You climb to rung {number + 1}: {RUNGS[number].title}!**"
    if aftermath.is_stuck:
        easier = ", or to play an easier level" if _easier(record) else ""
        return f"These rules keep beating you. Would you like to see the pattern{easier}?"
    return ""


def _easier(record: Record) -> Level | None:
    return record.match.level and opponent.easier(record.match.level)


def buttons(record: Record, aftermath: Aftermath) -> list[Button]:
    id, level = record.id, record.match.level
    review = Button("Review", actions.REVIEW(id), Style.GREY if record.match.winner == PLAYER else Style.BLUE)
    if record.kind is Kind.DAILY:
        return [Button("Share", actions.SHARE(id), Style.GREEN), review]
    if record.kind is Kind.LADDER:
        lesson = [] if record.is_clean_win else [Button("Lesson", actions.LESSON(id), Style.BLUE)]
        return [review, *lesson, Button("Next deal", actions.LADDER(), Style.GREEN)]
    if level is None:
        return [review._replace(style=Style.BLUE), Button("Rematch", actions.INVITE_AGAIN(id))]
    row = [review] if record.private else [review, Button("Rematch", actions.REMATCH(id, level))]
    if aftermath.is_stuck:
        row.append(Button("Show the pattern", actions.LESSON(id), Style.GREEN))
        if easier := _easier(record):
            row.append(Button(f"Play on {easier}", actions.REMATCH(id, easier), Style.GREEN))
    return row
