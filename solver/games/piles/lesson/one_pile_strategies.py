"""The simplest true strategy for one pile."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice

from solver.core.lesson import Strategy
from solver.core.patterns import Pattern
from solver.games.piles import reach
from solver.games.piles.lesson.arguments import general_argument
from solver.games.piles.lesson.results import Numbering, Results
from solver.games.piles.rules import Piles
from solver.teaching import number_sets
from solver.teaching.number_sets import NumberSet
from solver.text import N_, _, words
from solver.text.summaries import progressions, runs, stretches

# What a person can be asked to remember.
_LONGEST_PERIOD = 2000
_MOST_STRETCHES = 8
_MOST_LANDMARKS, _MOST_IN_RUNS = 12, 10_000
_LONGEST_RECIPE = 12


@dataclass(frozen=True)
class Landmarks(Strategy[Piles]):
    """Every number worth reaching from here to the end."""

    numbering: Numbering
    numbers: tuple[int, ...]
    pair: int | None  # what a move and its answer add up to, if that always works
    in_runs: bool = False

    def sentences(self) -> list[str]:
        say = self.numbering.say
        numbers = words.listing(progressions(sorted(self.numbers)) if self.in_runs else self.numbers)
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
        return self.numbering.shown(max(state.piles[0] - int(move), 0)) in self.numbers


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
        left = max(pile - int(move), 0)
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


@dataclass(frozen=True)
class Described(Strategy[Piles]):
    """Reach one of a set of numbers that has a short description."""

    numbering: Numbering
    numbers: NumberSet
    caveat: str
    of_totals: bool = False  # rather than of what is left

    def sentences(self) -> list[str]:
        goal = self.numbering.say(
            pile=N_("The piles to leave are {numbers}."),
            race=N_("The totals to say are {numbers}.")
            if self.of_totals
            else N_("Count back from the target. The distances to leave are {numbers}."),
            numbers=self.numbers.phrase(),
        )
        return [words.sentences(goal, self.caveat)]

    def allows(self, state: Piles, move: str) -> bool:
        left = max(state.piles[0] - int(move), 0)
        return (self.numbering.shown(left) if self.of_totals else left) in self.numbers


def how_far_checked(results: Results) -> str:
    """Empty where the pattern is proved."""
    if results.wins.period or general_argument(results.state):
        return ""
    return _("I checked this up to {size}, and have no proof beyond that.", size=results.checked)


def simplest_strategy(results: Results) -> Strategy[Piles] | None:
    state, numbering, period = results.state, results.numbering, results.wins.period
    listed = state.move_set.listed
    from_one = reach.can_repeat(state) and state.is_subtraction_game and listed == range(1, len(listed) + 1)
    pair = period if from_one else None
    remainders = _remainders(results, period, pair) if period and period > 1 else None
    if remainders and numbering.target is None:
        return remainders
    is_plain = period is not None and state.their_move_set is None
    described = None if is_plain else _described(results)
    if described and not described.numbers.is_list:
        return described
    return _landmarks(results, pair) or remainders or described


def _landmarks(results: Results, pair: int | None) -> Landmarks | None:
    numbering, has_period = results.numbering, results.wins.period is not None
    # The nearest few come first, since they usually show that there are too many.
    for most in (_MOST_LANDMARKS,) if has_period else (3 * _MOST_LANDMARKS, _MOST_IN_RUNS):
        lost = tuple(map(numbering.shown, islice(results.lost_piles(results.pile), most + 1)))
        items = len(lost) if has_period else len(progressions(sorted(lost)))
        if not 0 < items <= _MOST_LANDMARKS:
            break
        if len(lost) <= most:
            return Landmarks(numbering, lost, pair, items < len(lost))
    return None


def _described(results: Results) -> Described | None:
    # Where the moves depend on the total, the table is this race's alone, and is whole.
    of_totals = results.numbering.target is not None and results.state.varies
    numbers = number_sets.losses(Pattern(results.wins.listed[::-1]) if of_totals else results.wins)
    if numbers is None or numbers.is_empty:
        return None
    return Described(results.numbering, numbers, "" if of_totals else how_far_checked(results), of_totals)


def _remainders(results: Results, period: int, pair: int | None) -> Remainders | None:
    state, numbering, wins, preperiod = results.state, results.numbering, results.wins, results.wins.preperiod
    if period + preperiod > _LONGEST_PERIOD or results.pile < preperiod:
        return None
    lost = [pile for pile in range(preperiod + period) if not wins[pile]]
    safe = sorted(numbering.shown(pile) % period for pile in lost if pile >= preperiod)
    at_the_end = sorted(numbering.shown(pile) for pile in lost if pile < preperiod)
    if len(runs(safe)) + len(runs(at_the_end)) > _MOST_STRETCHES:
        return None
    recipe: dict[int, int] = {}
    if (
        not pair
        and not preperiod
        and period <= _LONGEST_RECIPE
        and state.is_subtraction_game
        and not reach.may_pass(state)
    ):
        # The smallest pile that has a winning move gives one that is legal for all with its remainder.
        for pile in range(2 * period):
            remainder = numbering.shown(pile) % period
            winning = [take for take in state.move_set.fixed(pile) if not wins[pile - take]]
            if winning and remainder not in safe:
                recipe.setdefault(remainder, winning[0])
    return Remainders(numbering, period, tuple(safe), recipe, pair, preperiod, tuple(at_the_end))
