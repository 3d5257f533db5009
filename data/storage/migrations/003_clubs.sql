-- A server's settings. From here on, the days of its matches and results are in its time zone.
ALTER TABLE servers ADD COLUMN timezone TEXT NOT NULL DEFAULT 'UTC';
ALTER TABLE servers ADD COLUMN language TEXT;
ALTER TABLE servers ADD COLUMN daily_channel INTEGER;
ALTER TABLE servers ADD COLUMN daily_hour INTEGER NOT NULL DEFAULT 9;
ALTER TABLE servers ADD COLUMN daily_language TEXT NOT NULL DEFAULT 'en';
ALTER TABLE servers ADD COLUMN posted_day INTEGER NOT NULL DEFAULT 0;
CREATE INDEX dailies_by_server ON matches (server, day) WHERE kind = 'daily';

-- Days that a change of time zone cut short or skipped. They break no streak.
CREATE TABLE days_excused (
    server INTEGER NOT NULL,
    day    INTEGER NOT NULL,
    PRIMARY KEY (server, day)
) STRICT, WITHOUT ROWID;

-- Here and below, a language is that of the member who asked. It serves where the server has none.
ALTER TABLE matches ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
ALTER TABLE invitations ADD COLUMN language TEXT NOT NULL DEFAULT 'en';

ALTER TABLE matches ADD COLUMN event INTEGER;       -- the puzzle or the sprint, as its kind says
ALTER TABLE matches ADD COLUMN deal INTEGER;        -- which of the sprint's positions, from 1
CREATE INDEX matches_by_event ON matches (kind, event, player) WHERE event IS NOT NULL;

CREATE TABLE puzzles (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    server    INTEGER NOT NULL,
    channel   INTEGER NOT NULL,
    message   INTEGER,
    setter    INTEGER NOT NULL,                     -- 0 once erased
    title     TEXT,
    game      TEXT NOT NULL,
    position  TEXT,
    moves     TEXT,
    last      TEXT,
    family    TEXT NOT NULL,
    best      TEXT NOT NULL,                        -- the result that solves it
    closes_at REAL NOT NULL,
    language  TEXT NOT NULL,
    announced INTEGER NOT NULL DEFAULT 0            -- whether its post has been told that it is closed
) STRICT;
CREATE INDEX open_puzzles ON puzzles (family) WHERE NOT announced;

-- Each try that ended while its puzzle was open.
CREATE TABLE puzzle_tries (
    match      INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    solved     INTEGER NOT NULL,
    wrong_at   TEXT,                                -- the position of the last mistake
    wrong_move TEXT                                 -- or `first` or `second`, for the choice of who starts
) STRICT;

-- Who has had a puzzle's position explained, hinted at or reviewed.
CREATE TABLE puzzle_help (
    puzzle INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    user   INTEGER NOT NULL,
    PRIMARY KEY (puzzle, user)
) STRICT, WITHOUT ROWID;

CREATE TABLE sprints (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server     INTEGER NOT NULL,
    channel    INTEGER NOT NULL,
    message    INTEGER,
    caller     INTEGER NOT NULL,                    -- 0 once erased
    rung       TEXT,                                -- null for a mix
    minutes    INTEGER NOT NULL,
    called_at  REAL NOT NULL,                       -- in running time, as is started_at
    language   TEXT NOT NULL,
    started_at REAL,
    is_over    INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE UNIQUE INDEX one_sprint_a_channel ON sprints (channel) WHERE NOT is_over;

CREATE TABLE sprint_players (
    sprint INTEGER NOT NULL REFERENCES sprints ON DELETE CASCADE,
    user   INTEGER NOT NULL,
    helped INTEGER NOT NULL DEFAULT 0,              -- with a position before they had played it
    PRIMARY KEY (sprint, user)
) STRICT, WITHOUT ROWID;

-- Each position is drawn when the first player reaches it.
CREATE TABLE sprint_deals (
    sprint   INTEGER NOT NULL REFERENCES sprints ON DELETE CASCADE,
    deal     INTEGER NOT NULL,
    game     TEXT NOT NULL,
    position TEXT,
    moves    TEXT,
    last     TEXT,
    PRIMARY KEY (sprint, deal)
) STRICT, WITHOUT ROWID;

-- A new season is one small write. What the last one left is ignored at once, and removed in batches.
ALTER TABLE servers ADD COLUMN season_began_after INTEGER NOT NULL DEFAULT 0;  -- a match's id
ALTER TABLE scores ADD COLUMN season INTEGER NOT NULL DEFAULT 1;
UPDATE scores SET season = servers.season FROM servers WHERE servers.id = scores.server AND servers.season > 1;
DROP INDEX scores_by_rank;
CREATE INDEX scores_by_rank ON scores (server, season, board, period, since, score DESC, tiebreak DESC, lapses);
CREATE INDEX open_ladders ON matches (server) WHERE ending IS NULL AND rung IS NOT NULL;

-- Once a departed server's erasure has begun, it goes on for every match up to this id.
ALTER TABLE servers ADD COLUMN erasing_up_to INTEGER;

-- How many players share each place on a leaderboard, so that a rank is a short sum. Triggers keep it true.
CREATE TABLE score_counts (
    server   INTEGER NOT NULL,
    season   INTEGER NOT NULL,
    board    TEXT NOT NULL,
    period   TEXT NOT NULL,
    since    INTEGER NOT NULL,
    score    INTEGER NOT NULL,
    tiebreak INTEGER NOT NULL,
    lapses   INTEGER NOT NULL,                    -- 1e9 for never
    players  INTEGER NOT NULL,
    PRIMARY KEY (server, season, board, period, since, score, tiebreak, lapses)
) STRICT, WITHOUT ROWID;
INSERT INTO score_counts
    SELECT server, season, board, period, since, score, tiebreak, ifnull(lapses, 1e9), count(*)
    FROM scores GROUP BY server, season, board, period, since, score, tiebreak, lapses;

CREATE TRIGGER score_added AFTER INSERT ON scores BEGIN
    INSERT INTO score_counts VALUES
        (new.server, new.season, new.board, new.period, new.since, new.score, new.tiebreak, ifnull(new.lapses, 1e9), 1)
        ON CONFLICT DO UPDATE SET players = players + 1;
END;
CREATE TRIGGER score_removed AFTER DELETE ON scores BEGIN
    INSERT INTO score_counts VALUES
        (old.server, old.season, old.board, old.period, old.since, old.score, old.tiebreak, ifnull(old.lapses, 1e9), -1)
        ON CONFLICT DO UPDATE SET players = players - 1;
END;
CREATE TRIGGER score_changed AFTER UPDATE ON scores BEGIN
    INSERT INTO score_counts VALUES
        (new.server, new.season, new.board, new.period, new.since, new.score, new.tiebreak, ifnull(new.lapses, 1e9), 1),
        (old.server, old.season, old.board, old.period, old.since, old.score, old.tiebreak, ifnull(old.lapses, 1e9), -1)
        ON CONFLICT DO UPDATE SET players = players + excluded.players;
END;
CREATE TRIGGER score_count_emptied AFTER UPDATE ON score_counts WHEN new.players = 0 BEGIN
    DELETE FROM score_counts WHERE (server, season, board, period, since, score, tiebreak, lapses) =
        (new.server, new.season, new.board, new.period, new.since, new.score, new.tiebreak, new.lapses);
END;
