"""Piles in words."""

from dataclasses import dataclass

from solver.core import limits
from solver.core.wording import TAKE, Phrase, Wording
from solver.games.piles import reach
from solver.games.piles.amount_wording import amounts_of
from solver.games.piles.move_sets import MoveSet
from solver.games.piles.rules import Piles, Race
from solver.games.piles.terms import NO_REPEATS
from solver.text import N_, NN_, Message, Plural, _, words
from solver.text.summaries import stretches

_LONGEST_CHOICES = 800


@dataclass(frozen=True)
class Noun:
    """Everything that is said about what the piles are made of."""

    counted: Plural
    last_wins: Message
    last_loses: Message
    all_gone: Message
    taking_it_lost: Message
    some_left: Plural


COUNTER = Noun(
    NN_("{count} counter", "{count} counters"),
    N_("last counter wins"),
    N_("last counter loses"),
    N_("The last counter is gone."),
    N_("The last counter is gone, and whoever took it loses."),
    NN_(
        "No move is possible, with {count} counter still left.",
        "No move is possible, with {count} counters still left.",
    ),
)
COIN = Noun(
    NN_("{count} coin", "{count} coins"),
    N_("last coin wins"),
    N_("last coin loses"),
    N_("The last coin is gone."),
    N_("The last coin is gone, and whoever took it loses."),
    NN_(
        "No move is possible, with {count} coin still left.",
        "No move is possible, with {count} coins still left.",
    ),
)
ROCK = Noun(
    NN_("{count} rock", "{count} rocks"),
    N_("last rock wins"),
    N_("last rock loses"),
    N_("The last rock is gone."),
    N_("The last rock is gone, and whoever took it loses."),
    NN_(
        "No move is possible, with {count} rock still left.",
        "No move is possible, with {count} rocks still left.",
    ),
)
STONE = Noun(
    NN_("{count} stone", "{count} stones"),
    N_("last stone wins"),
    N_("last stone loses"),
    N_("The last stone is gone."),
    N_("The last stone is gone, and whoever took it loses."),
    NN_(
        "No move is possible, with {count} stone still left.",
        "No move is possible, with {count} stones still left.",
    ),
)


def _amounts(move_set: MoveSet) -> str:
    return amounts_of(move_set, is_race=False)


def can_get_stuck(state: Piles) -> bool:
    """Whether the game may end with something left, so that it is the last move that counts."""

    def can_always_move(move_set: MoveSet) -> bool:
        if memory := move_set.memory:
            return memory != NO_REPEATS and (memory.name != "times last" or memory.number >= 1)
        has_a_pile = not isinstance(state, Race)
        if reach.may_pass(state) and (move_set.listed or move_set.factors):
            return True
        return bool(move_set.fixed(1)) or any(
            term.name == "divisors" or (has_a_pile and term.name in ("halve", "digits"))
            for term in move_set.terms
        )

    return not all(map(can_always_move, state.move_sets))


def with_memory(moves: str, state: Piles) -> str:
    """What a move may be, with the limit that the last one puts on it."""
    if state.move_set.memory == NO_REPEATS:
        return _("{moves} but never the same as the last move", moves=moves)
    if state.move_set.memory and not state.last:
        return _("{moves} (at first, anything that does not end the game)", moves=moves)
    return moves


def last_move(state: Piles) -> str:
    return _("last move loses") if state.misere else _("last move wins")


def if_last_move_lost(state: Piles) -> str:
    return _("Whoever made the last move loses.") if state.misere else ""


@dataclass(frozen=True)
class PilesWording(Wording[Piles]):
    """One or several piles of the same thing."""

    noun: Noun

    def describe(self) -> str:
        if not self.state.is_single:
            return _("piles of {sizes}", sizes=self.landmark())
        pile = self.noun.counted(self.state.piles[0])
        return _("{pile} after {last} taken", pile=pile, last=self.state.last) if self.state.last else pile

    def rules(self) -> str:
        state, amounts, goal = self.state, _amounts(self.state.move_set), self._goal()
        if state.their_move_set:
            theirs = _amounts(state.their_move_set)
            return _("you take {mine}, they take {theirs}, {goal}", mine=amounts, theirs=theirs, goal=goal)
        if not state.is_single and state.varies:
            return _("choose a pile and take {amounts}, {goal}", amounts=amounts, goal=goal)
        if not state.is_single:
            return _("take {amounts} from one pile, {goal}", amounts=amounts, goal=goal)
        # Translators: {goal} is a clause that stands alone, such as "last counter wins".
        return _("take {amounts}, {goal}", amounts=with_memory(amounts, state), goal=goal)

    def rules_between(self, mover: str, other: str) -> str:
        if (theirs := self.state.their_move_set) is None:
            return self.rules()
        return _(
            "{mover} takes {mine}, {other} takes {theirs}, {goal}",
            mover=mover,
            mine=_amounts(self.state.move_set),
            other=other,
            theirs=_amounts(theirs),
            goal=self._goal(),
        )

    def _goal(self) -> str:
        if can_get_stuck(self.state):
            return last_move(self.state)
        return self.noun.last_loses() if self.state.misere else self.noun.last_wins()

    def phrase(self, move: str) -> Phrase:
        state = self.state
        index, amount = state.parts(move)
        left = state.piles[index] - amount
        if state.is_single:
            return Phrase(TAKE, words.number(amount), words.number(left))
        what = _("{amount} from {pile}", amount=amount, pile=state.name(index))
        if len(state.piles) <= 4 and max(state.piles) <= limits.PILE_TO_PLAY:
            return Phrase(TAKE, what, words.listing(state.after(move).piles))
        # Translators: what is left in the pile that was taken from, as in "leaving 7 there".
        return Phrase(TAKE, what, _("{size} there", size=left))

    def choices(self) -> str:
        state, amounts = self.state, self.state.amounts
        if state.is_single:
            return _("You can take {amounts}.", amounts=stretches(amounts(state.piles[0])))
        example = next(state.legal_moves(), "")
        each = [
            _("{amount} from {pile}", amount=stretches(amounts(pile)), pile=state.name(index))
            for index, pile in enumerate(state.piles)
            if amounts(pile)
        ]
        if sum(map(len, each)) > _LONGEST_CHOICES:
            return _(
                "You can take {amounts} from any pile that has enough (type it like `{example}`).",
                amounts=_amounts(state.move_set),
                example=example,
            )
        return _("You can take {moves} (type it like `{example}`).", moves="; ".join(each), example=example)

    def ending(self) -> str:
        if left := sum(self.state.piles):
            return words.sentences(self.noun.some_left(left), if_last_move_lost(self.state))
        return self.noun.taking_it_lost() if self.state.misere else self.noun.all_gone()

    def why_no_game(self) -> str:
        state = self.state
        if not any(state.piles):
            return _("There is nothing to take. Choose a larger `position`.")
        if not state.is_subtraction_game:
            return _(
                "These `moves` leave one of you with nothing to take. Choose other `moves`, or another "
                "`position`."
            )
        cause = (
            _("Every amount in `moves` is larger than the pile of {size}.", size=state.piles[0])
            if state.is_single
            else _("Every amount in `moves` is larger than the largest pile, {size}.", size=max(state.piles))
        )
        return words.sentences(cause, _("Choose smaller `moves`, or a larger `position`."))

    def landmark(self) -> str:
        return words.listing(self.state.piles)
