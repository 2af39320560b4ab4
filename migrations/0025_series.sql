-- The first tournament of the series that a tournament continues. It is null for that first one.
ALTER TABLE tournaments ADD COLUMN first_night INTEGER;
CREATE INDEX tournaments_of_series ON tournaments (first_night) WHERE first_night IS NOT NULL;

-- What the entrant earned for the series table, once the tournament is over.
ALTER TABLE entrants ADD COLUMN series_points INTEGER NOT NULL DEFAULT 0;

-- Whether the member wants a reminder before the next night of a series that they played in.
ALTER TABLE members ADD COLUMN reminders INTEGER NOT NULL DEFAULT 1;

-- The messages whose buttons are removed when their tournament ends.
CREATE TABLE tournament_notices (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    message    INTEGER NOT NULL,
    channel    INTEGER NOT NULL,
    PRIMARY KEY (tournament, message)
) STRICT, WITHOUT ROWID;

-- The nights of an existing series share their channel and the series' first start time.
UPDATE tournaments SET first_night = nights.first_night
FROM (
    SELECT id, min(id) OVER (PARTITION BY server, channel, first_start) AS first_night
    FROM (SELECT id, server, channel, iif(json_valid(plan), plan ->> '$.series.first', NULL) AS first_start
          FROM tournaments)
    WHERE first_start IS NOT NULL
) AS nights
WHERE nights.id = tournaments.id AND nights.first_night < tournaments.id;

-- Their open signups get a reminder a day before the start.
UPDATE tournaments SET due_at = min(due_at, (plan ->> 'starts') - 86400)
WHERE first_night IS NOT NULL AND phase = 'signup';

-- An entrant who made a move earns a point, and another for each entrant below them.
UPDATE entrants SET series_points = (
    SELECT count(*) FROM entrants other WHERE other.tournament = entrants.tournament AND other.place >= entrants.place
)
WHERE place IS NOT NULL AND (tournament, member) IN (
    SELECT g.tournament, s.member FROM games g CROSS JOIN seats s ON s.game = g.id
    WHERE g.tournament IS NOT NULL AND NOT g.void AND EXISTS (SELECT 1 FROM moves WHERE game = g.id AND seat = s.seat)
    EXCEPT SELECT tournament, member FROM tournament_guests WHERE standing = 'removed'
);
