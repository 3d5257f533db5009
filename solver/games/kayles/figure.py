"""The picture of the pins."""

from collections.abc import Sequence

from solver.core.figures import Cell, Grids, Mark, Panel, short
from solver.core.sequences import chunks
from solver.games.kayles.rules import Kayles
from solver.games.kayles.wording import KaylesWording
from solver.text import _, words

_PICTURED_PINS = 60
_PICTURED_RING = 52
_LONGEST_TITLE = 60


def figure(state: Kayles, move: str | None) -> Grids:
    """The pins, or those around the move if they are many."""
    hit, wording = state.hit(move) if move else range(1, 1), KaylesWording(state)

    def cell(number: int) -> Cell:
        places = (number, number + state.places)
        if not any(place in row for row in state.standing for place in places):
            return Cell(mark=Mark.FAINT)
        return Cell(short(number), Mark.WIN if any(place in hit for place in places) else Mark.SOLID)

    around_the_move = hit.start // 10 * 10 - 20
    latest_start = (state.places - _PICTURED_PINS + 9) // 10 * 10
    first = max(min(around_the_move, latest_start), 0)
    numbers = range(first + 1, min(first + _PICTURED_PINS, state.places) + 1)
    cells = list(map(cell, numbers)) or [Cell(mark=Mark.FAINT)]
    rows: Sequence[Sequence[Cell | None]] = chunks(cells, len(cells) if len(cells) <= 13 else 10)
    if state.ring and 3 <= state.places <= _PICTURED_RING:
        rows = _round_a_square(cells)
    title = words.capital(wording.phrase(move).instruction if move else wording.describe())
    if len(title) > _LONGEST_TITLE:
        title = _("The pins around the move") if move else _("The first pins")
    alt, legend = f"{words.capital(wording.describe())}.", [(Cell(mark=Mark.SOLID), _("pin"))]
    if move:
        alt = words.sentences(alt, _("The move {move} is marked.", move=move))
        legend.append((Cell(mark=Mark.WIN), _("knock down")))
    return Grids(alt, [Panel(title, rows)], legend)


def _round_a_square(cells: list[Cell]) -> list[list[Cell | None]]:
    """Clockwise along the four sides, with the corners left empty unless there is an odd pin out."""
    width = min((len(cells) + 2) // 4, 11)
    height = (len(cells) - 2 * width) // 2
    spots = [
        *((0, column) for column in range(1, width + 1)),
        *((row, width + 1) for row in range(1, height + 1)),
        *((height + 1, column) for column in range(width, 0, -1)),
        *((row, 0) for row in range(height, -1, -1)),
    ]
    placed = dict(zip(spots, cells, strict=False))
    return [[placed.get((row, column)) for column in range(width + 2)] for row in range(height + 2)]
