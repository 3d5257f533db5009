"""Only a real removal starts the clock on a server's data."""

from tests.support.club import DAY, HOUR


async def let_a_month_pass(club):
    await club.restart(down_for=31 * DAY)
    await club.wait(2 * HOUR)


async def test_a_server_that_never_had_the_bot_user_keeps_its_data(club, ada):
    await ada.win_challenge()
    for table in ("matches", "results", "scores", "members"):
        club.sql(f"UPDATE {table} SET server = 5")
    club.sql("INSERT INTO servers (id) VALUES (5)")
    for _ in range(2):
        await let_a_month_pass(club)
    assert len(club.games()) == 1


async def test_any_interaction_stops_the_clock(club, ada):
    await ada.win_challenge()
    await club.remove_bot_from(club.server)
    assert club.sql("SELECT id FROM servers WHERE left_at IS NOT NULL") == [(club.server.id,)]
    await ada.run("help")
    await club.skip(31 * DAY)
    await club.wait(2 * HOUR)
    assert len(club.games()) == 1


async def test_a_removal_while_the_bot_was_down_is_noticed(club, ada):
    club.sql("INSERT INTO servers (id, has_bot) VALUES (5, 1)")
    await club.restart()
    assert club.sql("SELECT id FROM servers WHERE left_at IS NOT NULL") == [(5,)]
