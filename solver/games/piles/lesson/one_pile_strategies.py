"""The simplest true strategy for one pile."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice

from solver.core.lesson import Strategy
from solver.games.piles.lesson.numbering import Numbering, lost_piles
from solver.games.piles.move_sets import Listed
from solver.games.piles.pile_tables import Repeat, pile_table
from solver.games.piles.rules import Piles
from solver.text import N_, words
from solver.text.summaries import runs, stretches

# What a person can be asked to remember.
_LONGEST_PERIOD = 2000
_MOST_STRETCHES = 8
_MOST_LANDMARKS = 12
_LONGEST_RECIPE = 12


@dataclass(frozen=True)
class Landmarks(Strategy[Piles]):
    """Every number worth reaching from here to the end."""

    numbering: Numbering
    numbers: tuple[int, ...]
    pair: int | None  # what a move and its answer add up to, if that always works

    def sentences(self) -> list[str]:
        say, numbers = self.numbering.say, words.listing(self.numbers)
        if len(self.numbers) == 1:
            return [
                say(
                    pile=N_("The only pile to leave is {number}."),
                    race=N_("The only total to say is {number}."),
                    number=numbers,
                )
            ]
        listed = say(
            pile=N_("The piles to leave are {numbers}."),
            race=N_("The totals to say are {numbers}."),
            numbers=numbers,
        )
        return [words.sentences(listed, _pairing(self.numbering, self.pair))]

    def allows(self, state: Piles, move: str) -> bool:
        return self.numbering.shown(state.piles[0] - int(move)) in self.numbers


@dataclass(frozen=True)
class Remainders(Strategy[Piles]):
    """Reach certain remainders, except perhaps near the end."""

    numbering: Numbering
    period: int
    safe: tuple[int, ...]
    recipe: Mapping[int, int]  # remainder: amount
    pair: int | None
    preperiod: int
    safe_at_the_end: tuple[int, ...]

    def sentences(self) -> list[str]:
        divide = self.numbering.say(
            pile=N_("Divide the pile by {period}."),
            race=N_("Divide the total by {period}."),
            period=self.period,
        )
        divides_first = len(self.safe) > 1
        pattern = words.sentences(
            divide if divides_first else "",
            self._goal(),
            self._exception(),
            _pairing(self.numbering, self.pair),
        )
        if not self.recipe:
            return [pattern]
        steps = map(self._step, sorted(set(self.recipe.values())))
        return [pattern, words.sentences("" if divides_first else divide, *steps)]

    def _goal(self) -> str:
        say = self.numbering.say
        if self.safe == (0,):
            return say(
                pile=N_("Always leave a multiple of {period}."),
                race=N_("Always say a multiple of {period}."),
                period=self.period,
            )
        if len(self.safe) == 1:
            return say(
                pile=N_("Always leave {remainder} more than a multiple of {period}."),
                race=N_("Always say {remainder} more than a multiple of {period}."),
                remainder=self.safe[0],
                period=self.period,
            )
        return say(
            pile=N_("Always leave a pile with remainder {remainders}."),
            race=N_("Always say a total with remainder {remainders}."),
            remainders=stretches(self.safe),
        )

    def _exception(self) -> str:
        if not self.preperiod:
            return ""
        say, boundary = self.numbering.say, self.numbering.shown(self.preperiod)
        if not self.safe_at_the_end:
            return say(
                pile=N_("Below {boundary} it differs: leave none of them."),
                race=N_("Above {boundary} it differs: say none of them."),
                boundary=boundary,
            )
        return say(
            pile=N_("Below {boundary} it differs: leave {numbers}."),
            race=N_("Above {boundary} it differs: say {numbers}."),
            boundary=boundary,
            numbers=stretches(self.safe_at_the_end),
        )

    def _step(self, amount: int) -> str:
        remainders = sorted(remainder for remainder, take in self.recipe.items() if take == amount)
        return self.numbering.say(
            pile=N_("Remainder {remainders}: take {amount}."),
            race=N_("Remainder {remainders}: add {amount}."),
            remainders=words.alternatives(remainders),
            amount=amount,
        )

    def allows(self, state: Piles, move: str) -> bool:
        pile, shown = state.piles[0], self.numbering.shown
        if self.recipe:
            return self.recipe.get(shown(pile) % self.period) == int(move)
        left = pile - int(move)
        if left < self.preperiod:
            return shown(left) in self.safe_at_the_end
        return shown(left) % self.period in self.safe


def _pairing(numbering: Numbering, pair: int | None) -> str:
    if not pair:
        return ""
    return numbering.say(
        pile=N_("Whatever they take, take enough to make {sum}."),
        race=N_("Whatever they add, add enough to make {sum}."),
        sum=pair,
    )


def simplest_strategy(state: Piles, repeat: Repeat | None) -> Strategy[Piles] | None:
    move_set, numbering = state.move_set, Numbering.of(state)
    from_one = isinstance(move_set, Listed) and move_set.amounts == range(1, len(move_set.amounts) + 1)
    pair = repeat.period if repeat and from_one else None
    remainders = _remainders(state, repeat, pair) if repeat and repeat.period > 1 else None
    if remainders and numbering.target is None:
        return remainders
    lost = tuple(map(numbering.shown, islice(lost_piles(state, state.piles[0]), _MOST_LANDMARKS + 1)))
    return Landmarks(numbering, lost, pair) if 0 < len(lost) <= _MOST_LANDMARKS else remainders


def _remainders(state: Piles, repeat: Repeat, pair: int | None) -> Remainders | None:
    (period, preperiod), numbering = repeat, Numbering.of(state)
    table, misere = pile_table(state.move_set), state.misere
    if period + preperiod > _LONGEST_PERIOD or state.piles[0] < preperiod:
        return None
    lost = [pile for pile in range(preperiod + period) if not table.wins(pile, misere)]
    safe = sorted(numbering.shown(pile) % period for pile in lost if pile >= preperiod)
    at_the_end = sorted(numbering.shown(pile) for pile in lost if pile < preperiod)
    if len(runs(safe)) + len(runs(at_the_end)) > _MOST_STRETCHES:
        return None
    recipe: dict[int, int] = {}
    if not pair and not preperiod and period <= _LONGEST_RECIPE:
        # The smallest pile that has a winning move gives one that is legal for all with its remainder.
        for pile in range(2 * period):
            remainder = numbering.shown(pile) % period
            if remainder not in recipe and remainder not in safe and (winning := table.winning(pile, misere)):
                recipe[remainder] = winning[0]
    return Remainders(numbering, period, tuple(safe), recipe, pair, preperiod, tuple(at_the_end))
