-- A race that was not rated for a player is no meeting of theirs.
DELETE FROM meetings WHERE kind = 'hare' AND 2 > (
    SELECT count(*) FROM seats s CROSS JOIN results r ON (r.game, r.season, r.joined) = (s.game, 0, s.joined)
    WHERE s.game = meetings.game AND +s.member IN (low, high));

-- When the member's last rated game ended, and whether the leaderboard has gone on without them for long since.
ALTER TABLE ratings ADD COLUMN played_at INTEGER;
ALTER TABLE ratings ADD COLUMN inactive INTEGER NOT NULL DEFAULT 0;

UPDATE ratings SET played_at = last.at
FROM (SELECT g.server, s.member, g.kind, r.season, max(g.at) AS at
      FROM rated_games g CROSS JOIN results r ON r.game = g.game
      CROSS JOIN seats s ON (s.game, s.joined) = (r.game, r.joined) GROUP BY 1, 2, 3, 4) AS last
WHERE (ratings.server, ratings.member, ratings.kind, ratings.season) = (last.server, last.member, last.kind, last.season);

CREATE INDEX ratings_active ON ratings (server, kind, season, played_at) WHERE NOT inactive;

-- A leaderboard is ordered by tier, then by points. From the top, the tiers are established (1), provisional (0),
-- inactive and established (-1), and inactive and provisional (-2).
DROP INDEX ratings_ranked;
ALTER TABLE ratings ADD COLUMN tier INTEGER AS (established - 2 * inactive);
CREATE INDEX ratings_ranked ON ratings (server, kind, season, tier DESC, points DESC, member);

DROP TRIGGER rating_added;
DROP TRIGGER rating_changed;
DROP TRIGGER rating_removed;
DROP TRIGGER exclusion_added;
DROP TRIGGER exclusion_removed;
ALTER TABLE rating_bands RENAME COLUMN established TO tier;

CREATE TRIGGER rating_added AFTER INSERT ON ratings BEGIN
    INSERT INTO rating_bands VALUES (new.server, new.kind, new.season, new.tier, new.points,
        NOT EXISTS (SELECT 1 FROM exclusions WHERE (server, member) = (new.server, new.member)))
    ON CONFLICT DO UPDATE SET members = members + excluded.members;
END;

CREATE TRIGGER rating_changed AFTER UPDATE OF points, games, inactive ON ratings BEGIN
    UPDATE rating_bands SET members = members - 1
    WHERE (server, kind, season, tier, points) = (old.server, old.kind, old.season, old.tier, old.points)
        AND NOT EXISTS (SELECT 1 FROM exclusions WHERE (server, member) = (old.server, old.member));
    INSERT INTO rating_bands VALUES (new.server, new.kind, new.season, new.tier, new.points,
        NOT EXISTS (SELECT 1 FROM exclusions WHERE (server, member) = (new.server, new.member)))
    ON CONFLICT DO UPDATE SET members = members + excluded.members;
END;

CREATE TRIGGER rating_removed AFTER DELETE ON ratings BEGIN
    UPDATE rating_bands SET members = members - 1
    WHERE (server, kind, season, tier, points) = (old.server, old.kind, old.season, old.tier, old.points)
        AND NOT EXISTS (SELECT 1 FROM exclusions WHERE (server, member) = (old.server, old.member));
END;

CREATE TRIGGER exclusion_added AFTER INSERT ON exclusions BEGIN
    UPDATE rating_bands SET members = members - 1 WHERE (server, kind, season, tier, points) IN (
        SELECT server, kind, season, tier, points FROM ratings WHERE (server, member) = (new.server, new.member));
END;

CREATE TRIGGER exclusion_removed AFTER DELETE ON exclusions BEGIN
    UPDATE rating_bands SET members = members + 1 WHERE (server, kind, season, tier, points) IN (
        SELECT server, kind, season, tier, points FROM ratings WHERE (server, member) = (old.server, old.member));
END;

-- A crowd's turn that a stop of the bot left unjudged is found again through this.
CREATE INDEX proposals_unjudged ON proposals (game, number) WHERE is_best IS NULL;

-- Why a game that began as a rated one was made unrated: 'ban' or 'restore'.
ALTER TABLE games ADD COLUMN unrated_by TEXT;
