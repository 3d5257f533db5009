"""Staircase Nim, as it is typed and stored."""

import re
from itertools import accumulate

from solver.core import limits, parsing
from solver.core.notation import BadMove, Notation, Options
from solver.errors import InputError
from solver.games.staircase.rules import Staircase, parts
from solver.text import N_, _

MOST_STEPS = 10
_EXAMPLE = N_("Type the counters on each step from the bottom up, like `2 0 3 1`.")
_DESTINATION = re.compile(r"(?:\b(?:on ?to|to)\b|-?>|→) *([a-z])(?![a-z])")


class StaircaseNotation(Notation[Staircase]):
    """`2 0 3 1`, from the bottom step up."""

    def parse(self, options: Options) -> Staircase:
        text = str(options.position)
        if re.fullmatch(r"0\d+", text):
            raise parsing.refusal(
                _("That could be one step or several, so put spaces between steps."), _EXAMPLE
            )
        steps = parsing.sizes(text, _EXAMPLE)
        if len(steps) > MOST_STEPS:
            raise InputError(_("A staircase can have at most {limit} steps.", limit=MOST_STEPS))
        limits.check_explainable(max(steps))
        return Staircase(tuple(steps))

    def write(self, state: Staircase) -> Options:
        return Options(position=" ".join(map(str, state.steps)))

    def load(self, options: Options) -> Staircase:
        return Staircase(tuple(map(int, str(options.position).split())))

    def parse_move(self, state: Staircase, text: str) -> str | None:
        text = parsing.bare_move(re.sub(r"\b(steps?|stairs?|down|off)\b", " ", text), "move|slide|push")
        destination = _DESTINATION.search(text)
        move = parsing.pile_and_amount(_DESTINATION.sub(" ", text, count=1))
        if move and move.isdecimal():
            raise BadMove(_("Name the step that the counters leave."))
        if move and destination and ord(destination[1]) - ord("a") != parts(move)[0] - 1:
            return f"{move}>{destination[1]}"  # a whole move, but never a legal one
        return move

    def check_playable(self, state: Staircase) -> None:
        # Counters gather as they come down, so this allows whatever a start within the limit can become.
        from_the_top = enumerate(accumulate(reversed(state.steps)), 1)
        if any(counters > steps * limits.PILE_TO_PLAY for steps, counters in from_the_top):
            limits.check_playable(max(state.steps))
