"""Nimatron's entry point: builds the bot from its cogs, and hands it to the command line."""

from __future__ import annotations

import sys
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from host import cli
from host.version import VERSION
from solver.core.figures import Figure

if TYPE_CHECKING:
    from cogs.core.client import Nimatron


def create_bot(
    database: Path,
    clock: Callable[[], float] | None = None,
    rng: Random | None = None,
    *,
    contact: str = "",
    privacy_url: str = "",
) -> Nimatron:
    """`clock` gives Unix seconds, and defaults to discord.py's. The last two show in the privacy text."""
    # Solver processes and `nimatron explain` load this module too, and are quicker without discord.py.
    import discord

    from cogs import (
        admin,
        challenge,
        daily,
        daily_post,
        discover,
        duels,
        explain,
        fair_play,
        health,
        home,
        housekeeping,
        ladder,
        leaderboard,
        membership,
        play,
        privacy,
        puzzle_results,
        puzzles,
        resign,
        sprints,
        stats,
        tutor,
    )
    from cogs.core.client import Nimatron
    from cogs.core.clock import Clock, loop_time
    from cogs.core.services import Host, Services
    from data.storage.database import Database

    services = Services(
        Database(database.resolve()),
        Clock(clock) if clock else Clock(lambda: discord.utils.utcnow().timestamp(), loop_time),
        rng or Random(),
        Host(VERSION, contact, privacy_url),
    )
    cogs = (
        housekeeping.Housekeeping,
        health.Health,  # after Housekeeping, which must tell the clock of a disconnection first
        membership.Membership,
        home.Home,
        challenge.Challenge,
        play.Play,
        resign.Resign,
        duels.Duels,
        ladder.Ladder,
        daily.Daily,
        daily_post.DailyPost,
        puzzles.Puzzles,
        puzzle_results.PuzzleResults,
        sprints.Sprints,
        explain.Explain,
        tutor.Tutor,
        discover.Discover,
        fair_play.FairPlay,
        leaderboard.Leaderboards,
        stats.PlayerStats,
        admin.Admin,
        privacy.Privacy,
    )
    return Nimatron(services, cogs)


def draw(figure: Figure) -> bytes:
    from cogs.views import pictures

    return pictures.draw(figure)


def main() -> None:
    sys.exit(cli.main(cli.Parts(create_bot, draw)))


if __name__ == "__main__":
    main()
