-- Help costs only the one who asked, so `aided` is now seat 0's. A duel that was void stays so for both.
ALTER TABLE matches ADD COLUMN rival_aided INTEGER NOT NULL DEFAULT 0;
UPDATE matches SET rival_aided = 1 WHERE aided AND rival IS NOT NULL;

ALTER TABLE matches ADD COLUMN reminded_at REAL;    -- when this turn's mover was mentioned, in running time
ALTER TABLE matches ADD COLUMN brought_by INTEGER;  -- the seat that changed its channel, until the other moves
ALTER TABLE matches ADD COLUMN shared INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN retry_of INTEGER;    -- the match that a second try goes back to
ALTER TABLE matches ADD COLUMN cancellation TEXT;   -- why it was cancelled; null means by an admin

-- The key allows a player one open game of each kind in a channel.
CREATE TABLE seats_by_kind (
    user    INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    kind    TEXT NOT NULL,
    match   INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    recency INTEGER NOT NULL DEFAULT 0,             -- highest for the game that the user last played or saw
    PRIMARY KEY (user, channel, kind)
) STRICT, WITHOUT ROWID;
INSERT INTO seats_by_kind (user, channel, kind, match)
    SELECT seats.user, seats.channel, matches.kind, seats.match FROM seats JOIN matches ON matches.id = seats.match;
DROP TABLE seats;
ALTER TABLE seats_by_kind RENAME TO seats;
CREATE INDEX seats_by_match ON seats (match);

-- The one message whose buttons are meant to be used, for each open game.
CREATE TABLE live_boards (
    match   INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    message INTEGER NOT NULL
) STRICT;

-- A guest of 0 is anyone. Unless `first` settles it, this seat chooses who starts.
ALTER TABLE invitations ADD COLUMN chooser INTEGER NOT NULL DEFAULT 1;

-- Each day's puzzle is drawn at random when it is first needed. Those already dealt are kept.
CREATE TABLE dailies (
    day      INTEGER PRIMARY KEY,
    game     TEXT NOT NULL,
    position TEXT,
    moves    TEXT,
    last     TEXT,
    rung     TEXT                                   -- null for a puzzle from before this table
) STRICT;
INSERT INTO dailies (day, game, position, moves, last)
    SELECT day, game, position, moves, last FROM matches
    WHERE id IN (SELECT min(id) FROM matches WHERE kind = 'daily' GROUP BY day);

-- Who has had a day's puzzle explained or played for them.
CREATE TABLE daily_help (
    user INTEGER NOT NULL,
    day  INTEGER NOT NULL,
    PRIMARY KEY (user, day)
) STRICT, WITHOUT ROWID;

-- Days on which the bot was down throughout.
CREATE TABLE days_down (day INTEGER PRIMARY KEY) STRICT;

-- Only a server that had the bot user can lose it. Format 1 also marked servers that never had it as
-- having left, and the two cannot be told apart, so every such clock is stopped.
ALTER TABLE servers ADD COLUMN has_bot INTEGER NOT NULL DEFAULT 0;
UPDATE servers SET left_at = NULL;
