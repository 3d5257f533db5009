import sqlite3
from contextlib import closing

from data.storage import scrubbing
from tests.support.club import DAY, HOUR
from tests.support.steps import duel, quick_win


async def forget(person):
    return await person.click(await person.run("forget-me"), "Erase everything")


def bytes_on_disk(club):
    return b"".join(
        path.read_bytes() for path in club.path.parent.glob("*.db*") if path.suffix in (".db", ".db-wal")
    )


async def test_forget_me_erases_a_user_everywhere_and_opponents_keep_their_results(club, ben):
    leaver = club.join("Zenobia Quill")
    await leaver.at(club.another_server()).win_challenge()
    await leaver.in_dm().run("daily")
    await quick_win(ben, leaver)
    finished = await quick_win(leaver, ben)
    await leaver.run("challenge", opponent=ben)
    await duel(ben, leaver)
    await leaver.click(await leaver.run("forget-me"), "Cancel")
    assert b"Zenobia" in bytes_on_disk(club) and leaver.id.to_bytes(8) in bytes_on_disk(club)

    assert "Done" in await forget(leaver)
    assert b"Zenobia" not in bytes_on_disk(club) and leaver.id.to_bytes(8) not in bytes_on_disk(club)
    assert [(game["players"], game["winner"]) for game in club.games()] == [
        (["erased", str(ben.id)], str(ben.id)),
        ([str(ben.id), "erased"], "erased"),
        ([str(ben.id), "erased"], None),
    ]
    assert "Ben · 1 opponent beaten, 1 win" in await ben.run("leaderboard", board="duels")
    assert "1 win, 1 loss" in await ben.run("stats") and ben.match is None
    assert "Review" in await ben.click(finished, "Review")
    await forget(ben)
    assert club.games() == []


async def test_a_large_file_is_rewritten_in_the_next_quiet_minute(club, ada, monkeypatch):
    monkeypatch.setattr(scrubbing, "REWRITTEN_AT_ONCE_BYTES", 0)
    # A copy that deletion does not reach, as the slack of a page can hold.
    club.sql("INSERT INTO state VALUES ('stray', ?)", "stray copy " * 2000)
    with closing(sqlite3.connect(club.path)) as db, db:
        db.executescript("PRAGMA secure_delete = OFF; DELETE FROM state WHERE key = 'stray'")
    await ada.run("challenge")
    await forget(ada)
    assert b"stray copy" in bytes_on_disk(club)
    await club.restart()
    await club.wait(120)
    assert b"stray copy" not in bytes_on_disk(club)


async def test_erased_opponents_never_lower_a_score(club, ada):
    opponents = [club.join(f"Member {n}") for n in range(3)]
    for opponent in opponents:
        await quick_win(ada, opponent)
    for opponent in opponents[:2]:
        await forget(opponent)
    await quick_win(ada, opponents[2])
    assert "Ada · 3 opponents beaten, 4 wins" in await ada.run("leaderboard", board="duels")


async def test_a_long_reader_delays_the_rewrite_without_growing_the_log(club, ada):
    await ada.win_challenge()
    with closing(sqlite3.connect(club.path)) as reader:
        reader.executescript("BEGIN; SELECT * FROM matches")
        await forget(ada)
        log = club.path.with_suffix(".db-wal")
        size = log.stat().st_size
        await club.wait(120)
        assert log.stat().st_size - size < club.path.stat().st_size
    await club.wait(60)
    assert ada.id.to_bytes(8) not in bytes_on_disk(club)


async def test_a_servers_data_is_dropped_thirty_days_after_the_bot_leaves(club, ada):
    away = ada.at(club.another_server())
    await away.win_challenge()
    await ada.win_challenge()
    club.env.backend.remove_guild(away.channel.guild.id)
    await club.env.settle()
    await club.skip(29 * DAY)
    await club.wait(HOUR)
    assert len(club.games()) == 2
    await club.restart(down_for=DAY)
    await club.wait(HOUR)
    assert [game["server"] for game in club.games()] == [str(club.server.id)]
    for table in ("results", "scores", "members"):
        assert club.sql(f"SELECT DISTINCT server FROM {table}") == [(club.server.id,)]


async def test_help_leads_to_the_privacy_text(ada):
    assert "`/forget-me` erases you" in await ada.click(await ada.run("help"), "Privacy")
