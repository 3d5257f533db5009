"""A worksheet: mark the small piles as wins and losses, then use the pattern on larger ones."""

from dataclasses import dataclass
from random import Random

from solver.core.lesson import Scale
from solver.core.patterns import Pattern
from solver.core.position import Position, is_decision
from solver.errors import InputError
from solver.teaching import number_sets
from solver.teaching.numbering import Numbering
from solver.text import _

FEWEST_MARKED, MOST_MARKED = 4, 25
LARGER_PILES = 3
_LARGEST_FIRST_MOVE = 20
_ROOMY_START = 100  # for rules whose own start is too small to ask about
_ROOM_FOR_LARGER_PILES = 8


@dataclass(frozen=True)
class Worksheet:
    """Its steps are the piles to mark, then the larger piles, then one winning move."""

    start: Position  # of the game that it ends by offering
    scale: Scale
    wins: Pattern
    marked: int  # piles, from 0 up
    larger: tuple[int, ...]
    last_pile: int  # whose winning move is asked for

    @property
    def piles(self) -> list[int]:
        """The pile of each step."""
        return [*range(self.marked), *self.larger, self.last_pile]

    @property
    def move_step(self) -> int:
        return len(self.piles) - 1

    @property
    def numbering(self) -> Numbering:
        return Numbering(self.scale.size if self.scale.is_race else None)

    def position(self, pile: int) -> Position:
        return Position(self.start.game, self.scale.state_at(pile, self.scale.size))

    def marked_before(self, step: int) -> int:
        """How many piles the grid has marks for. Larger piles join it if they come straight after."""
        return sum(pile == index for index, pile in enumerate(self.piles[: min(step, self.move_step)]))


def _scale_of(position: Position) -> Scale:
    scale = position.game.teacher.scale(position.state)
    if all(scale.state_at(pile, _ROOMY_START).is_over for pile in range(_LARGEST_FIRST_MOVE + 1)):
        raise InputError(
            _(
                "A worksheet starts with small piles, but these moves need more than {size}.",
                size=_LARGEST_FIRST_MOVE,
            )
        )
    return scale


def has_worksheet(position: Position) -> bool:
    try:
        _scale_of(position)
    except InputError:
        return False
    return True


def worksheet(position: Position) -> Worksheet:
    """For this position's rules. Its `start` gives the same worksheet again."""
    scale = _scale_of(position)
    wins = scale.wins(_ROOMY_START)
    marked, has_pattern = _piles_to_mark(wins)
    is_cramped = scale.is_race and not (has_pattern and scale.size >= marked + _ROOM_FOR_LARGER_PILES)
    if is_cramped or scale.state_at(scale.size, scale.size).is_over:
        scale = scale._replace(size=max(scale.size, _ROOMY_START))

    def at(pile: int) -> Position:
        return Position(position.game, scale.state_at(pile, scale.size))

    # Sizes that are far enough out to need the pattern, in an order that is the same every time.
    top = min(scale.size, _ROOMY_START) if scale.is_race else _ROOMY_START
    sizes = list(range(marked + 2, min(max(3 * marked, 40), top) + 1))
    Random(marked).shuffle(sizes)
    if has_pattern:
        lost, won = ([pile for pile in sizes if wins[pile] == result] for result in (0, 1))
        larger = sorted([*lost[:1], *won[:2], *lost[1:], *won[2:]][:LARGER_PILES])
    else:  # then only the next piles can be worked out
        larger, sizes = list(range(marked, marked + LARGER_PILES)), []
    others = [*sizes, *range(marked + LARGER_PILES, top + 1), *reversed(range(marked + LARGER_PILES))]
    with_a_win = [pile for pile in others if pile not in larger and wins[pile] and not at(pile).is_over]
    last_pile = next((pile for pile in with_a_win[:10] if is_decision(at(pile))), with_a_win[0])
    return Worksheet(at(scale.size), scale, wins, marked, tuple(larger), last_pile)


def _piles_to_mark(wins: Pattern) -> tuple[int, bool]:
    """Enough to show the pattern twice, and whether they do show one."""
    lost = number_sets.losses(wins)
    if lost is None or lost.sequence:
        return MOST_MARKED, lost is not None
    twice = lost.start + 2 * lost.period
    return min(max(twice, FEWEST_MARKED), MOST_MARKED), twice <= MOST_MARKED
