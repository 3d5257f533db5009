"""The lesson for one pile: the working backwards, the proof of the repeat, and the grid."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING

from solver.core.figures import Cell, Grids, Mark, Panel, short
from solver.core.lesson import Columns, Lesson
from solver.games.piles.lesson.one_pile_strategies import lost_piles, simplest_rule
from solver.games.piles.move_sets import Listed, Repeat
from solver.text import words

if TYPE_CHECKING:
    from solver.games.piles.rules import Piles

_TABLE_ROWS = range(9, 17)
_LAST_CHANGE = 3000  # past the first repeat of any range of moves
_FURTHEST_ABOVE = 200
_GRID_ROWS = 7
_NUMBERED_COLUMNS = 13
_ALIGNED_COLUMNS = 30


def lesson(position: Piles, move: str | None) -> Lesson:
    repeat = position.takes.win_repeat(position.misere)
    return Lesson(
        why=[*_working_backwards(position, repeat), _why_it_repeats(position, repeat)],
        figure=lambda: _grid(position, repeat, move),
        pattern=simplest_rule(position, repeat) or _too_long_to_learn(position, repeat, move),
        period=repeat.period if repeat else None,
        preperiod=repeat.preperiod if repeat else None,
    )


def _piles_to_leave(position: Piles, move: str | None) -> list[int]:
    """A few losing piles: those around the one that the move leaves, or else the nearest."""
    pile = position.piles[0]
    target = pile - int(move) if move else pile
    above = range(target + 1, min(target + _FURTHEST_ABOVE, pile))
    lost_above = islice((each for each in above if not position.takes.wins(each, position.misere)), 2)
    return [*reversed(list(lost_above)), *islice(lost_piles(position, min(target + 1, pile)), 4)]


def _too_long_to_learn(position: Piles, repeat: Repeat | None, move: str | None) -> str:
    voice = position.voice()
    near = [voice.shown(pile) for pile in _piles_to_leave(position, move)]
    if repeat:
        late = " and starts late" if repeat.preperiod else ""
        reason = f"The pattern is {words.number(repeat.period)} long{late}: too much to learn."
    else:
        reason = position.takes.no_repeat()
    if not near:
        return reason
    if max(near) >= 10**9:
        endings = words.listing(f"{shown % 10**4:04}" for shown in near)
        return f"{reason} Near here, some {voice.thing}s to {voice.reach} end in {endings}."
    return f"{reason} Some {voice.thing}s to {voice.reach} are {words.listing(near)}."


def _table_piles(wins: Callable[[int], bool], height: int) -> list[int]:
    """The first piles; or, if those are nearly all alike, the ones where the result changes."""
    changes = list(islice((pile for pile in range(1, _LAST_CHANGE) if wins(pile) != wins(pile - 1)), 3))
    if len(changes) < 2 or changes[1] < height:
        return list(range(height))
    return sorted({0, *(change + step for change in changes for step in (-1, 0, 1))})


def _working_backwards(position: Piles, repeat: Repeat | None) -> list[str | Columns]:
    voice, takes, misere = position.voice(), position.takes, position.misere
    wanted = sum(repeat) + repeat.period if repeat else _TABLE_ROWS[-1]
    height = min(max(wanted, _TABLE_ROWS[0]), _TABLE_ROWS[-1])
    wins = cache(lambda pile: takes.wins(pile, misere))
    rows = [(words.capital(voice.thing), "Leads to", "Mover")]
    piles = [pile for pile in _table_piles(wins, height) if voice.shown(pile) >= 0]
    for pile in piles:
        if pile and pile - 1 not in piles:
            rows.append(("...", "", ""))
        reached = [pile - amount for amount in takes.up_to(pile)]
        if len(reached) > 4:
            reached.sort(key=wins)
        marked = [short(voice.shown(lower)) + "*" * (not wins(lower)) for lower in reached[:4]]
        leads = " ".join(marked if len(reached) <= 4 else [*marked[:3], "..."]) or "-"
        rows.append((short(voice.shown(pile)), leads, "wins" if wins(pile) else "loses*"))
    end = "wins (this is called misère play)" if misere else "loses"
    return [
        f"Work backwards from the end. A player who cannot move {end}. From there, a {voice.thing} wins for "
        f"the player to move if some move leads to a losing {voice.thing}, and loses if none does. "
        f"The losing {voice.thing}s, known as P-positions, have a star:",
        Columns(rows),
    ]


def _why_it_repeats(position: Piles, repeat: Repeat | None) -> str:
    voice, takes = position.voice(), position.takes
    thing = voice.thing
    if repeat is None:
        return f"{takes.no_repeat()} So the answer comes from carrying this table all the way."
    if not isinstance(takes, Listed):
        goal = words.number(voice.shown(int(position.misere)))
        return f"Every {thing} further from the end has a move straight to {goal}, so they all win."
    window, (period, preperiod) = takes.amounts[-1], repeat
    in_totals = voice.target is not None and voice.target >= preperiod + period + window

    def run(start: int) -> str:
        ends = [voice.shown(pile) if in_totals else pile for pile in (start, start + window - 1)]
        return " to ".join(map(words.number, sorted(set(ends))))

    name = thing if in_totals or voice.target is None else "remaining distance"
    first, second = run(preperiod), run(preperiod + period)
    if window == 1:
        match = f"the one before it in the table. The {name} {first} has the same result as {second}"
    else:
        match = f"the {window} before it in the table. The {name}s {first} win and lose just as {second} do"
    return (
        f"No move is larger than {window}, so each {thing} depends only on {match}. So the next ones match "
        f"too, and the next: the pattern repeats every {words.number(period)} for ever."
    )


def _grid(position: Piles, repeat: Repeat | None, move: str | None) -> Grids:
    voice, pile = position.voice(), position.piles[0]
    aligned = repeat is not None and 1 < repeat.period <= _ALIGNED_COLUMNS
    width = repeat.period if repeat and aligned else 10 if voice.shown(0) + pile < 1000 else 8
    numbered = width <= _NUMBERED_COLUMNS
    here = voice.shown(pile)
    lowest, highest = sorted((here, voice.shown(0)))
    lines: Sequence[int] = range(lowest // width, highest // width + 1)
    lines = lines[-_GRID_ROWS:] if voice.target is None else lines[:_GRID_ROWS]
    to_leave = [voice.shown(lost) // width for lost in _piles_to_leave(position, move)]
    wanted = [voice.shown(pile - int(move)) // width] if move else to_leave[:1]
    if skips_rows := any(line not in lines for line in wanted):
        lines = sorted({here // width, *to_leave})

    def cell(shown: int) -> Cell | None:
        if not lowest <= shown <= highest:
            return None
        wins = position.takes.wins(voice.shown(shown), position.misere)
        return Cell(short(shown) if numbered else "", Mark.PLAIN if wins else Mark.TARGET, shown == here)

    title = f"{words.capital(voice.thing)}s in rows of {width}"
    if skips_rows:
        title += " (some rows left out)"
    elif not numbered:
        title += " (remainder on top)"
    elif lines[-1] * width >= 10_000:
        title += " (last three digits)"
    rows = [[cell(line * width + column) for column in range(width)] for line in lines]
    columns = [] if numbered else [str(column) if column % 5 == 0 else "" for column in range(width)]
    lined_up = " line up in columns" if repeat and aligned and not repeat.preperiod else " are circled"
    return Grids(
        f"{title}. The {voice.thing}s to {voice.reach}{lined_up}, and {words.number(here)} is framed.",
        [Panel(title, rows, columns, [] if numbered else [short(line * width) for line in lines])],
        [(Cell(mark=Mark.TARGET), f"{voice.reach} these"), (Cell(here=True), "you are here")],
    )
