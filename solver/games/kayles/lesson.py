"""The lesson for Kayles."""

from dataclasses import dataclass

from solver.core.figures import short
from solver.core.lesson import Columns, Lesson, Strategy, Teacher
from solver.core.patterns import Pattern
from solver.engines.grundy import nim_sum
from solver.games.kayles.figure import figure
from solver.games.kayles.rules import Kayles
from solver.games.kayles.values import values_for
from solver.games.kayles.wording import MOST_LISTED_ROWS
from solver.teaching import nim_sums
from solver.teaching.value_lists import ValueList
from solver.text import _, ngettext, words
from solver.text.summaries import first_few

_MOST_LISTED_VALUES = 100
_TABLED_ROWS = 12
_OPENINGS_SHOWN = 3


def _unmatched(state: Kayles) -> list[int]:
    """The rows that are left when equal ones are set aside in pairs."""
    rows = state.rows
    return [pins for pins in dict.fromkeys(rows) if rows.count(pins) % 2]


def _can_halve(state: Kayles, pins: int) -> bool:
    """Whether some move takes the very middle out of a row."""
    return any(amount <= pins and (pins - amount) % 2 == 0 for amount in state.amounts)


def _halves_every_row(state: Kayles) -> bool:
    return _can_halve(state, 1) and _can_halve(state, 2)


@dataclass(frozen=True)
class Mirror(Strategy[Kayles]):
    """Leave the rows in equal pairs."""

    halves_every_row: bool = True

    def sentences(self) -> list[str]:
        if self.halves_every_row:
            return [
                _(
                    "Leave the rows in equal pairs; to do that with a single row, knock out its middle. "
                    "Then copy each of their moves in the matching row."
                )
            ]
        return [
            _(
                "Leave the rows in equal pairs; with a single row, knock out its middle if a move fits "
                "there exactly. Then copy each of their moves in the matching row."
            )
        ]

    def allows(self, state: Kayles, move: str) -> bool:
        rows = sorted(state.after(move).rows)
        return rows[::2] == rows[1::2]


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
        values = values_for(state)
        why = _why_in_general(state, values)
        notes = [_("The first move opens the ring into a single row.")] if state.is_circle else []
        pattern: Strategy[Kayles] | str
        if _mirroring_wins(state, move):
            pattern = Mirror(_halves_every_row(state))
        elif state.is_circle:
            pattern = _by_values(state, values)
            notes = [words.sentences(*notes, *_openings(state, values, move))]
        else:
            pattern = _by_values(state, values)
            why += _working(state, values, move)
            worth = words.listing(first_few([values[pins] for pins in state.rows], 10))
            notes = [
                ngettext(
                    "This row has the value {values}.",
                    "These rows have the values {values}.",
                    len(state.rows),
                    values=worth,
                )
            ]
        return Lesson(why, lambda: figure(state, move), pattern, notes)

    def method_finds(self, state: Kayles, move: str) -> bool:
        return Mirror().allows(state, move)


def _mirroring_wins(state: Kayles, move: str | None) -> bool:
    """For the mover if there is a winning move, and otherwise for the other player."""
    if move:
        return Mirror().allows(state, move)
    if state.is_circle:
        return all(_can_halve(state, state.places - amount) for amount in state.amounts_up_to(state.places))
    return not _unmatched(state)


def _by_values(state: Kayles, values: Pattern) -> PairValues | str:
    count = min(max(state.rows) + 1, len(values.listed))
    if count > _MOST_LISTED_VALUES:
        too_many = _("Each length of row has a value, but there are too many to list or to learn.")
        return words.sentences(too_many, nim_sums.pairing(of_values=True))
    period = values.period if count == len(values.listed) else None
    if period == count:  # a list that is all period would be worded as piles
        count *= 2
    return PairValues(ValueList(tuple(values[pins] for pins in range(count)), period, of_rows=True))


def _openings(circle: Kayles, values: Pattern, move: str | None) -> list[str]:
    if move:
        left = circle.places - len(circle.hit(move))
        return [_("A row of {pins} has the value 0, so leave that.", pins=left)]
    rows = [circle.places - amount for amount in circle.amounts_up_to(circle.places)]
    return [
        _("You need to leave a row whose value is 0, and no move does."),
        *(
            _("A row of {pins} has the value {value}.", pins=pins, value=values[pins])
            for pins in rows[:_OPENINGS_SHOWN]
        ),
    ]


def _why_in_general(state: Kayles, values: Pattern) -> list[str | Columns]:
    if _halves_every_row(state):
        copying = _(
            "If the rows stand in equal pairs, whatever they do in one row can be copied in its twin. So "
            "you always have a move, and the last pin is yours. That is why one unbroken row always wins."
        )
    else:
        copying = _(
            "If the rows stand in equal pairs, whatever they do in one row can be copied in its twin. So "
            "you always have a move, and the last move is yours. But with these moves, not every row can "
            "be cut into equal halves."
        )
    ring = _(
        "A ring has no ends, so wherever the first pins fall, the rest form one row. The ring wins only if "
        "some move leaves a row that loses."
    )
    method = _(
        "Uneven rows need values, called Grundy values. Rows together are worth their values added in "
        "binary with no carrying. To find a row's value, list what is left after each move in it, and "
        "take the smallest number that none of those is worth. The row then acts like a Nim pile of "
        "that size."
    )
    table = [(str(pins), str(values[pins])) for pins in range(1, _TABLED_ROWS + 1)]
    return [
        *([ring] if state.is_circle else []),
        copying,
        words.sentences(method, _repeat(state, values)),
        Columns([(_("Pins"), _("Value")), *table]),
    ]


def _repeat(state: Kayles, values: Pattern) -> str:
    if not values.period:
        return _(
            "I worked out the values up to {pins} pins, and that proves no pattern for longer rows.",
            pins=len(values.listed) - 1,
        )
    return words.sentences(
        ngettext(
            "From {count} pin the values repeat every {period}.",
            "From {count} pins the values repeat every {period}.",
            values.preperiod,
            period=values.period,
        ),
        _(
            "I checked that for rows shorter than {checked}. A move in any other row leaves a piece so long "
            "that taking {period} off it does not change its value, so the repeat goes on for ever.",
            checked=2 * len(values.listed) + state.amounts[-1],
            period=values.period,
        ),
    )


def _working(state: Kayles, values: Pattern, move: str | None) -> list[str | Columns]:
    def valued(shown: Kayles) -> nim_sums.Rows:
        return [(f"{short(pins)} ({values[pins]})", values[pins]) for pins in _unmatched(shown)]

    if len(_unmatched(state)) > MOST_LISTED_ROWS:
        return []
    return [
        _("Equal rows cancel, and the rest are shown by their length, with the value in brackets."),
        *nim_sums.reasoning(valued(state), valued(state.after(move)) if move else None, of_values=True),
    ]
