-- A channel can hold a signup beside a running tournament.
DROP INDEX tournaments_open;
CREATE INDEX tournaments_open ON tournaments (channel) WHERE open;

-- `expires_at` is now the play time at which any phase is next looked at, and `due_at` the same by the wall clock.
ALTER TABLE tournaments ADD COLUMN due_at INTEGER;
ALTER TABLE tournaments ADD COLUMN plan TEXT NOT NULL DEFAULT '{}'; -- JSON: its name, start time and repetition
ALTER TABLE tournaments ADD COLUMN ended_at INTEGER;
ALTER TABLE tournaments ADD COLUMN champion INTEGER; -- the number of the entrant who holds its title
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tournaments_listed ON tournaments (server, id) WHERE open OR schedule IS NOT NULL;
CREATE INDEX tournaments_crowned ON tournaments (server, ended_at) WHERE champion IS NOT NULL;

-- They have checked in or, in a break, are ready for the next round.
ALTER TABLE entrants ADD COLUMN ready INTEGER NOT NULL DEFAULT 0;

-- Whom the host of a tournament has invited or removed.
CREATE TABLE tournament_guests (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    member     INTEGER NOT NULL,
    standing   TEXT NOT NULL,
    PRIMARY KEY (tournament, member)
) STRICT, WITHOUT ROWID;
CREATE INDEX tournament_guests_by_member ON tournament_guests (member);

UPDATE tournaments SET champion = (SELECT number FROM entrants WHERE tournament = tournaments.id AND place = 1);
UPDATE tournaments SET expires_at = 0 WHERE phase = 'running';

-- A tournament that has started keeps the number of rounds that it started with.
UPDATE tournaments SET schedule = json_set(schedule, '$.planned', (
    SELECT CASE format
        WHEN 'knockout' THEN halvings
        WHEN 'swiss' THEN max(halvings, 3)
        WHEN 'round-robin' THEN n + n % 2 - 1
        ELSE 2 + (n > 18) + (n > 36)
    END
    FROM (SELECT n, 2 + (n > 4) + (n > 8) + (n > 16) + (n > 32) AS halvings
          FROM (SELECT json_array_length(schedule, '$.withdrawn') AS n))
)) WHERE schedule IS NOT NULL;
