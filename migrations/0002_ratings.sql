-- Season 0 is all time. A rated game counts there, and in the season in which it ended.

-- The games that were rated, in the order in which they ended.
CREATE TABLE rated_games (
    sequence INTEGER PRIMARY KEY,
    game     INTEGER NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE,
    server   INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    season   INTEGER NOT NULL,
    length   REAL NOT NULL, -- from 0 to 1: how much of a whole game it was
    weight   REAL NOT NULL, -- from 0 to 1: how much it counted
    at       INTEGER NOT NULL
) STRICT;
CREATE INDEX rated_games_of_server ON rated_games (server, kind, sequence);

CREATE TABLE results (
    game               INTEGER NOT NULL REFERENCES rated_games (game) ON DELETE CASCADE,
    season             INTEGER NOT NULL,
    joined             INTEGER NOT NULL, -- whose: see seats
    skill_before       REAL NOT NULL,
    uncertainty_before REAL NOT NULL,
    skill_after        REAL NOT NULL,
    uncertainty_after  REAL NOT NULL,
    PRIMARY KEY (game, season, joined)
) STRICT, WITHOUT ROWID;

CREATE TABLE ratings (
    server      INTEGER NOT NULL,
    member      INTEGER NOT NULL,
    kind        TEXT NOT NULL,
    season      INTEGER NOT NULL,
    skill       REAL NOT NULL,
    uncertainty REAL NOT NULL,
    points      INTEGER NOT NULL, -- the cautious estimate that members see and are ranked by
    games       INTEGER NOT NULL,
    PRIMARY KEY (server, member, kind, season),
    FOREIGN KEY (server, member) REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_ranked ON ratings (server, kind, season, points DESC, member);

-- How many members have each number of points, so that finding a rank does not count every
-- member above it.
CREATE TABLE rating_bands (
    server  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    kind    TEXT NOT NULL,
    season  INTEGER NOT NULL,
    points  INTEGER NOT NULL,
    members INTEGER NOT NULL,
    PRIMARY KEY (server, kind, season, points)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER rating_added AFTER INSERT ON ratings BEGIN
    INSERT INTO rating_bands VALUES (new.server, new.kind, new.season, new.points, 1)
    ON CONFLICT DO UPDATE SET members = members + 1;
END;

CREATE TRIGGER rating_changed AFTER UPDATE OF points ON ratings BEGIN
    UPDATE rating_bands SET members = members - 1
    WHERE (server, kind, season, points) = (old.server, old.kind, old.season, old.points);
    INSERT INTO rating_bands VALUES (new.server, new.kind, new.season, new.points, 1)
    ON CONFLICT DO UPDATE SET members = members + 1;
END;

CREATE TRIGGER rating_removed AFTER DELETE ON ratings BEGIN
    UPDATE rating_bands SET members = members - 1
    WHERE (server, kind, season, points) = (old.server, old.kind, old.season, old.points);
END;
