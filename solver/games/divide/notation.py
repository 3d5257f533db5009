"""Empty and divide, as it is typed and stored."""

import re

from solver.core import limits, parsing
from solver.core.notation import BadMove, Notation, Options
from solver.games.divide.rules import Divide
from solver.games.split.notation import parse_parts, parse_sizes
from solver.games.split.rules import parts
from solver.text import N_, _

_EXAMPLE = N_("Type two boxes, like `9 12`.")
_EMPTYING = re.compile(r"(?:i )?empty (?:the |box |of )*(\d+)(?:[,;]|$| )(?: ?(?:and|then) )* ?")


class DivideNotation(Notation[Divide]):
    """`9 12`."""

    def parse(self, options: Options) -> Divide:
        boxes = parse_sizes(str(options.position), _EXAMPLE)
        if len(boxes) != 2:
            raise parsing.refusal(_("Divide has exactly two boxes."), _EXAMPLE)
        if not all(boxes):
            raise parsing.refusal(_("Each box must hold at least 1."), _EXAMPLE)
        limits.check_explainable(max(boxes))
        return Divide(*boxes)

    def write(self, state: Divide) -> Options:
        return Options(position=f"{state.a} {state.b}")

    def load(self, options: Options) -> Divide:
        return Divide(*map(int, str(options.position).split()))

    def parse_move(self, state: Divide, text: str) -> str | None:
        # A letter names a box only after a verb, since `a 7` could be anything.
        sizes = {"a": state.a, "b": state.b}
        text = re.sub(
            r"\b(empty|split|divide|share) (?:box )?([ab])(?=$|[,;]| (?:and|then|into|as)\b)",
            lambda match: f"{match[1]} {sizes[match[2]]}",
            text,
        )
        if not (emptying := _EMPTYING.match(text)):
            return parse_parts(text)
        if emptying.end() == len(text):
            raise BadMove(_("Say how to split the other box."))
        move = parse_parts(text[emptying.end() :])
        if move and not state.is_same_problem(Divide(int(emptying[1]), sum(parts(move)))):
            raise BadMove(_("Empty one box, and split all of the other."))
        return move

    def check_playable(self, state: Divide) -> None:
        limits.check_playable(max(state.a, state.b))
