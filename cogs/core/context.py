"""One interaction, from its admission to its answer."""

import asyncio
import logging
from collections.abc import Callable
from enum import Enum, auto
from typing import Any, TypeVar

import aiohttp
import discord

from cogs.core import throttle
from cogs.core.sent import Sent
from cogs.core.services import Services
from cogs.views.screen import Screen
from data.calendar import Moment
from data.live_boards import Place
from data.settings import Settings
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


class Refusal(InputError):
    """An InputError with buttons that lead somewhere."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen.text)
        self.screen = screen


class Context:
    """Who is asking and where, and the ways to answer them. Each interaction has its own task."""

    def __init__(self, interaction: discord.Interaction, services: Services) -> None:
        self.interaction, self.services, self.db = interaction, services, services.db
        self.user = interaction.user.id
        self.name = interaction.user.display_name
        self.server = interaction.guild_id or NO_SERVER
        self.channel = interaction.channel_id or 0
        self.shown_before = services.recent.shown_count
        self.settings = Settings()  # until it is prepared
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
    def today(self) -> int:
        """In the server's time zone."""
        return self.now.day_in(self.settings.timezone)

    @property
    def is_manager(self) -> bool:
        # A server can override who sees a command, so Discord's own check is not enough.
        permissions = self.interaction.permissions
        return self.server != NO_SERVER and (permissions.manage_guild or permissions.administrator)

    @property
    def is_in_private(self) -> bool:
        """Whether this is a click on a message that nobody else can see."""
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    @property
    def for_me_alone(self) -> Mode:
        """Edit the clicked message if nobody else can see it, else answer privately."""
        return Mode.EDIT if self.is_in_private and not self.interaction.response.is_done() else Mode.PRIVATE

    def admit(self) -> None:
        """Refuse the interaction if the bot is stopping or the user is past the rate limit."""
        if task := asyncio.current_task():
            self.services.unanswered.add(task)
            task.add_done_callback(self.services.unanswered.discard)
        now = self.services.last_interaction = self.services.clock.wall()
        if self.services.stopping:
            raise InputError(_("I am restarting. Your games are safe, so try again in a minute."))
        if not self.services.throttle.admits(self.user, now):
            raise InputError(
                _(
                    "Too fast: {limit} actions in {seconds} seconds is the limit.",
                    limit=throttle.LIMIT,
                    seconds=throttle.WINDOW,
                )
            )

    async def prepare(self) -> None:
        """Fetch the server's settings, and note who is here."""
        services = self.services
        self.settings = await services.settings_of(self.server)
        await services.presence.note(
            self.db, services.recent, self.user, self.server, self.name, self.now.day
        )

    async def perform(self, custom_id: str) -> None:
        """Do what a control with this custom_id does."""
        handler, arguments = self.services.router.find(custom_id)
        await handler(self, *arguments)

    async def defer(self, mode: Mode) -> None:
        """Buy time for the kind of answer that will follow."""
        await self._reset_menu(mode)
        if not self.interaction.response.is_done():
            await self.interaction.response.defer(
                thinking=mode is not Mode.EDIT, ephemeral=mode is Mode.PRIVATE
            )
            self._deferred = mode

    async def solve(self, work: Callable[[], T], mode: Mode) -> T:
        """Run solver code, deferring only if it has to wait."""
        return await self.services.solver_pool.solve(work, self.user, lambda: self.defer(mode))

    async def work_out(self, work: Callable[[], T], mode: Mode) -> T:
        """Like `solve`, but off the event loop, for work that may look at every move of a large position."""
        return await self.services.solver_pool.solve(
            work, self.user, lambda: self.defer(mode), in_thread=True
        )

    async def show_worked_out(self, draw: Callable[[], Screen], mode: Mode) -> Sent:
        return await self._send(await self.work_out(draw, mode), mode)

    async def show(self, draw: Callable[[], Screen], mode: Mode) -> Sent:
        """Draw a screen and send it. Drawing may need a slow solve, so it is done here."""
        return await self._send(await self.solve(draw, mode), mode)

    async def tell(self, text: str) -> None:
        """Answer with a private line."""
        await self._send(Screen(text), Mode.PRIVATE)

    async def close_prompt(self, text: str) -> None:
        """Replace the private question that was just answered."""
        await self._send(Screen(text), Mode.EDIT)

    async def _reset_menu(self, mode: Mode) -> None:
        """A menu stays on its choice until its message is edited, so edit it before answering elsewhere."""
        interaction = self.interaction
        is_menu = interaction.data is not None and "values" in interaction.data
        if is_menu and interaction.message and mode is not Mode.EDIT and not interaction.response.is_done():
            same_controls = discord.ui.View.from_message(interaction.message, timeout=None)
            same_controls.stop()
            await interaction.response.edit_message(view=same_controls)

    async def _send(self, screen: Screen, mode: Mode) -> Sent:
        await self._reset_menu(mode)
        interaction, deferred = self.interaction, self._deferred
        editing, private = mode in (Mode.EDIT, deferred), mode is Mode.PRIVATE
        arguments = await screen.arguments(editing=editing)
        if interaction.response.is_done() and not editing:
            message = (await self._follow_up(arguments, private)).id
        elif interaction.response.is_done():
            message = (await interaction.edit_original_response(**arguments)).id
        elif editing:
            await interaction.response.edit_message(**arguments)
            message = interaction.message.id if interaction.message else 0
        else:
            message = (
                await interaction.response.send_message(**arguments, ephemeral=private)
            ).message_id or 0
        self._deferred = None
        return Sent(Place(self.channel, message), interaction.token, self.services.clock.wall())

    async def _follow_up(self, arguments: dict[str, Any], private: bool) -> discord.WebhookMessage:
        # Thinking cannot change who sees it, and until it is finished a follow-up would take its place.
        if is_thinking := self._deferred in (Mode.PUBLIC, Mode.PRIVATE):
            await self.interaction.edit_original_response(content="…")
        message: discord.WebhookMessage = await self.interaction.followup.send(
            **arguments, ephemeral=private, wait=True
        )
        if is_thinking:
            await self.interaction.delete_original_response()
        return message

    async def fail(self, error: BaseException) -> None:
        """Answer for any error. Only the text of an InputError reaches the user."""
        rows = error.screen.rows if isinstance(error, Refusal) else ()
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
            await self._send(Screen(text, rows=rows), Mode.PRIVATE)
        except DISCORD_FAULTS as refusal:
            log.warning("Could not tell the user: %s", refusal)
