-- The days that a change of the server's time zone skipped or cut short. Missing their puzzle ends no streak.
CREATE TABLE short_days (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day    INTEGER NOT NULL, -- days since 1970
    PRIMARY KEY (server, day)
) STRICT, WITHOUT ROWID;

-- The part of its weight that a game owes to its number of players. Games rated before this had no such part.
ALTER TABLE rated_games ADD COLUMN scale REAL NOT NULL DEFAULT 1;

-- Members whom a moderator has taken off the standings and titles. Their ratings go on, unlisted.
CREATE TABLE exclusions (
    server INTEGER NOT NULL,
    member INTEGER NOT NULL,
    PRIMARY KEY (server, member),
    FOREIGN KEY (server, member) REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- A season that is closed already keeps the order and the medals that were announced, however few its games.
DROP INDEX ratings_ranked;
ALTER TABLE ratings ADD COLUMN exempt INTEGER NOT NULL DEFAULT 0;
UPDATE ratings SET exempt = 1 WHERE season > 0 AND season < (SELECT season FROM servers WHERE id = server);

-- Established ratings rank above provisional ones. The number is `PROVISIONAL_GAMES`.
ALTER TABLE ratings ADD COLUMN established INTEGER AS (games >= 5 OR exempt);
CREATE INDEX ratings_ranked ON ratings (server, kind, season, established DESC, points DESC, member);

DROP TRIGGER rating_added;
DROP TRIGGER rating_changed;
DROP TRIGGER rating_removed;
DROP TABLE rating_bands;

-- How many listed members stand at each step, so that finding a rank does not count every member above it.
-- Every rating has its band, also one that is not counted in it.
CREATE TABLE rating_bands (
    server      INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    kind        TEXT NOT NULL,
    season      INTEGER NOT NULL,
    established INTEGER NOT NULL,
    points      INTEGER NOT NULL,
    members     INTEGER NOT NULL,
    PRIMARY KEY (server, kind, season, established, points)
) STRICT, WITHOUT ROWID;

INSERT INTO rating_bands SELECT server, kind, season, established, points, count(*) FROM ratings GROUP BY 1, 2, 3, 4, 5;

CREATE TRIGGER rating_added AFTER INSERT ON ratings BEGIN
    INSERT INTO rating_bands VALUES (new.server, new.kind, new.season, new.established, new.points,
        NOT EXISTS (SELECT 1 FROM exclusions WHERE (server, member) = (new.server, new.member)))
    ON CONFLICT DO UPDATE SET members = members + excluded.members;
END;

CREATE TRIGGER rating_changed AFTER UPDATE OF points, games ON ratings BEGIN
    UPDATE rating_bands SET members = members - 1
    WHERE (server, kind, season, established, points) = (old.server, old.kind, old.season, old.established, old.points)
        AND NOT EXISTS (SELECT 1 FROM exclusions WHERE (server, member) = (old.server, old.member));
    INSERT INTO rating_bands VALUES (new.server, new.kind, new.season, new.established, new.points,
        NOT EXISTS (SELECT 1 FROM exclusions WHERE (server, member) = (new.server, new.member)))
    ON CONFLICT DO UPDATE SET members = members + excluded.members;
END;

CREATE TRIGGER rating_removed AFTER DELETE ON ratings BEGIN
    UPDATE rating_bands SET members = members - 1
    WHERE (server, kind, season, established, points) = (old.server, old.kind, old.season, old.established, old.points)
        AND NOT EXISTS (SELECT 1 FROM exclusions WHERE (server, member) = (old.server, old.member));
END;

CREATE TRIGGER exclusion_added AFTER INSERT ON exclusions BEGIN
    UPDATE rating_bands SET members = members - 1 WHERE (server, kind, season, established, points) IN (
        SELECT server, kind, season, established, points FROM ratings WHERE (server, member) = (new.server, new.member));
END;

CREATE TRIGGER exclusion_removed AFTER DELETE ON exclusions BEGIN
    UPDATE rating_bands SET members = members + 1 WHERE (server, kind, season, established, points) IN (
        SELECT server, kind, season, established, points FROM ratings WHERE (server, member) = (old.server, old.member));
END;

-- The channel in which a game was opened, before any thread. A season's podium is announced there.
ALTER TABLE games ADD COLUMN opened_in INTEGER;

CREATE TRIGGER game_placed AFTER UPDATE OF channel ON games WHEN old.channel = 0 BEGIN
    UPDATE games SET opened_in = new.channel WHERE id = new.id;
END;

-- Of older games it is known unless their server gives each a thread.
UPDATE games SET opened_in = coalesce(
    (SELECT channel FROM tournaments WHERE id = games.tournament),
    (SELECT games.channel FROM servers WHERE id = games.server AND settings ->> 'threads' IS NOT 1))
WHERE open OR id IN (SELECT r.game FROM rated_games r JOIN servers v ON (v.id, v.season) = (r.server, r.season));
