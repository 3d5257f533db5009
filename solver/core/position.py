"""The interface that every game implements."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import ClassVar, NamedTuple, Self

from solver.core import parsing
from solver.core.lesson import Lesson
from solver.errors import InputError
from solver.text import words


class Outcome(StrEnum):
    """How a position ends for the player to move, under best play."""

    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"

    @property
    def flipped(self) -> "Outcome":
        return {Outcome.WIN: Outcome.LOSS, Outcome.LOSS: Outcome.WIN}.get(self, self)

    @staticmethod
    def win_if(wins: object) -> "Outcome":
        return Outcome.WIN if wins else Outcome.LOSS


class Options(NamedTuple):
    """The four options that describe a game. None leaves one at its default."""

    game: str | None = None
    position: str | None = None
    moves: str | None = None
    last: str | None = None


class Verb(NamedTuple):
    now: str
    past: str
    ing: str


TAKE = Verb("take", "took", "taking")


class Phrase(NamedTuple):
    """A move in words."""

    verb: Verb
    what: str
    result: str = ""  # follows the move: "leaving 20"
    would_have: str = ""  # follows "would have": "left 20"

    @classmethod
    def leaving(cls, verb: Verb, what: str, left: str) -> "Phrase":
        return cls(verb, what, f"leaving {left}", f"left {left}")

    @property
    def brief(self) -> str:
        return f"{self.verb.now} {self.what}"

    @property
    def now(self) -> str:
        return ", ".join(filter(None, (self.brief, self.result)))

    @property
    def past(self) -> str:
        return ", ".join(filter(None, (f"{self.verb.past} {self.what}", self.result)))


class Position(ABC):
    """An immutable, hashable position with its rules. A move is its own spelling, such as `b3`."""

    can_draw: ClassVar[bool] = False

    # Rules

    @property
    @abstractmethod
    def options(self) -> Options:
        """The options that give this position back."""

    @property
    def family(self) -> str:
        """Equal for all positions that are played under the same rules."""
        return str(self.options.game)

    def teaches(self, other: "Position") -> bool:
        """Whether best play under these rules shows how to play the other position."""
        return self.family == other.family

    @abstractmethod
    def legal_moves(self) -> Iterator[str]:
        """Lazily, since a position that is too large to play may have 10^18."""

    def move_count(self) -> int:
        return sum(1 for _ in self.legal_moves())

    @property
    def is_over(self) -> bool:
        return next(self.legal_moves(), None) is None

    @abstractmethod
    def after(self, move: str) -> Self:
        """Play a move that came from `legal_moves` or `read_move`."""

    @abstractmethod
    def spell(self, text: str) -> str | None:
        """The spelling of the move, legal or not, that tidied text names."""

    def read_move(self, text: str) -> str:
        self.check_playable()
        move = self.spell(parsing.tidy(text).partition(", leaving")[0])  # as autocomplete shows it
        if move is None or move not in self.legal_moves():
            fault = "I could not read that as a move" if move is None else "That move is not legal here"
            raise InputError(f"{fault}. You can {self.choices()}.")
        return move

    def check_playable(self) -> None:  # noqa: B027 (most games play whatever they explain)
        """Refuse a position that is past the limits for playing."""

    @property
    def is_playable(self) -> bool:
        try:
            self.check_playable()
        except InputError:
            return False
        return not self.is_over

    # Solution

    @abstractmethod
    def outcome(self) -> Outcome: ...

    def best_moves(self) -> list[str]:
        """Every move that keeps the outcome; none in a lost position."""
        if (outcome := self.outcome()) is Outcome.LOSS:
            return []
        return [move for move in self.legal_moves() if self.after(move).outcome() is outcome.flipped]

    def preferred_moves(self) -> list[str]:
        """The best moves that the bot chooses among."""
        return self.best_moves()

    def moves_left(self) -> int | None:
        """Moves by both sides if the winner hurries and the loser stalls, where that is known."""
        return None

    @property
    def is_decision(self) -> bool:
        """Whether there is both a right and a wrong move."""
        return 0 < len(self.best_moves()) < self.move_count()

    # Words

    @abstractmethod
    def describe(self) -> str:
        """`21 counters`"""

    @abstractmethod
    def rules(self) -> str:
        """`take 1 to 3, last counter wins`"""

    @abstractmethod
    def phrase(self, move: str) -> Phrase: ...

    @abstractmethod
    def ending(self) -> str:
        """A sentence on why there is no move left."""

    def choices(self) -> str:
        """The legal moves, to follow "You can"."""
        moves = list(self.legal_moves())
        return f"{self.phrase(moves[0]).verb.now} {words.some(moves, 150, 'or')}"

    def landmark(self) -> str | None:
        """A few words that find this position in a game: the 7 of "At 7 you took 2"."""
        return None

    @abstractmethod
    def lesson(self, move: str | None) -> Lesson:
        """Teach this position. `move` is the best move that the reader has been told."""

    def named_move(self, best_moves: list[str] | None = None) -> str | None:
        """The best move that explanations, hints and reviews name: one that ends it, else the quickest."""

        def slowness(move: str) -> tuple[bool, int, bool]:
            after = self.after(move)
            return not after.is_over, after.moves_left() or 0, not self.is_by_the_book(move)

        return min(self.best_moves() if best_moves is None else best_moves, key=slowness, default=None)

    def is_by_the_book(self, move: str) -> bool:
        """Whether the lesson's method finds this best move. It settles ties for `named_move`."""
        return True


@dataclass(frozen=True)
class Game:
    """An entry in the registry. `build` gets tidied options with the defaults filled in."""

    title: str
    about: str
    defaults: Options
    build: Callable[[Options], Position]
    unused: Mapping[str, str] = field(default_factory=dict)  # option: why the game has no use for it

    @property
    def name(self) -> str:
        return str(self.defaults.game)
