"""The demo, clicked through in a real browser."""

import asyncio
import os
import re
import shlex
import shutil
import signal

import pytest
from playwright.async_api import async_playwright, expect

from tests.support.bot_process import BOT

BROWSER = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
# Set this to test an installed copy instead of the checkout.
COMMAND = shlex.split(os.environ.get("NIMATRON_TEST_COMMAND", "")) or BOT


async def send(page, command):
    while not await page.evaluate("() => window.simcordPreview.ready"):
        await asyncio.sleep(0.05)
    await page.locator("#channel-composer-input").fill(f"/{command}")
    await page.get_by_role("option", name=command).first.click()
    await page.locator("#send-message").click()


@pytest.mark.skipif(BROWSER is None, reason="needs Chromium or Chrome on the PATH")
async def test_challenge_click_to_a_win_and_see_the_leaderboard(tmp_path):
    demo = await asyncio.create_subprocess_exec(
        *COMMAND, "demo", cwd=tmp_path, stdout=asyncio.subprocess.PIPE
    )
    try:
        address = (await asyncio.wait_for(demo.stdout.readline(), 60)).decode().split()[-1]
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=BROWSER)
            page = await browser.new_page(viewport={"width": 1200, "height": 1400})
            expect.set_options(timeout=20_000)
            await page.goto(address)
            channel = page.locator("#channel-message-list")
            await expect(channel).to_contain_text("21 counters")
            await page.locator("#viewer-picker").select_option(index=1)
            await send(page, "challenge")
            await expect(channel).to_contain_text("Player 2 v Nimatron")
            board, pile = channel.locator("> *").last, 21
            while pile:
                await board.get_by_role("button", name=f"Take {pile % 4}").click()
                await expect(board).to_contain_text(f"leaving {pile - pile % 4}.")
                pile = int(re.search(r"(\d+) counter", await board.inner_text())[1])
            await expect(board).to_contain_text("Player 2 wins!")
            await send(page, "leaderboard")
            await expect(channel).to_contain_text("1. Player 2 · 1 win")
            await browser.close()
    finally:
        demo.send_signal(signal.SIGTERM)
        status = await asyncio.wait_for(demo.wait(), 20)
    assert status == 0 and not list(tmp_path.iterdir())
