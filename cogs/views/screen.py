"""A message as plain data, and its translation for discord.py."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from io import BytesIO
from typing import Any, NamedTuple

import discord

from cogs.views import pictures
from solver.core.figures import Figure

MENU_PREFIX = "menu:"
_PICTURE = "picture.png"
_ALT_TEXT = 1024


class Style(IntEnum):
    BLUE = 1
    GREY = 2
    GREEN = 3
    RED = 4


class Colour(IntEnum):
    BLUE = 0x3B6FD4
    GREEN = 0x2E9E5B
    RED = 0xD1453B
    GREY = 0x8A8F98


class Button(NamedTuple):
    label: str
    action: str | None  # None draws it disabled
    style: Style = Style.GREY


class Menu(NamedTuple):
    """Each option does what it would do as a button."""

    prompt: str
    options: Sequence[Button]


Row = Sequence[Button] | Menu


@dataclass(frozen=True)
class Screen:
    text: str
    title: str = ""
    rows: Sequence[Row] = ()
    colour: Colour | None = None  # without one, the text is sent plain instead of in an embed
    figure: Figure | None = None
    footer: str = ""
    ping: int | None = None  # the one user whom this message may notify

    async def arguments(self, *, editing: bool) -> dict[str, Any]:
        """For sending, or for an edit that replaces everything."""
        arguments: dict[str, Any] = {"content": self.text, "embeds": []}
        files = []
        if self.colour is not None:
            spaced = self.text.replace("\n\n", "\n\u200b\n")  # some clients close up an empty line
            embed = discord.Embed(title=self.title or None, description=spaced, colour=int(self.colour))
            if self.footer:
                embed.set_footer(text=self.footer)
            if self.figure:
                png = await asyncio.to_thread(pictures.draw, self.figure)
                files.append(discord.File(BytesIO(png), _PICTURE, description=self.figure.alt[:_ALT_TEXT]))
                embed.set_image(url=f"attachment://{_PICTURE}")
            arguments = {"content": self.ping and f"<@{self.ping}>", "embeds": [embed]}
        if self.ping:
            arguments["allowed_mentions"] = discord.AllowedMentions(users=[discord.Object(self.ping)])
        return arguments | {"attachments" if editing else "files": files, "view": _Controls(self.rows)}


class _Controls(discord.ui.View):
    """Components that discord.py sends but does not keep. Clicks are routed by their custom_id alone."""

    def __init__(self, rows: Sequence[Row]) -> None:
        super().__init__(timeout=None)
        self._rows = [row for row in rows if row]

    def is_finished(self) -> bool:
        return True

    def to_components(self) -> list[dict[str, Any]]:
        return [{"type": 1, "components": _components(row, index)} for index, row in enumerate(self._rows)]


def _components(row: Row, index: int) -> list[dict[str, Any]]:
    if isinstance(row, Menu):
        options = [{"label": option.label, "value": option.action} for option in row.options]
        return [
            {"type": 3, "custom_id": f"{MENU_PREFIX}{index}", "placeholder": row.prompt, "options": options}
        ]
    return [
        {
            "type": 2,
            "style": int(button.style),
            "label": button.label,
            "custom_id": button.action or f"none:{index}:{column}",
            "disabled": button.action is None,
        }
        for column, button in enumerate(row)
    ]
