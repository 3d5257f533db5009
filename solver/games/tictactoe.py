"""Noughts and crosses, solved in full."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from solver.core import parsing
from solver.core.figures import Cell, Grids, Mark, Panel
from solver.core.lesson import Columns, Lesson
from solver.core.position import Game, Options, Outcome, Phrase, Position, Verb
from solver.engines.tables import table
from solver.errors import InputError
from solver.text import words

SQUARES = [column + row for row in "123" for column in "abc"]
_LINES = (0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124)
_HAS_LINE = [any(marks & line == line for line in _LINES) for marks in range(512)]
_FULL = 0o777
_PLAY = Verb("play", "played", "playing")
_EXAMPLE = "Type the three rows like `xo./.x./..o`, with a dot for a free square."


def solve_all() -> dict[int, int]:
    """Score each position that can arise: 10 less the moves to a win, its negative for a loss, else 0."""
    scores: dict[int, int] = {}

    def score(mover: int, other: int) -> int:
        best, free = -10, _FULL ^ mover ^ other
        if not _HAS_LINE[other]:
            best = -10 if free else 0
            while free:
                bit = free & -free
                free ^= bit
                known = scores.get(other << 9 | mover | bit)
                reply = score(other, mover | bit) if known is None else known
                best = max(best, (reply > 0) - (reply < 0) - reply)
        scores[mover << 9 | other] = best
        return best

    score(0, 0)
    return scores


def _threats(marks: int, blockers: int) -> list[str]:
    """The free squares that would complete a line."""
    taken = marks | blockers
    return [name for bit, name in enumerate(SQUARES) if not taken >> bit & 1 and _HAS_LINE[marks | 1 << bit]]


@dataclass(frozen=True)
class TicTacToe(Position):
    mover: int
    other: int
    can_draw = True

    @property
    def signs(self) -> str:
        """The mover's sign, then the other's."""
        return "xo" if self.mover.bit_count() == self.other.bit_count() else "ox"

    def sign_at(self, square: str) -> str:
        bit = 1 << SQUARES.index(square)
        return self.signs[0] if self.mover & bit else self.signs[1] if self.other & bit else "."

    @property
    def options(self) -> Options:
        rows = ("".join(self.sign_at(column + row) for column in "abc") for row in "123")
        return Options("tictactoe", "/".join(rows))

    def legal_moves(self) -> Iterator[str]:
        taken = _FULL if _HAS_LINE[self.other] else self.mover | self.other
        return (square for bit, square in enumerate(SQUARES) if not taken >> bit & 1)

    def after(self, move: str) -> Self:
        return type(self)(self.other, self.mover | 1 << SQUARES.index(move))

    def spell(self, text: str) -> str | None:
        return (
            "b2"
            if text in ("centre", "center", "middle")
            else parsing.letter_and_number(text, "play|mark|take")
        )

    def _score(self) -> int:
        return table(solve_all)[self.mover << 9 | self.other]

    def outcome(self) -> Outcome:
        return Outcome.win_if(score > 0) if (score := self._score()) else Outcome.DRAW

    def preferred_moves(self) -> list[str]:
        return [] if self.is_over else _threats(self.mover, self.other) or self.best_moves()

    def moves_left(self) -> int:
        return 10 - abs(score) if (score := self._score()) else self.move_count()

    def describe(self) -> str:
        return "noughts and crosses" + ("" if self.is_over else f" with {self.signs[0].upper()} to play")

    def rules(self) -> str:
        return "three in a line wins"

    def phrase(self, move: str) -> Phrase:
        return Phrase(_PLAY, move)

    def ending(self) -> str:
        return (
            f"{self.signs[1].upper()} has three in a line." if _HAS_LINE[self.other] else "The board is full."
        )

    def lesson(self, move: str | None) -> Lesson:
        results = {square: self.after(square).outcome().flipped for square in self.legal_moves()}
        rows = [
            (square, result.value, str(self.after(square).moves_left() + 1))
            for square, result in results.items()
        ]
        return Lesson(
            why=[
                "A fork makes two threats at once, and only one can be blocked. Against a player who always "
                "blocks, it is the only way to win.",
                "I played out every possible game from here, working back from the full and finished "
                "boards. With best play on both sides, each square gives:",
                Columns([("Square", "Result", "Moves"), *rows]),
            ],
            figure=lambda: self._figure(results),
            pattern="Check in order: can you win, must you block, can you make a fork (two threats at once), "
            "must you stop one?",
            notes=[self._motive(move, results)],
        )

    def _motive(self, move: str | None, results: dict[str, Outcome]) -> str:
        against = _threats(self.other, self.mover)
        if move is None:
            if len(against) > 1:
                return f"They have a fork: you cannot block both {against[0]} and {against[1]}."
            if against:
                return f"You must block at {against[0]}, and then they can make a fork."
            return "Whatever you play, they can force a fork."
        after = self.after(move)
        made = _threats(after.other, after.mover)
        if after.is_over and results[move] is Outcome.WIN:
            return f"Win: {move} completes your line."
        if against:
            return f"Block: they threaten to win at {move}." + (
                " It makes a fork too." if len(made) > 1 else ""
            )
        if len(made) > 1:
            return f"Fork: {move} threatens both {made[0]} and {made[1]}."
        if results[move] is Outcome.WIN:
            return f"Set up a fork: after {move}, they cannot stop you from making one."
        if losing := [square for square in results if results[square] is Outcome.LOSS]:
            return (
                f"Stop a fork: {move} is safe, but after {words.listing(losing, 'or')} they could force one."
            )
        return "Nothing is urgent here: every free square holds the draw."

    def _figure(self, results: dict[str, Outcome]) -> Grids:
        def cell(square: str) -> Cell:
            if square in results:
                return Cell(results[square].value, Mark[results[square].name])
            sign = self.sign_at(square)
            return Cell(mark=Mark.FAINT) if sign == "." else Cell(sign.upper())

        marked = ", ".join(f"{square} {result}" for square, result in results.items()) or "none"
        title = "" if self.is_over else f"What each square gives {self.signs[0].upper()}"
        rows = [[cell(column + row) for column in "abc"] for row in "123"]
        return Grids(
            f"The board {self.options.position}. Free squares: {marked}.", [Panel(title, rows, "abc", "123")]
        )


def _read(options: Options) -> TicTacToe:
    text = str(options.position)
    signs = re.sub(r"[ /|,;]", "", "." * 9 if text == "empty" else text).translate(
        str.maketrans("-_*0", "...o")
    )
    if not re.fullmatch(r"[xo.]{9}", signs):
        raise InputError(f"A board has nine squares, each `x`, `o` or free. {_EXAMPLE}")
    rows = [row for row in re.split(r"[ ,]*[/;][ ,]*", text) if row]
    if len(rows) > 1 and any(len(re.sub(r"[ |,]", "", row)) != 3 for row in rows):
        raise InputError(f"Each row has three squares. {_EXAMPLE}")
    crosses, noughts = (sum(1 << bit for bit, sign in enumerate(signs) if sign == side) for side in "xo")
    lead = crosses.bit_count() - noughts.bit_count()
    if lead not in (0, 1):
        raise InputError(
            "That board cannot arise in play: X starts, so X has as many marks as O, or one more."
        )
    mover, other = (noughts, crosses) if lead else (crosses, noughts)
    if _HAS_LINE[mover]:
        raise InputError("That board cannot arise in play: a move was made after the game had been won.")
    return TicTacToe(mover, other)


GAME = Game(
    "Noughts and crosses",
    "three in a line",
    Options("tictactoe", "empty"),
    _read,
    {"moves": "any free square can be played", "last": "three in a line always wins"},
)
