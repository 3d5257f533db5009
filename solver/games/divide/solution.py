"""Empty and divide, solved by parity."""

from solver.core.rules import Outcome
from solver.engines import tables
from solver.engines.search import Shortcut
from solver.games.divide.rules import Divide
from solver.games.split.rules import spell

_FULLY_LISTED_BOX = 100_000
_QUICK_BOX = 10_000
_SOME = 10


def _odd_splits(box: int, most: int) -> str:
    """As one string, whose size the cache can measure."""
    return " ".join(spell(box - part, part) for part in range(1, box // 2 + 1, 2)[:most])


def _winning_splits(box: int) -> list[str]:
    if box > _FULLY_LISTED_BOX:
        return _odd_splits(box, _SOME).split()
    if box > _QUICK_BOX:
        return tables.table(_odd_splits, box, box, slow=True).split()
    return _odd_splits(box, box).split()


def _even_boxes(state: Divide) -> list[int]:
    return [box for box in state.splittable if box % 2 == 0]


class OddBoxes(Shortcut[Divide]):
    """Two odd boxes lose, and an even box can be split into two odd ones."""

    def holds_for(self, state: Divide) -> bool:
        return state.final_outcome() is Outcome.LOSS

    def outcome(self, state: Divide) -> Outcome:
        return Outcome.win_if(_even_boxes(state))

    def best_moves(self, state: Divide) -> list[str]:
        return [move for box in _even_boxes(state) for move in _winning_splits(box)]

    def lists_every_best_move(self, state: Divide) -> bool:
        return all(box <= _FULLY_LISTED_BOX for box in _even_boxes(state))
