"""The race: one pile, spoken of as a total that climbs to a target."""

import re
from dataclasses import dataclass

from solver.core import limits, parsing
from solver.core.position import Options, Phrase, Verb
from solver.errors import InputError
from solver.games.piles.lesson.one_pile_strategies import Numbering
from solver.games.piles.move_sets import read_misere, read_takes
from solver.games.piles.rules import Piles
from solver.text import words

_ADD = Verb("add", "added", "adding")
_EXAMPLE = "Type the target as `20`, or a race under way as `11/20`."


@dataclass(frozen=True)
class Race(Piles):
    target: int

    @property
    def total(self) -> int:
        return self.target - self.piles[0]

    @property
    def options(self) -> Options:
        return super().options._replace(position=f"{self.total}/{self.target}".removeprefix("0/"))

    def spell(self, text: str) -> str | None:
        text = parsing.bare_move(text, "add|plus")
        match = re.fullmatch(r"(?:\+? ?(\d+))?,? ?(?:(?:say|to say|total|to|=) ?(\d+))?", text)
        if not match:
            return None
        amounts = {int(match[1])} if match[1] else set()
        amounts |= {int(match[2]) - self.total} if match[2] else set()
        return str(amounts.pop()) if len(amounts) == 1 else None

    def check_playable(self) -> None:
        limits.check_playable(self.target, "the target")

    def describe(self) -> str:
        now = f", now at {words.number(self.total)}" if self.total else ""
        return f"race to {words.number(self.target)}{now}"

    def rules(self) -> str:
        last = f"whoever says {words.number(self.target)}" if self.takes.up_to(1) else "last move"
        return f"add {self.takes.describe()}, {last} {self.options.last}"

    def phrase(self, move: str) -> Phrase:
        total = words.number(self.total + int(move))
        return Phrase(_ADD, words.number(int(move)), f"to say {total}", f"made {total}")

    def ending(self) -> str:
        if short := self.piles[0]:
            return f"No move is possible, with the total {words.number(short)} short of the target."
        return f"The total has reached {words.number(self.target)}."

    def choices(self) -> str:
        amounts = self.takes.up_to(self.piles[0])
        return f"add {words.stretches(amounts)}, or name the total, like `say {self.total + amounts[0]}`"

    def landmark(self) -> str:
        return words.number(self.total)

    def voice(self) -> Numbering:
        return Numbering(_ADD, "say", "total", self.target)


def read_race(options: Options) -> Race:
    text = re.sub(r"^(race )?to ", "", str(options.position))
    parts = [parsing.sizes(part, _EXAMPLE) for part in re.split(r"/|\b(?:out of|of|to)\b", text)]
    if len(parts) > 2 or any(len(part) > 1 for part in parts):
        raise InputError(f"A race has one total and one target. {_EXAMPLE}")
    total, target = parts[0][0] if len(parts) == 2 else 0, parts[-1][0]
    limits.check_explainable(max(total, target), "A total or target")
    if total > target:
        raise InputError(f"The total, {total}, is past the target, {target}. {_EXAMPLE}")
    takes, misere = read_takes(str(options.moves)), read_misere(str(options.last))
    return Race("race", "step", (target - total,), takes, misere, target)
