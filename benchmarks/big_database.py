"""A database of 1,000,000 finished and 100,000 open games, by 50,000 players in one server."""

import time
from contextlib import closing
from random import Random

from data import scores
from data.calendar import DAY
from data.storage import file
from data.storage.database import connect
from solver.competition.rungs import RUNGS
from tests.support.loopback.server import GUILD

PLAYERS, FINISHED, OPEN = 50_000, 1_000_000, 100_000
FIRST_USER = 2 * 10**17
KEEN_GAMES = 10_000  # of the first player
_KINDS = ("challenge", "challenge", "ladder", "daily", "duel")
_MATCH = """
    INSERT INTO matches (id, server, channel, kind, private, game, position, moves, last, level,
        player, rival, rung, run, chooser, first, played, step, day, started_at, moved_at, ending, winner)
    VALUES (?, ?, ?, ?, 0, 'takeaway', '21', '1-3', 'wins', 'perfect', ?, ?, ?, 0, 0, 0, ?, 3, ?, ?, ?, ?, ?)
"""
_RESULT = """
    INSERT INTO results (user, server, number, match, kind, game, family, rung, opponent, season, day,
        outcome, aided, counted, decisions, correct)
    VALUES (?, ?, ?, ?, ?, 'takeaway', 'piles 1-3 wins', ?, ?, 1, ?, ?, 0, ?, 6, ?)
"""


def build(path):
    """Rows are written directly, since playing them would take hours. The boards are derived from them."""
    file.prepare(path)
    rng, now = Random(0), time.time()
    today = int(now // DAY)
    with closing(connect(path)) as db, db:
        db.execute("PRAGMA cache_size = -1000000")
        db.execute("BEGIN")
        db.execute("INSERT INTO servers (id) VALUES (?)", (GUILD,))
        users = range(FIRST_USER, FIRST_USER + PLAYERS)
        db.executemany(
            "INSERT INTO members (user, server, name, removed) VALUES (?, ?, ?, 0)",
            ((u, GUILD, f"player{u % PLAYERS}") for u in users),
        )
        for id in range(1, FINISHED + OPEN + 1):
            is_open, lap = id > FINISHED, id // PLAYERS
            user = FIRST_USER if id <= KEEN_GAMES else users[id % PLAYERS]
            kind = "challenge" if is_open or id <= KEEN_GAMES else _KINDS[lap % len(_KINDS)]
            day, won = today - max(19 - lap, 0) // len(_KINDS), rng.random() < 0.7
            rival = rng.choice(users) if kind == "duel" else None
            rung = RUNGS[0].key if kind == "ladder" else None
            played, ending, winner = (
                ("1 3", None, None) if is_open else ("1 3 1 2 2 1 3 3 1 2 2", "played", 1 - won)
            )
            db.execute(
                _MATCH,
                (id, GUILD, id, kind, user, rival, rung, played, day, now, now, ending, winner),
            )
            if is_open:
                db.execute(
                    "INSERT INTO seats (user, channel, kind, match) VALUES (?, ?, ?, ?)", (user, id, kind, id)
                )
            else:
                db.execute(
                    _RESULT,
                    (user, GUILD, id, id, kind, rung, rival, day, "win" if won else "loss", won, 5 + won),
                )
        for user in users:
            scores.refresh(db, user, GUILD, today)
