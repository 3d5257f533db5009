"""The lessons for piles and races."""

from solver.core.lesson import Lesson, Teacher
from solver.games.piles import pile_tables
from solver.games.piles.lesson import memory, one_pile, several_piles
from solver.games.piles.rules import Piles
from solver.games.piles.solution import NimSum


class PilesTeacher(Teacher[Piles]):
    """One pile is taught by its pattern, and several by their values."""

    def lesson(self, state: Piles, move: str | None) -> Lesson:
        if state.is_single:
            return memory.lesson(state, move) if state.move_set.memory else one_pile.lesson(state, move)
        if NimSum().holds_for(state):
            return several_piles.lesson(state, move)
        return several_piles.searched_lesson(state, move)

    def method_finds(self, state: Piles, move: str) -> bool:
        if state.is_single:
            return not state.move_set.memory or memory.method_finds(state, move)
        if not NimSum().holds_for(state):
            return True
        index, amount = state.parts(move)
        worth, pile = pile_tables.values(state.move_set, max(state.piles)), state.piles[index]
        return worth[pile - amount] < worth[pile]
