"""A message as plain data, and its conversion for discord.py."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum
from io import BytesIO
from typing import Any, NamedTuple

import discord

from cogs.views import pictures
from solver.core.figures import Figure

MENU_PREFIX = "menu:"
_PICTURE = "picture.png"
_ALT_TEXT = 1024


class Style(Enum):
    """A button's colour."""

    BLUE = discord.ButtonStyle.primary
    GREY = discord.ButtonStyle.secondary
    GREEN = discord.ButtonStyle.success
    RED = discord.ButtonStyle.danger


class Colour(IntEnum):
    """The stripe beside an embed."""

    BLUE = 0x3B6FD4
    GREEN = 0x2E9E5B
    RED = 0xD1453B
    GREY = 0x8A8F98


class Button(NamedTuple):
    """A label, and the custom_id that it sends."""

    label: str
    action: str | None  # None draws it disabled
    style: Style = Style.GREY
    detail: str | None = None  # a second line, in a menu


class Menu(NamedTuple):
    """Each option does what it would do as a button."""

    prompt: str
    options: Sequence[Button]


Row = Sequence[Button] | Menu


class File(NamedTuple):
    """A download."""

    name: str
    data: bytes


@dataclass(frozen=True)
class Screen:
    """All that one message shows."""

    text: str
    title: str = ""
    rows: Sequence[Row] = ()
    colour: Colour | None = None  # without one, the text is sent plain instead of in an embed
    figure: Figure | None = None
    footer: str = ""
    summary: str = ""  # plain text above an embed, for readers who have embeds turned off
    ping: int | None = None  # the one user whom this message may notify
    file: File | None = None

    async def arguments(self, *, editing: bool) -> dict[str, Any]:
        """For sending, or for an edit that replaces everything."""
        arguments: dict[str, Any] = {"content": self.text, "embeds": []}
        files = [discord.File(BytesIO(self.file.data), self.file.name)] if self.file else []
        if self.colour is not None:
            spaced = self.text.replace("\n\n", "\n\u200b\n")  # some clients close up an empty line
            embed = discord.Embed(title=self.title or None, description=spaced, colour=int(self.colour))
            if self.footer:
                embed.set_footer(text=self.footer)
            if self.figure:
                png = await asyncio.to_thread(pictures.draw, self.figure)
                files.append(discord.File(BytesIO(png), _PICTURE, description=self.figure.alt[:_ALT_TEXT]))
                embed.set_image(url=f"attachment://{_PICTURE}")
            arguments = {"content": self.summary or None, "embeds": [embed]}
        if self.ping:
            arguments["content"] = f"<@{self.ping}> {arguments['content'] or ''}"
            arguments["allowed_mentions"] = discord.AllowedMentions(users=[discord.Object(self.ping)])
        return arguments | {"attachments" if editing else "files": files, "view": _view(self.rows)}


def _view(rows: Sequence[Row]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for index, row in enumerate(filter(None, rows)):
        if isinstance(row, Menu):
            options = [
                discord.SelectOption(label=each.label, value=str(each.action), description=each.detail)
                for each in row.options
            ]
            custom_id = f"{MENU_PREFIX}{index}"
            view.add_item(
                discord.ui.Select(custom_id=custom_id, placeholder=row.prompt, options=options, row=index)
            )
            continue
        for column, (label, action, style, _detail) in enumerate(row):
            custom_id = action or f"none:{index}:{column}"
            view.add_item(
                discord.ui.Button(
                    style=style.value, label=label, custom_id=custom_id, disabled=not action, row=index
                )
            )
    view.stop()  # so that discord.py sends it but does not keep it: clicks are routed by custom_id alone
    return view
