"""Letting time pass in the demo. SimCord's clock, and so every timer of the bot's, stands still by itself."""

import asyncio
from typing import Any

import simcord

_STEP = 1


async def let_time_pass(env: simcord.Env, preview: simcord.Preview) -> None:
    """SimCord refuses overlapping actions, and no public call makes the page's wait for ours."""
    turn, act = asyncio.Lock(), preview._action

    async def act_in_turn(*arguments: Any) -> dict[str, Any]:
        async with turn:
            return await act(*arguments)

    preview._action = act_in_turn  # type: ignore[method-assign, assignment]
    while True:
        await asyncio.sleep(_STEP)
        async with turn:
            requests = len(env.http_requests)
            await env.advance_time(_STEP)
            if len(env.http_requests) > requests:  # a needless refresh would reject a click on its way
                await preview.refresh()
