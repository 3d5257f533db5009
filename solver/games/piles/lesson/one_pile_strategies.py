"""The strategies for one pile, and the choice of the simplest that is true."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice

from solver.core.lesson import Strategy
from solver.core.patterns import Pattern
from solver.games.piles import reach
from solver.games.piles.lesson.arguments import general_argument
from solver.games.piles.lesson.remainders import OneRemainder, Parity, Remainders
from solver.games.piles.lesson.results import Results
from solver.games.piles.move_sets import MoveSet
from solver.games.piles.rules import Piles
from solver.teaching import number_sets
from solver.teaching.number_sets import NumberSet
from solver.teaching.numbering import Numbering
from solver.text import N_, _, words
from solver.text.summaries import progressions, runs

# What a person can be asked to remember, or to look up.
_LONGEST_PERIOD = 2000
_MOST_STRETCHES = 8
_MOST_LANDMARKS, _MOST_IN_RUNS = 12, 10_000
_LONGEST_RECIPE = 12
LISTED_PILES, _MOST_LISTED = 130, 26


def _way_there(results: Results) -> str:
    """For a strategy that only says what to reach."""
    state = results.state
    passing = _("Passing the target wins too.") if reach.may_pass(state) and not state.misere else ""
    if state.their_move_set:  # so going second may not help
        return words.sentences(passing, _("Try each of your moves until one reaches such a number."))
    return words.sentences(
        passing, _("Try each move until one reaches such a number. If none does, go second.")
    )


@dataclass(frozen=True)
class Landmarks(Strategy[Piles]):
    """Every number worth reaching from here to the end."""

    numbering: Numbering
    numbers: tuple[int, ...]
    way_there: str
    in_runs: bool = False

    def sentences(self) -> list[str]:
        numbers = words.listing(progressions(sorted(self.numbers)) if self.in_runs else self.numbers)
        if len(self.numbers) == 1:
            goal = self.numbering.say(
                pile=N_("The only pile to leave is {number}."),
                race=N_("The only total to say is {number}."),
                number=numbers,
            )
        else:
            goal = self.numbering.say(
                pile=N_("The piles to leave are {numbers}."),
                race=N_("The totals to say are {numbers}."),
                numbers=numbers,
            )
        return [goal, self.way_there]

    def allows(self, state: Piles, move: str) -> bool:
        return self.numbering.shown(max(state.piles[0] - int(move), 0)) in self.numbers


@dataclass(frozen=True)
class Listed(Strategy[Piles]):
    """The small piles to leave, where they follow no pattern."""

    piles: tuple[int, ...]
    way_there: str

    def sentences(self) -> list[str]:
        goal = _(
            "I know no pattern, so use this list. Up to {size}, the piles to leave are {numbers}.",
            size=LISTED_PILES,
            numbers=words.listing(self.piles),
        )
        return [goal, self.way_there]

    def allows(self, state: Piles, move: str) -> bool:
        return state.piles[0] - int(move) in self.piles


@dataclass(frozen=True)
class Described(Strategy[Piles]):
    """Reach one of a set of numbers that has a short description."""

    numbering: Numbering
    numbers: NumberSet
    caveat: str
    way_there: str
    of_totals: bool = False  # rather than of what is left

    def sentences(self) -> list[str]:
        goal = self.numbering.say(
            pile=N_("The piles to leave are {numbers}."),
            race=N_("The totals to say are {numbers}.")
            if self.of_totals
            else N_("Count back from the target. The distances to leave are {numbers}."),
            numbers=self.numbers.phrase(),
        )
        return [words.sentences(goal, self.caveat), self.way_there]

    def allows(self, state: Piles, move: str) -> bool:
        left = max(state.piles[0] - int(move), 0)
        return (self.numbering.shown(left) if self.of_totals else left) in self.numbers


def how_far_checked(results: Results) -> str:
    """Empty where the pattern is proved."""
    if results.wins.period or general_argument(results.state):
        return ""
    return _("I checked this up to {size}, and have no proof beyond that.", size=results.checked)


def simplest_strategy(results: Results, move: str | None) -> Strategy[Piles] | None:
    state, period = results.state, results.wins.period
    by_remainder = _by_remainder(results, period, move) if period and period > 1 else None
    if by_remainder and results.numbering.target is None:
        return by_remainder
    is_plain = period is not None and state.their_move_set is None
    described = None if is_plain else _described(results)
    if described and not described.numbers.is_list:
        return described
    way_there = by_remainder.way_there() if isinstance(by_remainder, OneRemainder) else _way_there(results)
    return _landmarks(results, way_there) or by_remainder or described or _listed(results)


def _landmarks(results: Results, way_there: str) -> Landmarks | None:
    numbering, has_period = results.numbering, results.wins.period is not None
    # The nearest few come first, since they usually show that there are too many.
    for most in (_MOST_LANDMARKS,) if has_period else (3 * _MOST_LANDMARKS, _MOST_IN_RUNS):
        lost = tuple(map(numbering.shown, islice(results.lost_piles(results.pile), most + 1)))
        items = len(lost) if has_period else len(progressions(sorted(lost)))
        if not 0 < items <= _MOST_LANDMARKS:
            break
        if len(lost) <= most:
            return Landmarks(numbering, lost, way_there, items < len(lost))
    return None


def _listed(results: Results) -> Listed | None:
    if results.wins.period or results.numbering.target is not None or results.pile > LISTED_PILES:
        return None
    piles = tuple(pile for pile in range(LISTED_PILES + 1) if not results.wins[pile])
    on_the_list = _("Go second if the pile is on the list. Otherwise try each move until one reaches it.")
    way_there = _way_there(results) if results.state.their_move_set else on_the_list
    return Listed(piles, way_there) if 0 < len(piles) <= _MOST_LISTED else None


def _described(results: Results) -> Described | None:
    # Where the moves depend on the total, the table is this race's alone, and is whole.
    of_totals = results.numbering.target is not None and results.state.varies
    numbers = number_sets.losses(Pattern(results.wins.listed[::-1]) if of_totals else results.wins)
    if numbers is None or numbers.is_empty:
        return None
    caveat = "" if of_totals else how_far_checked(results)
    return Described(results.numbering, numbers, caveat, _way_there(results), of_totals)


def _by_remainder(
    results: Results, period: int, move: str | None
) -> Parity | OneRemainder | Remainders | None:
    state, numbering, wins, preperiod = results.state, results.numbering, results.wins, results.wins.preperiod
    if period + preperiod > _LONGEST_PERIOD or results.pile < preperiod:
        return None
    lost = [pile for pile in range(preperiod + period) if not wins[pile]]
    safe = tuple(sorted(numbering.shown(pile) % period for pile in lost if pile >= preperiod))
    at_the_end = tuple(sorted(numbering.shown(pile) for pile in lost if pile < preperiod))
    if len(runs(safe)) + len(runs(at_the_end)) > _MOST_STRETCHES:
        return None
    is_regular = not preperiod and state.is_subtraction_game and not reach.may_pass(state)
    if is_regular and period == 2:
        return Parity(numbering, safe[0])
    if is_regular and state.move_set.modulus:
        return OneRemainder(
            numbering, period, safe[0], is_a_range=state.move_set == MoveSet(range(1, period))
        )
    recipe = _recipe(results, period, move) if is_regular and period <= _LONGEST_RECIPE else {}
    way_there = "" if recipe else _way_there(results)
    return Remainders(numbering, period, safe, recipe, way_there, preperiod, at_the_end)


def _recipe(results: Results, period: int, move: str | None) -> Mapping[int, tuple[int, ...]]:
    """Winning amounts for each remainder, with the move that the reader has been told."""
    shown, wins = results.numbering.shown, results.wins
    recipe: dict[int, tuple[int, ...]] = {}
    # The smallest pile that has a winning move gives one that is legal for all with its remainder.
    for pile in range(2 * period):
        if winning := [take for take in results.state.move_set.fixed(pile) if not wins[pile - take]]:
            recipe.setdefault(shown(pile) % period, (winning[0],))
    if move:
        remainder = shown(results.pile) % period
        recipe[remainder] = tuple(sorted({*recipe[remainder], int(move)}))
    return recipe
