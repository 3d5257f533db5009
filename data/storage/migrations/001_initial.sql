-- Times are Unix seconds and days are UTC days since 1970. Server 0 stands for direct messages.
-- "Running time" is a clock that stops while the bot is down.

CREATE TABLE matches (
    id         INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, so an old button cannot reach a new game
    server     INTEGER NOT NULL,
    channel    INTEGER NOT NULL,
    kind       TEXT NOT NULL,
    private    INTEGER NOT NULL,
    game       TEXT NOT NULL,                     -- the start, as the four options spell it
    position   TEXT,
    moves      TEXT,
    last       TEXT,
    level      TEXT,                              -- null in a duel
    player     INTEGER NOT NULL,                  -- seat 0; negative once erased
    rival      INTEGER,                           -- seat 1; null for the bot
    rung       TEXT,
    run        INTEGER NOT NULL,                  -- ladder wins in a row before this attempt
    chooser    INTEGER,                           -- seats, as are first and winner
    first      INTEGER,
    played     TEXT NOT NULL,                     -- the moves, separated by spaces
    step       INTEGER NOT NULL,
    aided      INTEGER NOT NULL DEFAULT 0,
    hint_step  INTEGER,
    hint_stage INTEGER,
    day        INTEGER NOT NULL,                  -- when it began
    started_at REAL NOT NULL,
    moved_at   REAL NOT NULL,                     -- in running time
    ended_at   REAL,
    ending     TEXT,                              -- null while open
    winner     INTEGER,
    verdict    TEXT                               -- whether a person's win counted
) STRICT;
CREATE INDEX matches_by_server ON matches (server);
CREATE INDEX matches_by_idleness ON matches (moved_at) WHERE ending IS NULL;
CREATE UNIQUE INDEX one_daily_attempt ON matches (player, day) WHERE kind = 'daily';

-- Open games only. The key allows one for a player in a channel.
CREATE TABLE seats (
    user    INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    match   INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    PRIMARY KEY (user, channel)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_match ON seats (match);

-- A finished match as one person played it, kept together so that their history is one short read.
CREATE TABLE results (
    user      INTEGER NOT NULL,
    server    INTEGER NOT NULL,
    number    INTEGER NOT NULL,                   -- in order of finishing
    match     INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    kind      TEXT NOT NULL,
    game      TEXT NOT NULL,
    family    TEXT NOT NULL,
    rung      TEXT,
    opponent  INTEGER,
    season    INTEGER NOT NULL,
    day       INTEGER NOT NULL,                   -- when it ended; for a daily, when it began
    outcome   TEXT,                               -- null if cancelled
    aided     INTEGER NOT NULL,
    counted   INTEGER NOT NULL,
    decisions INTEGER NOT NULL,
    correct   INTEGER NOT NULL,
    PRIMARY KEY (user, server, number),
    UNIQUE (match, user)
) STRICT, WITHOUT ROWID;

-- The leaderboards. Every row is worked out from results, and can be again.
CREATE TABLE scores (
    user     INTEGER NOT NULL,
    server   INTEGER NOT NULL,
    board    TEXT NOT NULL,
    period   TEXT NOT NULL,
    since    INTEGER NOT NULL,                    -- the period's first day
    score    INTEGER NOT NULL,
    tiebreak INTEGER NOT NULL,
    lapses   INTEGER,                             -- the day on which a daily streak falls to 0
    PRIMARY KEY (user, server, board, period)
) STRICT, WITHOUT ROWID;
CREATE INDEX scores_by_rank ON scores (server, board, period, since, score DESC, tiebreak DESC, lapses);

CREATE TABLE members (
    user    INTEGER NOT NULL,
    server  INTEGER NOT NULL,
    name    TEXT NOT NULL,
    removed INTEGER NOT NULL DEFAULT 0,           -- from the boards, by an admin
    PRIMARY KEY (user, server)
) STRICT, WITHOUT ROWID;

CREATE TABLE servers (
    id      INTEGER PRIMARY KEY,
    season  INTEGER NOT NULL DEFAULT 1,
    left_at REAL
) STRICT;

CREATE TABLE invitations (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    server   INTEGER NOT NULL,
    channel  INTEGER NOT NULL,
    host     INTEGER NOT NULL,
    guest    INTEGER NOT NULL,
    game     TEXT NOT NULL,
    position TEXT,
    moves    TEXT,
    last     TEXT,
    first    INTEGER,
    expires  REAL NOT NULL                        -- in running time
) STRICT;

-- Positions that controls refer to, since one can be longer than a custom_id.
CREATE TABLE bookmarks (
    key       TEXT PRIMARY KEY,
    game      TEXT NOT NULL,
    position  TEXT,
    moves     TEXT,
    last      TEXT,
    parent    TEXT,
    under_way INTEGER NOT NULL,
    expires   REAL NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX bookmarks_by_expiry ON bookmarks (expires);

CREATE TABLE state (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;
