"""One interaction, from its admission to its answer."""

import asyncio
import logging
from collections.abc import Callable
from enum import Enum, auto
from typing import TypeVar

import aiohttp
import discord

from cogs.core import throttle
from cogs.core.services import Services
from cogs.views.screen import Screen
from data.calendar import Moment
from data.storage.database import StorageError
from data.stored_matches import NO_SERVER
from solver import InputError
from solver.text import _
from solver.text.languages import language_for, speak

T = TypeVar("T")
DISCORD_FAULTS = (discord.HTTPException, aiohttp.ClientError, OSError)
log = logging.getLogger(__name__)


class Mode(Enum):
    """Where a reply goes."""

    PUBLIC = auto()
    PRIVATE = auto()
    EDIT = auto()  # replace the message that was clicked


class Context:
    """Who is asking and where, and the ways to answer them. Each interaction has its own task."""

    def __init__(self, interaction: discord.Interaction, services: Services) -> None:
        self.interaction, self.services, self.db = interaction, services, services.db
        self.user = interaction.user.id
        self.name = interaction.user.display_name
        self.server = interaction.guild_id or NO_SERVER
        self.channel = interaction.channel_id or 0
        self.shown_before = services.recent.shown_count
        self._deferred: Mode | None = None
        speak(language_for(interaction.locale.value))

    @staticmethod
    def of(interaction: discord.Interaction) -> "Context":
        """The context that the command tree made for a command."""
        ctx: Context = interaction.extras["ctx"]
        return ctx

    @property
    def now(self) -> Moment:
        return self.services.clock.now()

    @property
    def for_me_alone(self) -> Mode:
        """Edit the clicked message if nobody else can see it, else answer privately."""
        message = self.interaction.message
        is_private = message is not None and message.flags.ephemeral
        return Mode.EDIT if is_private and not self.interaction.response.is_done() else Mode.PRIVATE

    def admit(self) -> None:
        """Refuse the interaction if the bot is stopping or the user is past the rate limit."""
        if task := asyncio.current_task():
            self.services.unanswered.add(task)
            task.add_done_callback(self.services.unanswered.discard)
        self.services.last_interaction = self.now.wall
        if self.services.stopping:
            raise InputError(_("I am restarting. Your games are safe, so try again in a minute."))
        if not self.services.throttle.admits(self.user, self.now.wall):
            raise InputError(
                _(
                    "Too fast: {limit} actions in {seconds} seconds is the limit.",
                    limit=throttle.LIMIT,
                    seconds=throttle.WINDOW,
                )
            )

    async def perform(self, custom_id: str) -> None:
        """Do what a control with this custom_id does."""
        handler, arguments = self.services.router.find(custom_id)
        await handler(self, *arguments)

    async def defer(self, mode: Mode) -> None:
        """Buy time for the kind of answer that will follow."""
        if not self.interaction.response.is_done():
            await self.interaction.response.defer(
                thinking=mode is not Mode.EDIT, ephemeral=mode is Mode.PRIVATE
            )
            self._deferred = mode

    async def solve(self, work: Callable[[], T], mode: Mode) -> T:
        """Run solver code, deferring only if it has to wait."""
        return await self.services.solver_pool.solve(work, self.user, lambda: self.defer(mode))

    async def show(self, draw: Callable[[], Screen], mode: Mode) -> None:
        """Draw a screen and send it. Drawing may need a slow solve, so it is done here."""
        await self._send(await self.solve(draw, mode), mode)

    async def tell(self, text: str) -> None:
        """Answer with a private line."""
        await self._send(Screen(text), Mode.PRIVATE)

    async def close_prompt(self, text: str) -> None:
        """Replace the private question that was just answered."""
        await self._send(Screen(text), Mode.EDIT)

    async def _send(self, screen: Screen, mode: Mode) -> None:
        interaction, deferred = self.interaction, self._deferred
        editing, private = mode in (Mode.EDIT, deferred), mode is Mode.PRIVATE
        arguments = await screen.arguments(editing=editing)
        if not interaction.response.is_done():
            if editing:
                await interaction.response.edit_message(**arguments)
            else:
                await interaction.response.send_message(**arguments, ephemeral=private)
        elif editing:
            await interaction.edit_original_response(**arguments)
        elif deferred in (Mode.PUBLIC, Mode.PRIVATE):
            # Thinking cannot change who sees it, and until it is finished a follow-up would take its place.
            await interaction.edit_original_response(content="…")
            await interaction.followup.send(**arguments, ephemeral=private)
            await interaction.delete_original_response()
        else:
            await interaction.followup.send(**arguments, ephemeral=private)
        self._deferred = None

    async def fail(self, error: BaseException) -> None:
        """Answer for any error. Only the text of an InputError reaches the user."""
        if isinstance(error, InputError):
            text = str(error)
        elif isinstance(error, StorageError):
            log.error("The database failed: %s", error)
            text = _(
                "That was not saved, because my database is busy or full. Nothing has changed, so try again."
            )
        elif isinstance(error, DISCORD_FAULTS):
            log.warning("Discord did not take a reply: %s", error)
            text = _(
                "Discord would not show my reply. Any move that you made is saved, and `/board` shows it."
            )
        else:
            log.error("An interaction failed.", exc_info=error)
            text = _(
                "Something went wrong on my side, and it is in the log. `/board` shows where your game "
                "stands."
            )
        try:
            await self.tell(text)
        except DISCORD_FAULTS as refusal:
            log.warning("Could not tell the user: %s", refusal)
