"""What Discord knows of the application, and could stop the bot from working."""

import asyncio
import logging

import discord
from discord.http import HTTPClient

# Discord resets a token that uses up the day's logins. Each shard of each start uses one.
LOGINS_KEPT_BACK = 50
log = logging.getLogger(__name__)


def warn_of_settings(application: discord.AppInfo | None) -> None:
    if application is None:
        return
    if application.interactions_endpoint_url:
        _warn("clear the Interactions Endpoint URL under General Information, or no command will arrive.")
    if application.bot_require_code_grant:
        _warn("turn off Requires OAuth2 Code Grant under Bot, or the invite link will not work.")
    if application.user_integration_config and not application.guild_integration_config:
        _warn("tick Guild Install under Installation, or no server can add this bot.")


def _warn(remedy: str) -> None:
    log.warning("In the Developer Portal, %s", remedy)


async def wait_for_a_login(http: HTTPClient) -> None:
    _shards, _url, limit = await http.get_bot_gateway()
    if limit["remaining"] <= LOGINS_KEPT_BACK:
        seconds = limit["reset_after"] / 1000
        log.error(
            "Only %d of today's logins are left, so I will wait %d minutes for more.",
            limit["remaining"],
            seconds // 60,
        )
        await asyncio.sleep(seconds)
