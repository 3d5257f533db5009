"""From a custom_id to the cog method that answers it."""

from typing import Any

from cogs.views.custom_ids import Action, Handler, Outdated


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
