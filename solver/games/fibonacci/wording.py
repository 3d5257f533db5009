"""Fibonacci nim in words."""

from solver.core.wording import TAKE, Phrase, Wording
from solver.games.fibonacci.rules import Fibonacci
from solver.text import _, ngettext, words
from solver.text.summaries import stretches


class FibonacciWording(Wording[Fibonacci]):
    """One pile of counters, and how many may be taken now."""

    def describe(self) -> str:
        return ngettext("{count} counter", "{count} counters", self.state.pile)

    def rules(self) -> str:
        if not self.state.most:
            return _("take at most twice the last take, last counter wins")
        return _(
            "take up to {most} now, then at most twice the last take, last counter wins", most=self.state.most
        )

    def rules_for_any_size(self) -> str:
        return _("take less than all at first, then at most twice the last take, last counter wins")

    def phrase(self, move: str) -> Phrase:
        return Phrase(TAKE, words.number(int(move)), words.number(self.state.pile - int(move)))

    def choices(self) -> str:
        return _("You can take {amounts}.", amounts=stretches(range(1, self.state.most + 1)))

    def ending(self) -> str:
        return (
            _("The first move may not take everything.")
            if self.state.pile
            else _("The last counter is gone.")
        )

    def landmark(self) -> str:
        return words.number(self.state.pile)
