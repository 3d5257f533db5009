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
_LARGEST_PILE = 100  # also the start, for rules whose own is too small
_FURTHEST_LARGER_PILE = 60


@dataclass(frozen=True)
class Worksheet:
    """Its steps are the piles to mark, then the larger piles, then one winning move."""

    start: Position  # of the game that it ends by offering
    scale: Scale
    wins: Pattern
    marked: int  # piles, from 0 up
    shows_a_pattern: bool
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
    if all(scale.state_at(pile, _LARGEST_PILE).is_over for pile in range(_LARGEST_FIRST_MOVE + 1)):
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
    wins = scale.wins(_LARGEST_PILE)
    marked, shows_a_pattern = _piles_to_mark(wins)
    is_a_short_race = scale.is_race and scale.size < marked + LARGER_PILES
    if is_a_short_race or scale.state_at(scale.size, scale.size).is_over:
        scale = scale._replace(size=max(scale.size, _LARGEST_PILE))

    def at(pile: int) -> Position:
        return Position(position.game, scale.state_at(pile, scale.size))

    largest = min(scale.size, _LARGEST_PILE) if scale.is_race else _LARGEST_PILE
    unmarked = list(range(marked, largest + 1))
    if shows_a_pattern:
        unmarked = [pile for pile in unmarked if pile <= _FURTHEST_LARGER_PILE]
        Random(marked).shuffle(unmarked)  # the same order every time
    # With no pattern, only the very next piles can be worked out.
    larger = _a_loss_and_two_wins(unmarked, wins) if shows_a_pattern else unmarked[:LARGER_PILES]
    candidates = [*(pile for pile in unmarked if pile not in larger), *reversed(range(marked + LARGER_PILES))]
    winnable = [pile for pile in candidates if wins[pile] and not at(pile).is_over]
    last_pile = next((pile for pile in winnable if is_decision(at(pile))), winnable[0])
    return Worksheet(at(scale.size), scale, wins, marked, shows_a_pattern, tuple(larger), last_pile)


def _a_loss_and_two_wins(piles: list[int], wins: Pattern) -> list[int]:
    """Or as near to that as these piles allow."""
    lost, won = [pile for pile in piles if not wins[pile]], [pile for pile in piles if wins[pile]]
    return sorted([*lost[:1], *won, *lost[1:]][:LARGER_PILES])


def _piles_to_mark(wins: Pattern) -> tuple[int, bool]:
    """Enough to show the pattern twice, and whether they do show one."""
    lost = number_sets.losses(wins)
    if lost is None or lost.sequence:
        return MOST_MARKED, lost is not None
    twice = lost.start + 2 * lost.period
    return min(max(twice, FEWEST_MARKED), MOST_MARKED), twice <= MOST_MARKED
