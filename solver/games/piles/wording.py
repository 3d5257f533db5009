"""Piles and races in words."""

from dataclasses import dataclass

from solver.core import limits
from solver.core.wording import TAKE, Phrase, Verb, Wording
from solver.games.piles.move_sets import AnyAmount, Listed, MoveSet, Squares
from solver.games.piles.rules import Piles, Race
from solver.text import N_, NN_, Message, Plural, _, words
from solver.text.summaries import stretches

_LONGEST_CHOICES = 800
_ENDLESS_SETS: dict[MoveSet, Message] = {
    AnyAmount(): N_("any number"),
    Squares(): N_("a square number (1, 4, 9, ...)"),
}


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

ADD = Verb(
    brief=N_("add {move}"),
    instruction=N_("add {move}, to say {result}"),
    played=N_("**{player}** added {move}, to say {result}."),
    you_try=N_("You add {move}, to say {result}."),
    they_try=N_("Suppose they add {move}, to say {result}."),
    exchange=N_("If you add {move}, they add {reply}."),
    punishment=N_("If you add {move}, they add {reply}, to say {result}."),
    your_mistake=N_("At {place} you added {move}."),
    their_mistake=N_("At {place} they added {move}."),
    would_have_won=N_("Adding {move} would have made {result}."),
)


def _amounts(move_set: MoveSet) -> str:
    if isinstance(move_set, Listed):
        return stretches(move_set.amounts)
    return _ENDLESS_SETS[move_set]()


def _can_get_stuck(state: Piles) -> bool:
    """Whether the game can end with something left, so that it is the last move that counts."""
    return not state.move_set.up_to(1)


def _last_move(state: Piles) -> str:
    return _("last move loses") if state.misere else _("last move wins")


def _if_last_move_lost(state: Piles) -> str:
    return _("Whoever made the last move loses.") if state.misere else ""


@dataclass(frozen=True)
class PilesWording(Wording[Piles]):
    """One or several piles of the same thing."""

    noun: Noun

    def describe(self) -> str:
        if self.state.is_single:
            return self.noun.counted(self.state.piles[0])
        return _("piles of {sizes}", sizes=self.landmark())

    def rules(self) -> str:
        state, amounts = self.state, _amounts(self.state.move_set)
        if _can_get_stuck(state):
            goal = _last_move(state)
        else:
            goal = self.noun.last_loses() if state.misere else self.noun.last_wins()
        if state.is_single:
            # Translators: {goal} is a clause that stands alone, such as "last counter wins".
            return _("take {amounts}, {goal}", amounts=amounts, goal=goal)
        return _("take {amounts} from one pile, {goal}", amounts=amounts, goal=goal)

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
        state, up_to = self.state, self.state.move_set.up_to
        if state.is_single:
            return _("You can take {amounts}.", amounts=stretches(up_to(state.piles[0])))
        example = next(state.legal_moves(), "")
        each = [
            _("{amount} from {pile}", amount=stretches(up_to(pile)), pile=state.name(index))
            for index, pile in enumerate(state.piles)
            if up_to(pile)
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
            return words.sentences(self.noun.some_left(left), _if_last_move_lost(self.state))
        return self.noun.taking_it_lost() if self.state.misere else self.noun.all_gone()

    def why_no_game(self) -> str:
        state = self.state
        if not any(state.piles):
            return _("There is nothing to take. Choose a larger `position`.")
        cause = (
            _("Every amount in `moves` is larger than the pile of {size}.", size=state.piles[0])
            if state.is_single
            else _("Every amount in `moves` is larger than the largest pile, {size}.", size=max(state.piles))
        )
        return words.sentences(cause, _("Choose smaller `moves`, or a larger `position`."))

    def landmark(self) -> str:
        return words.listing(self.state.piles)


class RaceWording(Wording[Race]):
    """A total on its way to a target."""

    def describe(self) -> str:
        if self.state.total:
            # Translators: "race" is a noun here.
            return _("race to {target}, now at {total}", target=self.state.target, total=self.state.total)
        return _("race to {target}", target=self.state.target)

    def rules(self) -> str:
        state = self.state
        if _can_get_stuck(state):
            goal = _last_move(state)
        elif state.misere:
            goal = _("whoever says {target} loses", target=state.target)
        else:
            goal = _("whoever says {target} wins", target=state.target)
        return _("add {amounts}, {goal}", amounts=_amounts(state.move_set), goal=goal)

    def phrase(self, move: str) -> Phrase:
        return Phrase(ADD, words.number(int(move)), words.number(self.state.total + int(move)))

    def choices(self) -> str:
        amounts = self.state.move_set.up_to(self.state.piles[0])
        return _(
            "You can add {amounts}, or name the total, like `say {total}`.",
            amounts=stretches(amounts),
            total=self.state.total + amounts[0],
        )

    def ending(self) -> str:
        state = self.state
        if short := state.piles[0]:
            stuck = _("No move is possible, with the total {distance} short of the target.", distance=short)
            return words.sentences(stuck, _if_last_move_lost(state))
        if state.misere:
            return _("The total has reached {target}, and whoever said it loses.", target=state.target)
        return _("The total has reached {target}.", target=state.target)

    def why_no_game(self) -> str:
        if not self.state.piles[0]:
            return _("The total is already at the target. Choose a larger target in `position`.")
        return _(
            "Every amount in `moves` would pass the target of {target}. "
            "Choose smaller `moves`, or a larger target in `position`.",
            target=self.state.target,
        )

    def landmark(self) -> str:
        return words.number(self.state.total)
