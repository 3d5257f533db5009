"""The strategies for one pile whose results repeat."""

from collections.abc import Mapping
from dataclasses import dataclass

from solver.core.lesson import Strategy
from solver.games.piles.rules import Piles
from solver.teaching.numbering import Numbering
from solver.text import N_, _, words
from solver.text.summaries import stretches


def _go_second(numbering: Numbering) -> str:
    return numbering.say(
        pile=N_("Go second if the pile starts that way."), race=N_("Go second if the total starts that way.")
    )


def _always(numbering: Numbering, period: int, remainder: int) -> str:
    if not remainder:
        return numbering.say(
            pile=N_("Always leave a multiple of {period}."),
            race=N_("Always say a multiple of {period}."),
            period=period,
        )
    return numbering.say(
        pile=N_("Always leave {remainder} more than a multiple of {period}."),
        race=N_("Always say {remainder} more than a multiple of {period}."),
        remainder=remainder,
        period=period,
    )


@dataclass(frozen=True)
class Parity(Strategy[Piles]):
    """Every move is odd, so the start settles who wins."""

    numbering: Numbering
    safe: int

    def sentences(self) -> list[str]:
        say = self.numbering.say
        if self.safe:
            goal = say(pile=N_("Always leave an odd pile."), race=N_("Always say an odd total."))
        else:
            goal = say(pile=N_("Always leave an even pile."), race=N_("Always say an even total."))
        any_move = _("Every move is odd, so it does not matter which you choose.")
        return [words.sentences(goal, any_move, _go_second(self.numbering))]

    def allows(self, state: Piles, move: str) -> bool:
        return self.numbering.shown(state.piles[0] - int(move)) % 2 == self.safe


@dataclass(frozen=True)
class OneRemainder(Strategy[Piles]):
    """Every amount below the period may be taken, so the next safe number is always within reach."""

    numbering: Numbering
    period: int
    safe: int
    is_a_range: bool  # there are no other amounts

    def sentences(self) -> list[str]:
        return [_always(self.numbering, self.period, self.safe), self.way_there()]

    def way_there(self) -> str:
        say = self.numbering.say
        first = say(
            pile=N_("Take enough to reach the next one down, or go second if you start on one."),
            race=N_("Add enough to reach the next one, or go second if it is too far."),
        )
        pairing = say(
            pile=N_("Whatever they take, take enough to make {sum}."),
            race=N_("Whatever they add, add enough to make {sum}."),
            sum=self.period,
        )
        return words.sentences(
            first, pairing if self.is_a_range else _("A larger move that reaches one wins too.")
        )

    def allows(self, state: Piles, move: str) -> bool:
        return self.numbering.shown(state.piles[0] - int(move)) % self.period == self.safe


@dataclass(frozen=True)
class Remainders(Strategy[Piles]):
    """Reach certain remainders, except perhaps near the end."""

    numbering: Numbering
    period: int
    safe: tuple[int, ...]
    recipe: Mapping[int, tuple[int, ...]]  # remainder: amounts
    way_there: str  # where there is no recipe
    preperiod: int
    safe_at_the_end: tuple[int, ...]

    def sentences(self) -> list[str]:
        divide = self.numbering.say(
            pile=N_("Divide the pile by {period}."),
            race=N_("Divide the total by {period}."),
            period=self.period,
        )
        if len(self.safe) == 1:
            goal = _always(self.numbering, self.period, self.safe[0])
        else:
            remainders = self.numbering.say(
                pile=N_("Always leave a pile with remainder {remainders}."),
                race=N_("Always say a total with remainder {remainders}."),
                remainders=stretches(self.safe),
            )
            goal, divide = words.sentences(divide, remainders), ""
        if not self.recipe:
            return [words.sentences(goal, self._exception()), self.way_there]
        steps = map(self._step, sorted(set(self.recipe.values())))
        return [words.sentences(goal, _go_second(self.numbering)), words.sentences(divide, *steps)]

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

    def _step(self, amounts: tuple[int, ...]) -> str:
        remainders = sorted(remainder for remainder, takes in self.recipe.items() if takes == amounts)
        return self.numbering.say(
            pile=N_("Remainder {remainders}: take {amount}."),
            race=N_("Remainder {remainders}: add {amount}."),
            remainders=words.alternatives(remainders),
            amount=words.alternatives(amounts),
        )

    def allows(self, state: Piles, move: str) -> bool:
        pile, shown = state.piles[0], self.numbering.shown
        if self.recipe:
            return int(move) in self.recipe.get(shown(pile) % self.period, ())
        left = max(pile - int(move), 0)
        if left < self.preperiod:
            return shown(left) in self.safe_at_the_end
        return shown(left) % self.period in self.safe
