"""The lesson for Kayles."""

from collections import Counter
from dataclasses import dataclass

from solver.core.figures import Cell, Grids, Mark, Panel
from solver.core.lesson import Columns, Lesson, Strategy, Teacher
from solver.core.sequences import chunks
from solver.engines.grundy import nim_sum
from solver.games.kayles.rules import Kayles
from solver.games.kayles.solution import FIRST_VALUES, PERIOD, PREPERIOD, value
from solver.games.kayles.wording import MOST_LISTED_ROWS, KaylesWording
from solver.teaching import nim_sums
from solver.teaching.value_lists import ValueList
from solver.text import _, words
from solver.text.summaries import first_few

_PICTURED_PINS = 60


def _unmatched(state: Kayles) -> list[int]:
    """The rows that are left when equal ones are set aside in pairs."""
    return [pins for pins, times in Counter(state.rows).items() if times % 2]


class Mirror(Strategy[Kayles]):
    """Leave the rows in equal pairs."""

    def sentences(self) -> list[str]:
        return [
            _(
                "Leave the rows in equal pairs; to do that with a single row, knock out its middle. "
                "Then copy each of their moves in the matching row."
            )
        ]

    def allows(self, state: Kayles, move: str) -> bool:
        return not _unmatched(state.after(move))


@dataclass(frozen=True)
class PairValues(Strategy[Kayles]):
    """Play Nim with the rows' values."""

    worth: ValueList

    def sentences(self) -> list[str]:
        return [self.worth.sentence(), nim_sums.pairing(of_values=True)]

    def allows(self, state: Kayles, move: str) -> bool:
        return not nim_sum(map(self.worth.of, state.after(move).rows))


class KaylesTeacher(Teacher[Kayles]):
    """Teaches mirroring where it wins, and values elsewhere."""

    def lesson(self, state: Kayles, move: str | None) -> Lesson:
        why = _why_in_general()
        if not _unmatched(state) or (move is not None and Mirror().allows(state, move)):
            return Lesson(why, lambda: _figure(state, move), Mirror())
        if len(_unmatched(state)) <= MOST_LISTED_ROWS:
            why += [
                _("Equal rows cancel, and the rest are shown by their length, with the value in brackets."),
                *nim_sums.reasoning(
                    _valued(state), _valued(state.after(move)) if move else None, of_values=True
                ),
            ]
        if (longest := max(state.rows)) > PREPERIOD:
            worth = ValueList(FIRST_VALUES, PERIOD, of_rows=True)
        else:
            worth = ValueList(FIRST_VALUES[: longest + 1], of_rows=True)
        values = words.listing(first_few(list(map(value, state.rows)), 10))
        notes = [_("These rows have the values {values}.", values=values)]
        return Lesson(why, lambda: _figure(state, move), PairValues(worth), notes)

    def method_finds(self, state: Kayles, move: str) -> bool:
        return Mirror().allows(state, move)


def _why_in_general() -> list[str | Columns]:
    return [
        _(
            "If the rows stand in equal pairs, whatever they do in one row can be copied in its twin. So "
            "you always have a move, and the last pin is yours. That is why one unbroken row always wins."
        ),
        _(
            "Uneven rows need values, called Grundy values. Rows together are worth their values added in "
            "binary with no carrying. To find a row's value, list what is left after each move in it, and "
            "take the smallest number that none of those is worth. The row then acts like a Nim pile of "
            "that size. From {start} pins the values repeat every {period}.",
            start=PREPERIOD,
            period=PERIOD,
        ),
        Columns([(_("Pins"), _("Value")), *((str(pins), str(value(pins))) for pins in range(1, PERIOD + 1))]),
    ]


def _valued(state: Kayles) -> nim_sums.Rows:
    return [(f"{pins} ({value(pins)})", value(pins)) for pins in _unmatched(state)]


def _figure(state: Kayles, move: str | None) -> Grids:
    """The pins, or those around the move if they are many."""
    hit, wording = state.hit(move) if move else [], KaylesWording(state)
    around_the_move = (hit or [0])[0] // 10 * 10 - 20
    latest_start = (len(state.pins) - _PICTURED_PINS + 9) // 10 * 10
    first = max(min(around_the_move, latest_start), 0)
    cells = [
        Cell(str(number), Mark.WIN if number in hit else Mark.SOLID) if pin == "o" else Cell(mark=Mark.FAINT)
        for number, pin in enumerate(state.pins[first : first + _PICTURED_PINS], first + 1)
    ] or [Cell(mark=Mark.FAINT)]
    title = words.capital(wording.phrase(move).instruction if move else wording.describe())
    alt, legend = f"{words.capital(wording.describe())}.", [(Cell(mark=Mark.SOLID), _("pin"))]
    if move:
        alt = words.sentences(alt, _("The move {move} is marked.", move=move))
        legend.append((Cell(mark=Mark.WIN), _("knock down")))
    return Grids(alt, [Panel(title, chunks(cells, len(cells) if len(cells) <= 13 else 10))], legend)
