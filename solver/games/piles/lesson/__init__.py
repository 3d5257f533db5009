"""The lessons for piles and races."""

from solver.core.lesson import Lesson, Teacher
from solver.games.piles.lesson import one_pile, several_piles
from solver.games.piles.pile_tables import pile_table
from solver.games.piles.rules import Piles


class PilesTeacher(Teacher[Piles]):
    """One pile is taught by its pattern, and several by their values."""

    def lesson(self, state: Piles, move: str | None) -> Lesson:
        return one_pile.lesson(state, move) if state.is_single else several_piles.lesson(state, move)

    def method_finds(self, state: Piles, move: str) -> bool:
        if state.is_single:
            return True
        index, amount = state.parts(move)
        pile, value = state.piles[index], pile_table(state.move_set).value
        return value(pile - amount) < value(pile)
