"""Backward induction for one pile and a fixed set of amounts, by marking what can reach each loss."""

from array import array
from collections.abc import Sequence

import numpy as np

# With more amounts than this, one operation on a whole set of bits is quicker than marking each.
_MANY_AMOUNTS = 400


def _sieve(marked: bytearray, moves: Sequence[int], size: int) -> None:
    """Going up through the unmarked piles, mark every pile that has a move to one."""
    view, steps = np.frombuffer(marked, np.uint8), np.array(moves)
    marks, find = np.ones(len(steps), np.uint8), marked.find
    pile = find(0, 0, size)
    while pile >= 0:
        view[pile:][steps] = marks
        pile = find(0, pile + 1, size)


def _bits_without(piles: Sequence[int], size: int) -> int:
    """The other piles below `size` as bits. Pile 0 is the highest, so `bit_length` finds the smallest."""
    flags, left_out = np.ones(size, np.bool_), np.array(piles, np.intp)
    flags[left_out[left_out < size]] = False
    return int.from_bytes(np.packbits(flags).tobytes()) >> (-size % 8)


def _losses(unmarked: int, out_of_reach: int, size: int) -> list[int]:
    """`_sieve`, on bits. `out_of_reach` has the distances, other than 0, that are not amounts."""
    losses = []
    while unmarked:
        losses.append(pile := size - unmarked.bit_length())
        unmarked &= out_of_reach >> pile
    return losses


def wins(moves: Sequence[int], known_wins: range, size: int) -> bytes:
    """1 for each pile below `size` that the mover wins. `known_wins` are those that the ending settles."""
    if len(moves) > _MANY_AMOUNTS:
        won = np.ones(size, np.uint8)
        won[_losses(_bits_without(known_wins, size), _bits_without([0, *moves], size), size)] = 0
        return won.tobytes()
    marked = bytearray(size + moves[-1])
    marked[known_wins.start : known_wins.stop] = b"\1" * len(known_wins)
    _sieve(marked, moves, size)
    return bytes(marked[:size])


def grundy_values(moves: Sequence[int], size: int) -> Sequence[int]:
    """The piles of value v are those that lose once all piles of lower value are set aside."""
    if len(moves) > _MANY_AMOUNTS:
        return _values_by_bits(moves, size)
    values, valued = np.zeros(size, np.uint8 if len(moves) < 256 else np.uint16), np.zeros(size, np.bool_)
    value = 0
    while not valued.all():
        marked = bytearray(valued.tobytes() + bytes(moves[-1]))
        _sieve(marked, moves, size)
        layer = np.frombuffer(marked, np.uint8, size) == 0
        values[layer] = value
        valued |= layer
        value += 1
    return array(values.dtype.char, values.tobytes())


def _values_by_bits(moves: Sequence[int], size: int) -> Sequence[int]:
    values, value = array("I", bytes(4 * size)), 0
    unvalued, out_of_reach = (1 << size) - 1, _bits_without([0, *moves], size)
    while unvalued:
        for pile in _losses(unvalued, out_of_reach, size):
            values[pile] = value
            unvalued ^= 1 << (size - 1 - pile)
        value += 1
    return values


def wins_by_side(sides: Sequence[Sequence[int]], misere: bool, size: int) -> bytes:
    """For two players with their own amounts. Bit 0 is set where the first wins, bit 1 the second."""
    won = bytearray(b"\3" * size)
    unmarked = [_bits_without(range(min(moves[0], size) if misere else 0), size) for moves in sides]
    out_of_reach = [_bits_without(moves, size) for moves in sides]
    while any(unmarked):
        side = int(unmarked[1].bit_length() > unmarked[0].bit_length())  # whose next loss is the smaller pile
        pile = size - unmarked[side].bit_length()
        won[pile] ^= 1 << side
        unmarked[side] ^= 1 << (size - 1 - pile)
        unmarked[1 - side] &= out_of_reach[1 - side] >> pile
    return bytes(won)


def lengths(moves: Sequence[int], misere: bool, size: int) -> Sequence[int]:
    """For each pile below `size`, the moves left if the winner hurries and the loser stalls."""
    # A score is `size - length` for a win and its negative for a loss, so the mover wants the highest.
    scores = [size if misere else -size] * min(moves[0], size)
    for pile in range(moves[0], size):
        if isinstance(moves, range) and moves.step == 1:
            best = -min(scores[max(pile - moves[-1], 0) : pile - moves[0] + 1])
        else:
            best = -min(scores[pile - move] for move in moves if move <= pile)
        scores.append(best - 1 if best > 0 else best + 1)
    return array("H", (size - abs(score) for score in scores))
