"""A position explained, as data that Discord and the terminal both render."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from solver.core.lesson import Lesson
from solver.core.position import Outcome, Position
from solver.text import words

_FEW = 4


@dataclass(frozen=True)
class Explanation:
    position: Position
    outcome: Outcome
    best_moves: list[str]
    move: str | None  # the best move that the text names
    lesson: Lesson
    under_way: bool = False  # so it is too late to go second

    @property
    def period(self) -> int | None:
        return self.lesson.period

    @property
    def preperiod(self) -> int | None:
        return self.lesson.preperiod

    @property
    def headline(self) -> str:
        return f"{words.capital(self.position.describe())}, {self.position.rules()}. {self.verdict}"

    @property
    def verdict(self) -> str:
        if self.position.is_over:
            result = {Outcome.WIN: "has lost", Outcome.LOSS: "has won"}.get(self.outcome)
            return f"The game is over: {f'whoever moved last {result}' if result else 'it is a draw'}."
        if self.move is None:
            return "You cannot force a win" + ("." if self.under_way else ", so go second if you may.")
        lead = "You can win" if self.outcome is Outcome.WIN else "Best play gives a draw"
        return f"{lead}: {self.position.phrase(self.move).now}."

    @property
    def advice(self) -> list[str]:
        """What follows the headline: the rule to remember, then what the other moves do."""
        if self.position.is_over:
            return [self.position.ending()]
        others = " ".join(filter(None, [self._other_good_moves(), self._answers(), self._length()]))
        return [*self.lesson.advice, *([others] if others else [])]

    def best_among(self, moves: Sequence[str]) -> Outcome:
        """The most that the mover can get from any of these moves."""
        if not set(self.best_moves).isdisjoint(moves):
            return self.outcome
        draws = self.position.can_draw and any(
            self.position.after(m).outcome() is Outcome.DRAW for m in moves
        )
        return Outcome.DRAW if draws else Outcome.LOSS

    def _other_good_moves(self) -> str:
        others = [move for move in self.best_moves if move != self.move]
        if not others:
            return ""
        shown = [self.position.phrase(move) for move in others[:_FEW]]
        kind = "winning moves" if self.outcome is Outcome.WIN else "moves that draw"
        lead = "you can also" if len(others) <= _FEW else "for example, you can also"
        listed = words.listing((phrase.what for phrase in shown), "or")
        return f"There are {words.number(len(self.best_moves))} {kind}: {lead} {shown[0].verb.now} {listed}."

    def _answers(self) -> str:
        """How wrong moves are punished: all of them if they are few, else one."""
        position, best = self.position, set(self.best_moves)
        wrong = list(islice((move for move in position.legal_moves() if move not in best), _FEW + 1))
        if not wrong or (position.can_draw and self.outcome is Outcome.WIN):
            return ""
        lead = "Any other move loses. " if best else ""
        examples = []
        for move in wrong if len(wrong) <= _FEW and not best else wrong[:1]:
            after = position.after(move)
            if reply := after.named_move():
                answer = after.phrase(reply)
                examples.append(
                    f"you {position.phrase(move).brief}, they {answer.now if best else answer.brief}"
                )
        return (lead + (f"If {'; if '.join(examples)}." if examples else "")).strip()

    def _length(self) -> str:
        left = self.position.moves_left()
        return f"With best play the game lasts {words.count(left, 'more move')}." if left else ""

    def as_dict(self) -> dict[str, Any]:
        return {
            "outcome": self.outcome.value,
            "best_moves": list(self.best_moves),
            "period": self.period,
            "preperiod": self.preperiod,
            **self.position.options._asdict(),
            "moves_left": self.position.moves_left(),
            "headline": self.headline,
            "advice": self.advice,
            "why": [str(part) for part in self.lesson.why],
        }


def explain(position: Position, under_way: bool = False) -> Explanation:
    best = position.best_moves()
    move = position.named_move(best)
    return Explanation(position, position.outcome(), best, move, position.lesson(move), under_way)


@dataclass(frozen=True)
class Trial:
    """A move tried out, with the best answer to it."""

    story: str
    reached: Position


def try_move(position: Position, move: str) -> Trial:
    after = position.after(move)
    result = after.outcome().flipped
    verdict = {Outcome.WIN: "wins", Outcome.DRAW: "draws", Outcome.LOSS: "loses"}[result]
    story = f"You {position.phrase(move).now}. That {verdict}."
    if not after.is_over:
        answer = after.named_move() or max(
            after.legal_moves(), key=lambda m: after.after(m).moves_left() or 0
        )
        lead = "Nothing saves them. Suppose they" if result is Outcome.WIN else "Their best answer is to"
        story += f" {lead} {after.phrase(answer).now}."
        after = after.after(answer)
    if after.is_over:
        story += f" {after.ending()}"
    return Trial(story, after)
