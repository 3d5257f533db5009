"""What a finished board says: the result, whether it counted, and what to do next."""

from typing import NamedTuple

from cogs.views import actions, names
from cogs.views.screen import Button, Colour, Style
from data.stored_matches import StoredMatch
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


def names_of(stored: StoredMatch) -> list[str]:
    return [*map(names.shown, stored.names), "Nimatron"][:2]


def colour(stored: StoredMatch) -> Colour:
    if stored.match.winner is None:
        return Colour.GREY
    return Colour.GREEN if stored.verdict else Colour.RED


def lines(stored: StoredMatch, aftermath: Aftermath) -> list[str]:
    return list(filter(None, [_result(stored), _counted(stored), _progress(stored, aftermath)]))


def _result(stored: StoredMatch) -> str:
    match, people = stored.match, names_of(stored)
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


def _counted(stored: StoredMatch) -> str:
    if stored.verdict is Verdict.COUNTED:
        return f"This win counts on the {'duels ' * (stored.kind is Kind.DUEL)}leaderboard."
    if stored.verdict is Verdict.AIDED and stored.kind is Kind.DUEL:
        return "This win does not count: one of the players asked me for help."
    if stored.verdict in (Verdict.DAY_CAP, Verdict.REMOVED) and stored.kind in (Kind.LADDER, Kind.DAILY):
        return f"This win does not count on the wins board: {_WHY_NOT[stored.verdict]}."
    if stored.verdict:
        return f"This win does not count: {_WHY_NOT[stored.verdict]}."
    if stored.match.winner == RIVAL and stored.match.ending is Ending.PLAYED:
        return "No win to count this time. **Review** shows what went wrong."
    return "No win to count this time."


def _progress(stored: StoredMatch, aftermath: Aftermath) -> str:
    won, run = stored.is_clean_win, stored.run + 1
    if stored.kind is Kind.DAILY:
        return (
            f"Solved! Your streak is {words.count(aftermath.daily_streak, 'day')}."
            if won
            else "Not solved this time."
        )
    if stored.rung == TOP.key:
        return f"Your streak is {run}." if won else "Your streak starts again."
    if stored.rung and not won:
        return f"You keep your rung, and your run of {WINS_TO_CLIMB} starts again."
    if stored.rung and run < WINS_TO_CLIMB:
        return f"That is {run} of {WINS_TO_CLIMB} wins in a row."
    if stored.rung:
        number = NUMBERS[stored.rung]
        return f"**You climb to rung {number + 1}: {RUNGS[number].title}!**"
    if aftermath.is_stuck:
        easier = ", or to play an easier level" if _easier(stored) else ""
        return f"These rules keep beating you. Would you like to see the pattern{easier}?"
    return ""


def _easier(stored: StoredMatch) -> Level | None:
    return stored.match.level and opponent.easier(stored.match.level)


def buttons(stored: StoredMatch, aftermath: Aftermath) -> list[Button]:
    id, level = stored.id, stored.match.level
    review = Button("Review", actions.REVIEW(id), Style.GREY if stored.match.winner == PLAYER else Style.BLUE)
    if stored.kind is Kind.DAILY:
        return [Button("Share", actions.SHARE(id), Style.GREEN), review]
    if stored.kind is Kind.LADDER:
        lesson = [] if stored.is_clean_win else [Button("Lesson", actions.LESSON(id), Style.BLUE)]
        return [review, *lesson, Button("Next deal", actions.LADDER(), Style.GREEN)]
    if level is None:
        return [review._replace(style=Style.BLUE), Button("Rematch", actions.INVITE_AGAIN(id))]
    row = [review] if stored.private else [review, Button("Rematch", actions.REMATCH(id, level))]
    if aftermath.is_stuck:
        row.append(Button("Show the pattern", actions.LESSON(id), Style.GREEN))
        if easier := _easier(stored):
            row.append(Button(f"Play on {easier}", actions.REMATCH(id, easier), Style.GREEN))
    return row
