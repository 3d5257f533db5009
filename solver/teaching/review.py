"""A finished match, judged move by move."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

from solver.core.figures import Chart
from solver.core.match import Ending, Level, Match
from solver.core.position import Outcome, Position
from solver.teaching.explanation import explain
from solver.text import words


class Grade(Enum):
    KEPT_WIN = "kept the win"
    HELD_DRAW = "held the draw"
    MISTAKE = "threw it away"
    ALREADY_LOST = "was already lost"


class Tally(NamedTuple):
    """A seat's decisions (turns with both a right and a wrong choice), and how many it got right."""

    decisions: int
    right: int

    @classmethod
    def total(cls, tallies: Sequence["Tally"]) -> "Tally":
        return cls(sum(each.decisions for each in tallies), sum(each.right for each in tallies))

    @property
    def share(self) -> float:
        return self.right / self.decisions


def _grade(match: Match, index: int) -> Grade:
    before = match.positions[index].outcome()
    if match.positions[index + 1].outcome().flipped is not before:
        return Grade.MISTAKE
    return {Outcome.WIN: Grade.KEPT_WIN, Outcome.DRAW: Grade.HELD_DRAW}.get(before, Grade.ALREADY_LOST)


def _turns(match: Match, seat: int) -> range:
    return range(int(match.mover(0) != seat), len(match.played), 2)


def _outcome_for(match: Match, seat: int, index: int) -> Outcome:
    outcome = match.positions[index].outcome()
    return outcome if match.mover(index) == seat else outcome.flipped


def _choice_was_right(match: Match, seat: int) -> bool | None:
    """None unless this seat chose who starts, and it mattered."""
    if match.chooser != seat or match.first is None or match.start.outcome() is Outcome.DRAW:
        return None
    return _outcome_for(match, seat, 0) is Outcome.WIN


def tally(match: Match, seat: int) -> Tally:
    turns = [index for index in _turns(match, seat) if match.positions[index].is_decision]
    verdicts = [_grade(match, index) is not Grade.MISTAKE for index in turns]
    if (chose_well := _choice_was_right(match, seat)) is not None:
        verdicts.append(chose_well)
    return Tally(len(verdicts), sum(verdicts))


def turning_point(match: Match, seat: int) -> int | None:
    """The index of this seat's last mistake: any before it were handed back."""
    return next(
        (index for index in reversed(_turns(match, seat)) if _grade(match, index) is Grade.MISTAKE), None
    )


def second_try(match: Match, seat: int) -> Match | None:
    """A new match against the bot from just before the mistake that cost this seat the game."""
    if match.winner == seat:
        return None
    level = match.level or Level.PERFECT
    if (index := turning_point(match, seat)) is not None:
        return Match.begin(match.positions[index], level, chooser=None)
    return Match.begin(match.start, level) if _choice_was_right(match, seat) is False else None


@dataclass(frozen=True)
class Review:
    choice: Grade | None  # of who starts, if this seat made it and it mattered
    grades: list[Grade]  # one for each of the seat's moves
    stumble: Position | None  # where this seat's own mistake lost the game
    story: list[str]
    tally: Tally
    chart: Chart
    can_try_again: bool


def review(match: Match, seat: int) -> Review:
    # A winner's turning point is the other side's mistake.
    blamed = 1 - seat if match.winner == seat else seat
    index = turning_point(match, blamed)
    story = [_mistake(match, index, blamed == seat) if index is not None else _no_mistake(match, seat)]
    if match.winner == seat and (slip := turning_point(match, seat)) is not None:
        story.append(f"You slipped too, and got away with it. {_mistake(match, slip, yours=True)}")
    if _gave_up_too_soon(match, seat):
        too_soon = f"You {match.ending} a game that was not lost. {_way_on(match, seat)}".strip()
        story = [too_soon, *story] if match.played else [too_soon]
    grades = [_grade(match, turn) for turn in _turns(match, seat)]
    chart = _chart(match, seat)
    if index is not None:
        chart = replace(chart, flagged=index + 1, flag="turning point")
    choice = {True: Grade.KEPT_WIN, False: Grade.MISTAKE, None: None}[_choice_was_right(match, seat)]
    stumble = match.positions[index] if index is not None and blamed == seat else None
    if stumble:
        story += explain(stumble, under_way=True).lesson.advice
    return Review(
        choice, grades, stumble, story, tally(match, seat), chart, second_try(match, seat) is not None
    )


def _gave_up_too_soon(match: Match, seat: int) -> bool:
    if match.winner != 1 - seat or match.ending not in (Ending.RESIGNED, Ending.ABANDONED):
        return False
    could_choose = match.first is None and match.chooser == seat
    return could_choose or _outcome_for(match, seat, len(match.played)) is not Outcome.LOSS


def _way_on(match: Match, seat: int) -> str:
    if match.turn != seat:
        return ""
    move = match.position.named_move()
    return f"Your best choice was to {match.position.phrase(move).now if move else 'go second'}."


def _mistake(match: Match, index: int, yours: bool) -> str:
    position = match.positions[index]
    played, better = position.phrase(match.played[index]), position.phrase(str(position.named_move()))
    who, whose = ("you", "your") if yours else ("they", "their")
    landmark = position.landmark()
    where = f"At {landmark}" if landmark else f"On {whose} move {index // 2 + 1}"
    gain = better.would_have or ("kept the win" if position.outcome() is Outcome.WIN else "held the draw")
    return (
        f"{where} {who} {played.verb.past} {played.what}. "
        f"{words.capital(better.verb.ing)} {better.what} would have {gain}."
    )


def _no_mistake(match: Match, seat: int) -> str:
    if match.first is None:
        return "The game ended before it began."
    order, other = ("first", "second") if match.first == seat else ("second", "first")
    start = _outcome_for(match, seat, 0)
    if start is Outcome.LOSS and match.chooser == seat:
        return (
            f"The mistake was choosing to go {order}: from this start, whoever goes {other} can force a win."
        )
    if start is Outcome.LOSS:
        return f"You made no mistake: going {order}, the game was lost from the start."
    if start is Outcome.WIN and match.winner == seat:
        return f"Going {order}, you had a win from the start, and you never let it go."
    return "They made no mistake." if match.winner == seat else "You made no wrong move."


def _chart(match: Match, seat: int) -> Chart:
    heights = {Outcome.WIN: 1.0, Outcome.DRAW: 0.5, Outcome.LOSS: 0.0}
    outcomes = [_outcome_for(match, seat, index) for index in range(len(match.positions))]
    return Chart(
        alt=(
            f"Who was winning after each move. It began as a {outcomes[0]} for you and ended as a "
            f"{outcomes[-1]}."
        ),
        title="Who was winning",
        heights=[heights[outcome] for outcome in outcomes],
        levels=("you", "draw", "they") if Outcome.DRAW in outcomes else ("you", "they"),
        ends=("start", f"move {len(match.played)}" if match.played else ""),
    )
