"""Controls that need no memory: a custom_id names an action and carries its arguments."""

import re
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from solver import InputError
from solver.text import _

Handler = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)


class Outdated(InputError):
    """A custom_id that means nothing now."""

    def __init__(self) -> None:
        super().__init__(
            _("That control no longer works, and nothing has changed. `/play` shows what you can do.")
        )


def number(text: str) -> int:
    """Read an argument that is small enough for SQLite."""
    if not re.fullmatch(r"[0-9]{1,19}", text) or int(text) >= 2**63:
        raise ValueError(text)
    return int(text)


def numbers(text: str) -> list[int]:
    return list(map(number, text.split(".")))


class Action:
    """Calling it makes a custom_id. The last argument may be another custom_id."""

    def __init__(self, name: str, *readers: Callable[[str], Any]) -> None:
        self.name, self._readers = name, readers

    def __call__(self, *arguments: object) -> str:
        return ":".join(map(str, (self.name, *arguments)))

    def handler(self, method: H) -> H:
        """Mark the cog method that answers this action."""
        method.__dict__["action"] = self
        return method

    def read(self, custom_id: str) -> list[Any]:
        """The arguments that a custom_id of this action carries."""
        texts = custom_id.split(":", max(len(self._readers), 1))[1:]
        try:
            return [read(text) for read, text in zip(self._readers, texts, strict=True)]
        except ValueError:
            raise Outdated from None
