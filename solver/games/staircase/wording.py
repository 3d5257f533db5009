"""Staircase Nim in words."""

from solver.core.wording import Phrase, Verb, Wording
from solver.games.staircase.rules import Staircase, letter, parts, spell
from solver.text import N_, _, ngettext, words

MOVE = Verb(
    brief=N_("move {move}"),
    instruction=N_("move {move}, leaving {result}"),
    played=N_("**{player}** moved {move}, leaving {result}."),
    you_try=N_("You move {move}, leaving {result}."),
    they_try=N_("Suppose they move {move}, leaving {result}."),
    exchange=N_("If you move {move}, they move {reply}."),
    punishment=N_("If you move {move}, they move {reply}, leaving {result}."),
    your_mistake=N_("At {place} you moved {move}."),
    their_mistake=N_("At {place} they moved {move}."),
    would_have_won=N_("Moving {move} would have left {result}."),
)


def _moved(step: int, amount: int) -> str:
    if not step:
        return _("{amount} off {step}", amount=amount, step=letter(step))
    return _("{amount} from {step} to {below}", amount=amount, step=letter(step), below=letter(step - 1))


class StaircaseWording(Wording[Staircase]):
    """Lettered steps, from A at the bottom."""

    def describe(self) -> str:
        steps = self.state.steps
        if len(steps) == 1:
            return ngettext("{count} counter on step A", "{count} counters on step A", steps[0])
        return _("steps A to {top} with {sizes}", top=letter(len(steps) - 1), sizes=self.landmark())

    def rules(self) -> str:
        return _("move any number down one step or off A at the bottom, last counter off wins")

    def phrase(self, move: str) -> Phrase:
        return Phrase(MOVE, _moved(*parts(move)), StaircaseWording(self.state.after(move)).landmark())

    def choices(self) -> str:
        each = [
            _("up to {move} (`{example}`)", move=_moved(step, counters), example=spell(step, counters))
            for step, counters in self.state.occupied().items()
        ]
        return _("You can move {amounts}.", amounts=words.alternatives(each))

    def ending(self) -> str:
        return _("The staircase is empty.")

    def landmark(self) -> str:
        return words.listing(self.state.steps)
