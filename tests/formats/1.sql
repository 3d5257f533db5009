-- A small database of format 1, played by simulated members. Never edit it.
PRAGMA application_id = 1313426737;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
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
INSERT INTO "bookmarks" VALUES('7f257677604e7d5bb036','wythoff','7 12',NULL,NULL,NULL,0,1769817615.9);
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
INSERT INTO "invitations" VALUES(3,1456074443980800017,1456074443980800019,1456074443980800021,1456074443980800020,'race','20','1-2','wins',NULL,1767226216.2);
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
INSERT INTO "matches" VALUES(1,1456074443980800017,1456074443980800019,'challenge',0,'takeaway','21','1-3','wins','perfect',1456074443980800020,NULL,NULL,0,0,0,'1 1 3 1 3 3 1 3 1 3 1',12,0,NULL,NULL,20454,1767225600.6,1767225602.4,1767225602.4,'played',0,'counted');
INSERT INTO "matches" VALUES(2,1456074443980800017,1456074443980800019,'challenge',0,'tictactoe','.../.../...',NULL,NULL,'perfect',1456074443980800020,NULL,NULL,0,0,0,'a1 b2 b1 c1 a3 a2 c2 b3 c3',10,0,NULL,NULL,20454,1767225602.7,1767225604.2,1767225604.2,'played',NULL,NULL);
INSERT INTO "matches" VALUES(3,1456074443980800017,1456074443980800019,'ladder',0,'takeaway','39','1-8','wins','perfect',1456074443980800020,NULL,'one-to-k',0,0,0,'3 7 2 4 5 3 6 3 6',10,0,NULL,NULL,20454,1767225604.5,1767225606.3,1767225606.3,'played',0,'counted');
INSERT INTO "matches" VALUES(4,1456074443980800017,1456074443980800019,'daily',1,'nim','8 4 12','any','wins','perfect',1456074443980800021,NULL,NULL,0,0,1,'c7 a7 b2 c2 c2 b2 c1 a1',9,0,NULL,NULL,20454,1767225606.6,1767225608.4,1767225608.4,'played',0,'counted');
INSERT INTO "matches" VALUES(5,1456074443980800017,1456074443980800019,'challenge',0,'chomp','4x6',NULL,NULL,'easy',1456074443980800021,NULL,NULL,0,0,NULL,'',0,1,0,1,20454,1767225608.7,1767225609.3,1767225609.3,'resigned',1,NULL);
INSERT INTO "matches" VALUES(6,1456074443980800017,1456074443980800019,'duel',0,'takeaway','3','1-3','wins',NULL,1456074443980800020,1456074443980800021,NULL,0,0,0,'3',2,0,NULL,NULL,20454,1767225609.9,1767225610.2,1767225610.2,'played',0,'counted');
INSERT INTO "matches" VALUES(7,1456074443980800017,1456074443980800019,'duel',0,'takeaway','3','1-3','wins',NULL,1456074443980800021,-20454,NULL,0,0,0,'3',2,0,NULL,NULL,20454,1767225610.8,1767225611.1,1767225611.1,'played',0,'counted');
INSERT INTO "matches" VALUES(8,0,1456074443980800077,'challenge',0,'kayles','12',NULL,NULL,'perfect',1456074443980800020,NULL,NULL,0,0,0,'6-7 2 9 11 4 12 1 8 3 10 5',12,0,NULL,NULL,20454,1767225612.6,1767225615.6,1767225615.6,'played',0,'no server');
INSERT INTO "matches" VALUES(9,1456074443980800017,1456074443980800019,'challenge',0,'nim','3 4 5','any','wins','perfect',1456074443980800020,NULL,NULL,0,0,0,'a2 b3',3,0,NULL,NULL,20454,1767225616.5,1767225616.8,NULL,NULL,NULL,NULL);
CREATE TABLE members (
    user    INTEGER NOT NULL,
    server  INTEGER NOT NULL,
    name    TEXT NOT NULL,
    removed INTEGER NOT NULL DEFAULT 0,           -- from the boards, by an admin
    PRIMARY KEY (user, server)
) STRICT, WITHOUT ROWID;
INSERT INTO "members" VALUES(1456074443980800020,0,'Player 1',0);
INSERT INTO "members" VALUES(1456074443980800020,1456074443980800017,'Player 1',0);
INSERT INTO "members" VALUES(1456074443980800021,1456074443980800017,'Player 2',0);
INSERT INTO "members" VALUES(1456074443980800022,1456074443980800017,'',1);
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
INSERT INTO "results" VALUES(1456074443980800020,0,1,8,'challenge','kayles','kayles',NULL,NULL,1,20454,'win',0,0,4,4);
INSERT INTO "results" VALUES(1456074443980800020,1456074443980800017,1,1,'challenge','takeaway','piles 1-3 wins',NULL,NULL,2,20454,'win',0,1,6,6);
INSERT INTO "results" VALUES(1456074443980800020,1456074443980800017,2,2,'challenge','tictactoe','tictactoe',NULL,NULL,2,20454,'draw',0,0,2,2);
INSERT INTO "results" VALUES(1456074443980800020,1456074443980800017,3,3,'ladder','takeaway','piles 1-8 wins','one-to-k',NULL,2,20454,'win',0,1,6,6);
INSERT INTO "results" VALUES(1456074443980800020,1456074443980800017,4,6,'duel','takeaway','piles 1-3 wins',NULL,1456074443980800021,2,20454,'win',0,1,2,2);
INSERT INTO "results" VALUES(1456074443980800021,1456074443980800017,1,4,'daily','nim','piles any wins',NULL,NULL,2,20454,'win',0,1,4,4);
INSERT INTO "results" VALUES(1456074443980800021,1456074443980800017,2,5,'challenge','chomp','chomp',NULL,NULL,2,20454,'loss',1,0,0,0);
INSERT INTO "results" VALUES(1456074443980800021,1456074443980800017,3,6,'duel','takeaway','piles 1-3 wins',NULL,1456074443980800020,2,20454,'loss',0,0,0,0);
INSERT INTO "results" VALUES(1456074443980800021,1456074443980800017,4,7,'duel','takeaway','piles 1-3 wins',NULL,-20454,2,20454,'win',0,1,2,2);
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
INSERT INTO "scores" VALUES(1456074443980800021,1456074443980800017,'daily','all',0,1,1,20456);
INSERT INTO "scores" VALUES(1456074443980800021,1456074443980800017,'daily','month',20454,1,1,20456);
INSERT INTO "scores" VALUES(1456074443980800021,1456074443980800017,'daily','week',20451,1,1,20456);
INSERT INTO "scores" VALUES(1456074443980800020,1456074443980800017,'duels','all',0,1,1,NULL);
INSERT INTO "scores" VALUES(1456074443980800021,1456074443980800017,'duels','all',0,1,1,NULL);
INSERT INTO "scores" VALUES(1456074443980800020,1456074443980800017,'duels','month',20454,1,1,NULL);
INSERT INTO "scores" VALUES(1456074443980800021,1456074443980800017,'duels','month',20454,1,1,NULL);
INSERT INTO "scores" VALUES(1456074443980800020,1456074443980800017,'duels','week',20451,1,1,NULL);
INSERT INTO "scores" VALUES(1456074443980800021,1456074443980800017,'duels','week',20451,1,1,NULL);
INSERT INTO "scores" VALUES(1456074443980800020,1456074443980800017,'ladder','all',0,1,0,NULL);
INSERT INTO "scores" VALUES(1456074443980800020,1456074443980800017,'ladder','month',20454,1,0,NULL);
INSERT INTO "scores" VALUES(1456074443980800020,1456074443980800017,'ladder','week',20451,1,0,NULL);
INSERT INTO "scores" VALUES(1456074443980800020,1456074443980800017,'wins','all',0,2,0,NULL);
INSERT INTO "scores" VALUES(1456074443980800021,1456074443980800017,'wins','all',0,1,0,NULL);
INSERT INTO "scores" VALUES(1456074443980800020,1456074443980800017,'wins','month',20454,2,0,NULL);
INSERT INTO "scores" VALUES(1456074443980800021,1456074443980800017,'wins','month',20454,1,0,NULL);
INSERT INTO "scores" VALUES(1456074443980800020,1456074443980800017,'wins','week',20451,2,0,NULL);
INSERT INTO "scores" VALUES(1456074443980800021,1456074443980800017,'wins','week',20451,1,0,NULL);
CREATE TABLE seats (
    user    INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    match   INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    PRIMARY KEY (user, channel)
) STRICT, WITHOUT ROWID;
INSERT INTO "seats" VALUES(1456074443980800020,1456074443980800019,9);
CREATE TABLE servers (
    id      INTEGER PRIMARY KEY,
    season  INTEGER NOT NULL DEFAULT 1,
    left_at REAL
) STRICT;
INSERT INTO "servers" VALUES(0,1,NULL);
INSERT INTO "servers" VALUES(1456074443980800017,2,NULL);
CREATE TABLE state (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO "state" VALUES('commands','"ca1c2f10a3cb47cdc738a864f9aef4aefa8f51d0aebd68802da7b3fd9d8cd744"');
INSERT INTO "state" VALUES('erased at','null');
INSERT INTO "state" VALUES('running','1767225617.1');
CREATE INDEX matches_by_server ON matches (server);
CREATE INDEX matches_by_idleness ON matches (moved_at) WHERE ending IS NULL;
CREATE UNIQUE INDEX one_daily_attempt ON matches (player, day) WHERE kind = 'daily';
CREATE INDEX seats_by_match ON seats (match);
CREATE INDEX scores_by_rank ON scores (server, board, period, since, score DESC, tiebreak DESC, lapses);
CREATE INDEX bookmarks_by_expiry ON bookmarks (expires);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('matches',9);
INSERT INTO "sqlite_sequence" VALUES('invitations',3);
COMMIT;
