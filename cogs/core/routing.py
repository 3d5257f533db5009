"""Controls that need no memory: a custom_id names an action and carries its arguments."""

import re
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from solver import InputError

Handler = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)


class Outdated(InputError):
    def __init__(self) -> None:
        super().__init__("That control no longer works, and nothing has changed. `/help` lists the commands.")


def number(text: str) -> int:
    """Small enough for SQLite."""
    if not re.fullmatch(r"[0-9]{1,19}", text) or int(text) >= 2**63:
        raise ValueError(text)
    return int(text)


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
        texts = custom_id.split(":", max(len(self._readers), 1))[1:]
        try:
            return [read(text) for read, text in zip(self._readers, texts, strict=True)]
        except ValueError:
            raise Outdated from None


class Router:
    """A custom_id may be forged, so every handler checks for itself who may do what."""

    def __init__(self) -> None:
        self._routes: dict[str, tuple[Action, Handler]] = {}

    def add(self, cog: object) -> None:
        for name, member in vars(type(cog)).items():
            if isinstance(action := getattr(member, "action", None), Action):
                self._routes[action.name] = (action, getattr(cog, name))

    def find(self, custom_id: str) -> tuple[Handler, list[Any]]:
        if (route := self._routes.get(custom_id.partition(":")[0])) is None:
            raise Outdated
        action, handler = route
        return handler, action.read(custom_id)
