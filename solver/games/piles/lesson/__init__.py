"""The lessons for piles and races."""

from dataclasses import replace
from functools import partial

from solver.core.lesson import Lesson, Scale, Teacher
from solver.errors import InputError
from solver.games.piles import pile_tables
from solver.games.piles.lesson import memory, one_pile, several_piles
from solver.games.piles.rules import Piles, Race
from solver.games.piles.solution import NimSum
from solver.text import _


class PilesTeacher(Teacher[Piles]):
    """One pile is taught by its pattern, and several by their values."""

    def lesson(self, state: Piles, move: str | None) -> Lesson:
        if state.is_single:
            return memory.lesson(state, move) if state.move_set.memory else one_pile.lesson(state, move)
        if NimSum().holds_for(state):
            return several_piles.lesson(state, move)
        return several_piles.searched_lesson(state, move)

    def effort_to_find(self, state: Piles, move: str) -> int:
        if state.is_single:
            return int(state.move_set.memory is not None and not memory.method_finds(state, move))
        return several_piles.effort_to_find(state, move) if NimSum().holds_for(state) else 0

    def question(self, small_case: Piles) -> str | None:
        if not isinstance(small_case, Race):
            return None
        if small_case.last:
            return _(
                "What happens if you add {amount}, to say {total}?",
                amount=small_case.last,
                total=small_case.total,
            )
        return _("What happens if you say {total}?", total=small_case.total)

    def scale(self, state: Piles) -> Scale:
        if not state.is_single:
            raise InputError(_("A worksheet marks one pile at a time, and this game has several."))
        if state.move_set.memory:
            raise InputError(_("A worksheet gives each pile one mark, but here the last move matters too."))
        if state.their_move_set:
            raise InputError(_("A worksheet gives each pile one mark, but here each side needs its own."))
        if isinstance(state, Race) and state.varies:
            raise InputError(
                _(
                    "A worksheet looks for a pattern back from the target, but these moves depend on the "
                    "total."
                )
            )
        size = state.target if isinstance(state, Race) else state.piles[0]
        return Scale(
            partial(_at_size, state), partial(pile_tables.wins, state), size, isinstance(state, Race)
        )


def _at_size(state: Piles, size: int, start: int) -> Piles:
    return (
        replace(state, piles=(size,), target=start)
        if isinstance(state, Race)
        else replace(state, piles=(size,))
    )
