"""An ordered list of rules that keeps every win and never loses a game that can be saved."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from solver.core.lesson import Strategy
from solver.games.tictactoe.rules import TicTacToe, threats
from solver.text import N_, Message, _

_CORNERS = ("a1", "c1", "a3", "c3")


def _wins(state: TicTacToe, move: str) -> bool:
    return move in threats(state.mover, state.other)


def _blocks(state: TicTacToe, move: str) -> bool:
    return move in threats(state.other, state.mover)


def threats_made(state: TicTacToe, move: str) -> list[str]:
    after = state.after(move)
    return threats(after.other, after.mover)


def _forks(state: TicTacToe, move: str) -> bool:
    return state.mover.bit_count() > 1 and len(threats_made(state, move)) > 1


def _in_time(state: TicTacToe) -> list[str]:
    """The moves that do not lose at once."""
    against = threats(state.other, state.mover)
    return [] if len(against) > 1 else against or list(state.legal_moves())


def _can_fork(state: TicTacToe) -> bool:
    return any(_forks(state, move) for move in _in_time(state))


def _forces_a_fork(state: TicTacToe, move: str) -> bool:
    blocks = threats_made(state, move) if state.mover else []
    return any(_can_fork(state.after(move).after(block)) for block in blocks)


def _can_attack(state: TicTacToe) -> bool:
    return bool(state.mover) and any(
        _forks(state, move) or _forces_a_fork(state, move) for move in _in_time(state)
    )


def _stops_forks(state: TicTacToe, move: str) -> bool:
    theirs = TicTacToe(state.other, state.mover)
    if not _can_attack(theirs):
        return False
    safe = [square for square in state.legal_moves() if not _can_attack(state.after(square))]
    return move in ([square for square in safe if _forks(theirs, square)] or safe)


def _is_best_placed(state: TicTacToe, move: str) -> bool:
    def rank(square: str) -> tuple[bool, bool]:
        return square == "b2", square in _CORNERS

    return rank(move) == max(map(rank, state.legal_moves()))


class Rule(NamedTuple):
    """One line of the list, and the moves that it allows."""

    text: Message
    allows: Callable[[TicTacToe, str], bool]


WIN = Rule(N_("(1) Win: complete your line."), _wins)
BLOCK = Rule(N_("(2) Block their line."), _blocks)
FORK = Rule(N_("(3) Fork: make two threats at once."), _forks)
FORCE = Rule(
    N_("(4) Force a fork: make a threat so that, once they block, you can fork and leave them no win."),
    _forces_a_fork,
)
STOP = Rule(
    N_(
        "(5) Stop a fork: if they could use rule 3 or 4, play so that they cannot. Given a choice, take a "
        "square where they could fork."
    ),
    _stops_forks,
)
PLACE = Rule(N_("(6) Take the centre, or else a corner, or else a side."), _is_best_placed)
_RULES = (WIN, BLOCK, FORK, FORCE, STOP, PLACE)


@lru_cache(maxsize=64)
def first_rule(state: TicTacToe) -> tuple[Rule, tuple[str, ...]]:
    """The first rule that applies to an unfinished game, and its moves."""
    options = (
        (rule, tuple(move for move in state.legal_moves() if rule.allows(state, move))) for rule in _RULES
    )
    return next((rule, moves) for rule, moves in options if moves)


class OrderedRules(Strategy[TicTacToe]):
    """Follow the first rule that applies."""

    def sentences(self) -> list[str]:
        lead = _(
            "Follow the first rule that applies. From an empty board you will never lose, even if you go "
            "second:"
        )
        return ["\n".join([lead, *(rule.text() for rule in _RULES)])]

    def allows(self, state: TicTacToe, move: str) -> bool:
        return move in first_rule(state)[1]
