"""The simplest true rule for one pile."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from solver.core.lesson import Strategy
from solver.core.position import Verb
from solver.games.piles.move_sets import AnyAmount, Listed, Repeat
from solver.text import words

if TYPE_CHECKING:
    from solver.games.piles.rules import Piles

# What a person can be asked to remember.
_LONGEST_PERIOD = 2000
_MOST_STRETCHES = 8
_MOST_LANDMARKS = 12
_LONGEST_RECIPE = 12


class Numbering(NamedTuple):
    """Whether one pile is spoken of as what is left, or as a total on the way to a target."""

    verb: Verb
    reach: str
    thing: str
    target: int | None = None

    def shown(self, pile: int) -> int:
        return pile if self.target is None else self.target - pile


@dataclass(frozen=True)
class Landmarks(Strategy["Piles"]):
    """Every number worth reaching from here to the end."""

    voice: Numbering
    numbers: tuple[int, ...]
    pair: int | None  # what a move and its answer add up to, if that always works

    def sentences(self) -> list[str]:
        reach, numbers = self.voice.reach, words.listing(self.numbers)
        if len(self.numbers) == 1:
            return [f"The only {self.voice.thing} to {reach} is {numbers}."]
        return [f"The {self.voice.thing}s to {reach} are {numbers}.{_pairing(self.voice, self.pair)}"]

    def allows(self, position: Piles, move: str) -> bool:
        return self.voice.shown(position.piles[0] - int(move)) in self.numbers


@dataclass(frozen=True)
class Remainders(Strategy["Piles"]):
    voice: Numbering
    period: int
    safe: tuple[int, ...]
    recipe: Mapping[int, int]  # remainder: amount
    pair: int | None
    preperiod: int
    safe_at_the_end: tuple[int, ...]

    def sentences(self) -> list[str]:
        voice, period = self.voice, self.period
        if self.safe == (0,):
            pattern = f"Always {voice.reach} a multiple of {period}."
        elif len(self.safe) == 1:
            pattern = f"Always {voice.reach} {self.safe[0]} more than a multiple of {period}."
        else:
            pattern = (
                f"Divide the {voice.thing} by {period}. Always {voice.reach} a {voice.thing} "
                f"with remainder {words.stretches(self.safe)}."
            )
        if self.preperiod:
            side = "Below" if voice.target is None else "Above"
            instead = words.stretches(self.safe_at_the_end) if self.safe_at_the_end else "none of them"
            pattern += (
                f" {side} {words.number(voice.shown(self.preperiod))} it differs: {voice.reach} {instead}."
            )
        divide = f"Divide the {voice.thing} by {period}. " if len(self.safe) == 1 else ""
        steps = [
            f"Remainder {words.listing(sorted(r for r in self.recipe if self.recipe[r] == amount), 'or')}: "
            f"{voice.verb.now} {amount}."
            for amount in sorted(set(self.recipe.values()))
        ]
        return [pattern + _pairing(voice, self.pair), *([divide + " ".join(steps)] if steps else [])]

    def allows(self, position: Piles, move: str) -> bool:
        pile, shown = position.piles[0], self.voice.shown
        if self.recipe:
            return self.recipe.get(shown(pile) % self.period) == int(move)
        left = pile - int(move)
        if left < self.preperiod:
            return shown(left) in self.safe_at_the_end
        return shown(left) % self.period in self.safe


def _pairing(voice: Numbering, pair: int | None) -> str:
    verb = voice.verb.now
    return f" Whatever they {verb}, {verb} enough to make {pair}." if pair else ""


def lost_piles(position: Piles, below: int | None = None) -> Iterator[int]:
    """The piles that lose for the mover, going down from this one or from `below`."""
    below = position.piles[0] if below is None else below
    start = min(below, 2) if isinstance(position.takes, AnyAmount) else below
    return (pile for pile in reversed(range(start)) if not position.takes.wins(pile, position.misere))


def simplest_rule(position: Piles, repeat: Repeat | None) -> Strategy[Piles] | None:
    takes, voice = position.takes, position.voice()
    from_one = isinstance(takes, Listed) and takes.amounts == range(1, len(takes.amounts) + 1)
    pair = repeat.period if repeat and from_one else None
    remainders = _remainders(position, repeat, pair) if repeat and repeat.period > 1 else None
    if remainders and voice.target is None:
        return remainders
    lost = tuple(map(voice.shown, islice(lost_piles(position), _MOST_LANDMARKS + 1)))
    return Landmarks(voice, lost, pair) if 0 < len(lost) <= _MOST_LANDMARKS else remainders


def _remainders(position: Piles, repeat: Repeat, pair: int | None) -> Remainders | None:
    (period, preperiod), voice = repeat, position.voice()
    takes, misere = position.takes, position.misere
    if period + preperiod > _LONGEST_PERIOD or position.piles[0] < preperiod:
        return None
    lost = [pile for pile in range(preperiod + period) if not takes.wins(pile, misere)]
    safe = sorted(voice.shown(pile) % period for pile in lost if pile >= preperiod)
    at_the_end = sorted(voice.shown(pile) for pile in lost if pile < preperiod)
    if len(words.runs(safe)) + len(words.runs(at_the_end)) > _MOST_STRETCHES:
        return None
    recipe: dict[int, int] = {}
    if not pair and not preperiod and period <= _LONGEST_RECIPE:
        # The smallest pile that has a winning move gives one that is legal for all with its remainder.
        for pile in range(2 * period):
            remainder = voice.shown(pile) % period
            if remainder not in recipe and remainder not in safe and (winning := takes.winning(pile, misere)):
                recipe[remainder] = winning[0]
    return Remainders(voice, period, tuple(safe), recipe, pair, preperiod, tuple(at_the_end))
