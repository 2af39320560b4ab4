-- Work that is too long for one turn at the writer. A row lives until its last step is committed.
CREATE TABLE chores (
    kind    TEXT NOT NULL,
    subject INTEGER NOT NULL, -- a server, a channel, a member or a tournament
    game    TEXT NOT NULL,    -- a kind of game, or empty
    cursor  INTEGER NOT NULL, -- how far it has come
    PRIMARY KEY (kind, subject, game)
) STRICT, WITHOUT ROWID;

-- JSON: what must be shown before the game's clock counts.
ALTER TABLE boards ADD COLUMN clock_check TEXT;

-- The play time since which the server's clocks stand still.
ALTER TABLE servers ADD COLUMN frozen_at INTEGER;
CREATE INDEX servers_gone ON servers (gone_at) WHERE gone_at IS NOT NULL;

CREATE INDEX games_open_in_server ON games (server) WHERE open;
CREATE INDEX games_open_in_tournament ON games (tournament) WHERE open;
DROP INDEX games_of_tournament;
CREATE INDEX tournaments_open_in_server ON tournaments (server) WHERE open;
CREATE INDEX tournaments_by_host ON tournaments (host) WHERE host IS NOT NULL;
CREATE INDEX seats_pending ON seats (member, server, game) WHERE sitting OR NOT ready;

-- A void game stays, with no weight, until the ratings after it have been worked out again.
ALTER TABLE rated_games ADD COLUMN void INTEGER NOT NULL DEFAULT 0;
-- Whether a game that its weight rests on has become void.
ALTER TABLE rated_games ADD COLUMN reweigh INTEGER NOT NULL DEFAULT 0;
CREATE INDEX rated_games_void ON rated_games (server, kind) WHERE void;

-- Each pair of members in each rated game, so that weighing a game reads only that pair's last week.
CREATE TABLE meetings (
    server     INTEGER NOT NULL,
    kind       TEXT NOT NULL,
    low        INTEGER NOT NULL, -- the member with the lower id
    high       INTEGER NOT NULL,
    at         INTEGER NOT NULL,
    sequence   INTEGER NOT NULL,
    game       INTEGER NOT NULL REFERENCES rated_games (game) ON DELETE CASCADE,
    low_place  INTEGER NOT NULL,
    high_place INTEGER NOT NULL,
    length     REAL NOT NULL,
    PRIMARY KEY (server, kind, low, high, at, sequence)
) STRICT, WITHOUT ROWID;

INSERT INTO meetings
SELECT r.server, r.kind, a.member, b.member, r.at, r.sequence, r.game, a.place, b.place, r.length
FROM rated_games r CROSS JOIN seats a ON a.game = r.game CROSS JOIN seats b ON b.game = r.game AND +b.member > a.member;

CREATE INDEX meetings_of_game ON meetings (game);

-- Ratings as far as they have been worked out again. They replace those in `ratings` at the end.
CREATE TABLE new_ratings (
    server      INTEGER NOT NULL,
    kind        TEXT NOT NULL,
    member      INTEGER NOT NULL,
    season      INTEGER NOT NULL,
    sequence    INTEGER NOT NULL, -- the rated game after which it holds
    skill       REAL NOT NULL,
    uncertainty REAL NOT NULL,
    PRIMARY KEY (server, member, kind, season),
    FOREIGN KEY (server, member) REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
