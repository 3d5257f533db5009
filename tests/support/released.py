"""What release 1.0.0 left behind: its stored databases, and the server in which one was played."""

import sqlite3
from contextlib import closing
from types import SimpleNamespace

from tests.support.club import Person
from tests.support.source import ROOT

SAMPLE = ROOT / "tests/formats/1.sql"
SAMPLE_EXPORT = ROOT / "tests/formats/1.jsonl"
BEHIND_THE_CONTROLS = ROOT / "tests/compatibility/controls-1.sql"


def restore(dump, path):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(dump.read_text("utf-8"))
    return path


async def gather_members(club):
    """The server, channel and members of controls-1.sql, under the ids that it stores."""

    # SimCord numbers things within each millisecond, so a new command would otherwise shift every id.
    async def in_its_own_second(create, *arguments, **options):
        await club.env.advance_time(1)
        return create(*arguments, **options)

    club.server = await in_its_own_second(club.env.create_guild, "Released", owner=club.owner)
    club.channel = await in_its_own_second(club.server.create_text_channel, "games")
    names = ("Ada", "Ben", "Cat", "Dan", "Eve", "Fay")
    members = {name.lower(): await in_its_own_second(club.join, name) for name in names}
    return SimpleNamespace(admin=Person(club, club.owner, club.channel), **members)
