"""Backward induction for a race whose amounts depend on the total, for all targets at once."""

from collections.abc import Callable, Sequence


def wins(
    amounts_at: Callable[[int], Sequence[int]], start: int, size: int, *, misere: bool, may_pass: bool
) -> bytes:
    """1 for each target below `size` that the mover wins from the total `start`.

    A set of targets is an integer, with a bit for each.
    """
    every_target = (1 << size) - 1

    def targets_from(total: int) -> int:
        return every_target >> total << total

    lost_past_every_target = 0 if misere else every_target
    lost = [0] * size  # by total, the targets for which the mover loses
    for total in reversed(range(start, size)):
        reached = [total + amount for amount in amounts_at(total)]
        won = 0
        for each in reached:
            won |= lost[each] if each < size else lost_past_every_target
        ahead = targets_from(total + 1)
        if not misere:
            finished = every_target & ~ahead if may_pass else 1 << total
            lost[total] = finished | ahead & ~won
        elif reached:
            with_a_move = ahead if may_pass else targets_from(reached[0])
            lost[total] = with_a_move & ~won
    return bytes(not lost[start] >> target & 1 for target in range(size))
