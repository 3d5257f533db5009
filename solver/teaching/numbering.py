"""The number by which a player knows a pile."""

from typing import NamedTuple

from solver.text import Message


class Numbering(NamedTuple):
    """A pile is numbered by what is left of it, or in a race by the total so far."""

    target: int | None

    def shown(self, pile: int) -> int:
        """The number that the player sees for a pile. Applied to that number, it gives the pile back."""
        return pile if self.target is None else self.target - pile

    def say(self, *, pile: Message, race: Message, **arguments: str | int) -> str:
        """Whichever of two sentences fits."""
        return pile(**arguments) if self.target is None else race(**arguments)
