"""Nimatron's solver beside easyAI, OpenSpiel and plain search. Each solve is cold, in a new process.

Needs the `rivals` extra. Imports are not timed.
"""

import json
import resource
import statistics
import subprocess
import sys
import threading
import time
from functools import cache

ROUNDS = 5


def nimatron(*options):
    from solver import analyse

    return lambda: analyse(*options).as_dict()["outcome"]


def every_shape(side):
    """A square bar itself is answered by a rule, but the game that follows needs the table."""
    from solver.games.chomp.solution import solve_bar

    return lambda: f"{len(solve_bar(side, side)):,} bytes"


def bites(rows):
    for row, length in enumerate(rows):
        for column in range(row == 0, length):
            yield rows[:row] + tuple(min(other, column) for other in rows[row:] if column)


def plain_chomp():
    @cache
    def wins(rows):
        return any(not wins(bitten) for bitten in bites(rows))

    return lambda: "win" if wins((10,) * 8) else "loss"


def easyai(start, successors):
    from easyAI import TwoPlayerGame, solve_with_depth_first_search
    from easyAI.AI import TranspositionTable

    class Game(TwoPlayerGame):
        def __init__(self):
            self.trail, self.players, self.current_player = [start], None, 1

        def possible_moves(self):
            return list(successors(self.trail[-1]))

        def make_move(self, move):
            self.trail.append(move)

        def unmake_move(self, move):
            self.trail.pop()

        def is_over(self):
            return next(iter(successors(self.trail[-1])), None) is None

        def scoring(self):
            return -100 if self.is_over() else 0

        def ttentry(self):
            return self.trail[-1]

    def solve():
        result = solve_with_depth_first_search(Game(), win_score=100, maxdepth=10**7, tt=TranspositionTable())
        return {1: "win", -1: "loss"}[result]

    return solve


def open_spiel():
    import pyspiel
    from open_spiel.python.algorithms.value_iteration import value_iteration

    game = pyspiel.load_game("tic_tac_toe")
    return lambda: {0: "draw"}[value_iteration(game, -1, 0.01)[str(game.new_initial_state())]]


SOLVES = {
    "1,3,4 at 10^6": lambda: nimatron("takeaway", "10^6", "1,3,4"),
    "easyAI 1,3,4 at 10^6": lambda: easyai(10**6, lambda pile: [pile - n for n in (1, 3, 4) if n <= pile]),
    "Chomp 8x10": lambda: nimatron("chomp", "8x10"),
    "easyAI Chomp 8x10": lambda: easyai((10,) * 8, bites),
    "Chomp 12x12, every shape": lambda: every_shape(12),
    "Chomp 14x14, every shape": lambda: every_shape(14),
    "plain search of Chomp 8x10": plain_chomp,
    "noughts and crosses": lambda: nimatron("tictactoe"),
    "OpenSpiel noughts and crosses": open_spiel,
    "1,3,4 at 10^18": lambda: nimatron("takeaway", "10^18", "1,3,4"),
    "period of 11,27,33,49,60": lambda: nimatron("takeaway", "10^18", "11,27,33,49,60"),
    "Squares at 100,000": lambda: nimatron("squares", "100000"),
    "Squares, two piles near 100,000": lambda: nimatron("squares", "100000 99999"),
}
COMPARED = [
    ("1,3,4 at 10^6", "easyAI 1,3,4 at 10^6"),
    ("Chomp 8x10", "easyAI Chomp 8x10"),
    ("Chomp 8x10", "plain search of Chomp 8x10"),
    ("noughts and crosses", "OpenSpiel noughts and crosses"),
]


def solve_once(name):
    solve = SOLVES[name]()
    began = time.perf_counter()
    outcome = solve()
    seconds = time.perf_counter() - began
    print(json.dumps([seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, outcome]))


def main():
    seconds = {}
    command = [sys.executable, "-m", "benchmarks.solvers"]
    # Round by round, so that a slow spell of the machine falls on every solver alike.
    rounds = [
        [json.loads(subprocess.check_output([*command, name])) for name in SOLVES] for _ in range(ROUNDS)
    ]
    for name, *runs in zip(SOLVES, *rounds, strict=True):
        seconds[name] = statistics.median(run[0] for run in runs)
        print(
            f"{name:34} {seconds[name] * 1000:10.2f} ms {max(run[1] for run in runs):5.0f} MB  {runs[0][2]}"
        )
    for ours, theirs in COMPARED:
        ratio = seconds[theirs] / seconds[ours]
        print(f"{ours}: {ratio:,.1f} times as fast as {theirs} ({1 / ratio:.2g} of its time)")


if __name__ == "__main__" and sys.argv[1:]:
    sys.setrecursionlimit(10**7)  # easyAI recurses once for each move
    threading.stack_size(1 << 29)
    threading.Thread(target=solve_once, args=sys.argv[1:]).start()
elif __name__ == "__main__":
    main()
