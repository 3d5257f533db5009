"""Kayles: knock down one pin, or two neighbours."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import Self

from solver.core import limits, parsing
from solver.core.figures import Cell, Grids, Mark, Panel
from solver.core.lesson import Columns, Lesson, Strategy
from solver.core.position import Game, Options, Outcome, Phrase, Position, Verb
from solver.errors import InputError
from solver.teaching import nim_sums
from solver.teaching.nim_sums import ValueList
from solver.text import words

PINS_TO_PLAY, PINS_TO_EXPLAIN = 50, 1000
PERIOD, PREPERIOD = 12, 71
_KNOCK = Verb("knock down", "knocked down", "knocking down")
_EXAMPLE = "Type a row as `12`, several as `3 2`, or the pins as `ooo.oo` with a dot for each one down."
_PICTURED_PINS = 60
_TABLE_ROWS = 8


def _first_values() -> list[int]:
    values: list[int] = []
    for pins in range(PREPERIOD + PERIOD):
        reached = {
            values[left] ^ values[pins - hit - left] for hit in (1, 2) for left in range(pins - hit + 1)
        }
        values.append(next(value for value in count() if value not in reached))
    return values


_VALUES = ValueList("row", tuple(_first_values()), PERIOD)
value = _VALUES.of  # the Grundy value of an unbroken row


class Mirror(Strategy["Kayles"]):
    def sentences(self) -> list[str]:
        return [
            "Leave the rows in equal pairs; to do that with a single row, knock out its middle. "
            "Then copy each of their moves in the matching row."
        ]

    def allows(self, position: "Kayles", move: str) -> bool:
        return not position.after(move).unmatched()


@dataclass(frozen=True)
class PairValues(Strategy["Kayles"]):
    worth: ValueList

    def sentences(self) -> list[str]:
        return [self.worth.sentence(), nim_sums.pairing("value")]

    def allows(self, position: "Kayles", move: str) -> bool:
        return not nim_sums.nim_sum(map(self.worth.of, position.after(move).rows))


@dataclass(frozen=True)
class Kayles(Position):
    pins: str  # "o" stands and "." is down; a pin keeps its number

    @property
    def rows(self) -> list[int]:
        return [len(row) for row in self.pins.split(".") if row]

    def standing(self) -> list[range]:
        """The pins' numbers, row by row."""
        return [range(row.start() + 1, row.end() + 1) for row in re.finditer("o+", self.pins)]

    def unmatched(self) -> list[int]:
        """The rows that are left when equal ones are set aside in pairs."""
        return [pins for pins, times in Counter(self.rows).items() if times % 2]

    @property
    def options(self) -> Options:
        as_pins = "." in self.pins and len(self.pins) <= limits.OPTION_TEXT
        return Options(
            "kayles", self.pins if as_pins else " ".join(str(len(row)) for row in self.pins.split("."))
        )

    def _moves(self) -> Iterator[tuple[str, int, int, int]]:
        """Each move, the length of its row, and the two lengths that it leaves."""
        for row in self.standing():
            for left, pin in enumerate(row):
                yield str(pin), len(row), left, len(row) - left - 1
                if pin + 1 in row:
                    yield f"{pin}-{pin + 1}", len(row), left, len(row) - left - 2

    def legal_moves(self) -> Iterator[str]:
        return (move for move, *_ in self._moves())

    @staticmethod
    def hit(move: str) -> list[int]:
        return list(map(int, move.split("-")))

    def after(self, move: str) -> Self:
        hit = self.hit(move)
        return type(self)(self.pins[: hit[0] - 1] + "." * len(hit) + self.pins[hit[-1] :])

    def spell(self, text: str) -> str | None:
        if re.search(r"(\d|one|two) ?pins?$", text):
            raise InputError(f"Say which pins, by their numbers. You can {self.choices()}.")
        text = parsing.bare_move(text, "knock down|knock|hit|bowl")
        if not re.fullmatch(r"\d+(( ?(-|,|&|\+|and|to) ?| )\d+)?", text):
            return None
        return "-".join(map(str, sorted(map(int, re.findall(r"\d+", text)))))

    def check_playable(self) -> None:
        if sum(self.rows) > PINS_TO_PLAY:
            raise InputError(
                f"To play, Kayles can have at most {PINS_TO_PLAY} pins. I can still explain this position."
            )

    def _sum(self) -> int:
        return nim_sums.nim_sum(map(value, self.rows))

    def outcome(self) -> Outcome:
        return Outcome.win_if(self._sum())

    def best_moves(self) -> list[str]:
        total = self._sum()
        return [move for move, *rows in self._moves() if nim_sums.nim_sum(map(value, rows)) == total]

    def is_by_the_book(self, move: str) -> bool:
        return Mirror().allows(self, move)

    def describe(self) -> str:
        rows = self.rows
        if len(rows) > _TABLE_ROWS:
            return f"{sum(rows)} pins in {len(rows)} rows"
        return f"rows of {words.listing(rows)}" if len(rows) > 1 else words.count(sum(rows), "pin")

    def rules(self) -> str:
        return "knock down one pin or two neighbours, last pin wins"

    def phrase(self, move: str) -> Phrase:
        left = self.after(move).describe()
        return Phrase.leaving(_KNOCK, f"pin{'s' * ('-' in move)} {move}", left)

    def ending(self) -> str:
        return "The last pin is down."

    def choices(self) -> str:
        standing = [pin for row in self.standing() for pin in row]
        pair = next((f", or two neighbours like `{move}`" for move in self.legal_moves() if "-" in move), "")
        return f"knock down any one of {words.stretches(standing)}{pair}"

    def lesson(self, move: str | None) -> Lesson:
        mirrors = not self.unmatched() or (move is not None and Mirror().allows(self, move))
        longest = max(self.rows, default=0)
        rule = PairValues(_VALUES if longest > PREPERIOD else ValueList("row", _VALUES.values[: longest + 1]))
        values = list(map(value, self.rows))
        notes = [] if mirrors else [f"These rows have the values {words.some(values, 10)}."]
        why: list[str | Columns] = [
            "If the rows stand in equal pairs, whatever they do in one row can be copied in its twin. So "
            "you always have a move, and the last pin is yours. That is why one unbroken row always wins.",
            "Uneven rows need values, called Grundy values. Rows together are worth their values added in "
            "binary with no carrying. To find a row's value, list what is left after each move in it, and "
            "take the smallest number that none of those is worth. The row then acts like a Nim pile of "
            f"that size. From {PREPERIOD} pins the values repeat every {PERIOD}.",
            Columns([("Pins", "Value"), *((str(pins), str(value(pins))) for pins in range(1, PERIOD + 1))]),
        ]
        after = self.after(move) if move else None
        if not mirrors and len(self.unmatched()) <= _TABLE_ROWS:
            rows, rows_after = self._valued(), after._valued() if after else None
            why += [
                "Equal rows cancel, and the rest are shown by their length, with the value in brackets.",
                *nim_sums.reasoning(rows, rows_after, "value"),
            ]
        return Lesson(why, lambda: self._figure(move), Mirror() if mirrors else rule, notes)

    def _valued(self) -> nim_sums.Rows:
        return [(f"{pins} ({value(pins)})", value(pins)) for pins in self.unmatched()]

    def _figure(self, move: str | None) -> Grids:
        """The pins, or those around the move if they are many."""
        hit = self.hit(move) if move else []
        first = max(min((hit or [0])[0] // 10 * 10 - 20, (len(self.pins) - _PICTURED_PINS + 9) // 10 * 10), 0)
        cells = [
            Cell(str(number), Mark.WIN if number in hit else Mark.SOLID)
            if pin == "o"
            else Cell(mark=Mark.FAINT)
            for number, pin in enumerate(self.pins[first : first + _PICTURED_PINS], first + 1)
        ] or [Cell(mark=Mark.FAINT)]
        width = len(cells) if len(cells) <= 13 else 10
        rows = words.chunks(cells, width)
        title = words.capital(self.phrase(move).now if move else self.describe())
        marked = f" The move {move} is marked." if move else ""
        legend = [(Cell(mark=Mark.SOLID), "pin"), *([(Cell(mark=Mark.WIN), "knock down")] if move else [])]
        return Grids(f"{words.capital(self.describe())}.{marked}", [Panel(title, rows)], legend)


def _read(options: Options) -> Kayles:
    text = str(options.position)
    if re.fullmatch(r"[oi|._-]+( [oi|._-]+)*", text):
        if " " in text and not re.fullmatch(r"(. )+.", text):
            raise InputError(f"A space could be a gap or nothing, so leave spaces out. {_EXAMPLE}")
        return Kayles(text.translate(str.maketrans("i|_-", "oo..", " ")))
    rows = parsing.sizes(text, _EXAMPLE)
    if sum(rows) > PINS_TO_EXPLAIN:
        raise InputError(f"Kayles can have at most {PINS_TO_EXPLAIN:,} pins.")
    return Kayles(".".join("o" * pins for pins in rows))


GAME = Game(
    "Kayles",
    "knock down one pin, or two neighbours",
    Options("kayles", "12"),
    _read,
    {
        "moves": "a move is always one pin or two neighbours",
        "last": "the last pin always wins, since my rule for `last: loses` is wrong for this game",
    },
)
