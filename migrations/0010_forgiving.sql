-- Play time: when a ping that was put off is due, and when a pause ends by itself.
ALTER TABLE games ADD COLUMN ping_at INTEGER;
ALTER TABLE games ADD COLUMN paused_until INTEGER;
UPDATE games SET paused_until = stopped_at + 14 * 86400 WHERE paused;
ALTER TABLE games DROP COLUMN paused;
-- Asking to resume now ends a pause after a turn's time, so whoever has asked in vain must be able to ask again.
UPDATE seats SET offer = NULL
WHERE game IN (SELECT id FROM games WHERE open AND paused_until IS NOT NULL) AND offer = 'resume';
-- Whether the clock stands still because the mover is away.
ALTER TABLE games ADD COLUMN away INTEGER NOT NULL DEFAULT 0;
-- What take-backs have added to the number in the game's buttons.
ALTER TABLE games ADD COLUMN undone INTEGER NOT NULL DEFAULT 0;
-- Whether somebody asked for the pace, so that it holds against computers too.
ALTER TABLE games ADD COLUMN pace_chosen INTEGER NOT NULL DEFAULT 1;

-- The seconds by which the player may still overrun their turns. A game's deadline includes its mover's.
ALTER TABLE seats ADD COLUMN reserve INTEGER NOT NULL DEFAULT 0;
-- A bit for each kind of offer that the player has made since the last move.
ALTER TABLE seats ADD COLUMN asked INTEGER NOT NULL DEFAULT 0;
-- Whether a computer would agree a draw.
ALTER TABLE seats ADD COLUMN would_draw INTEGER NOT NULL DEFAULT 0;
-- Why the player left, where a computer has taken the seat over.
ALTER TABLE seats ADD COLUMN handed_over TEXT;

UPDATE seats SET reserve = (SELECT CASE pace WHEN 'live' THEN 180 WHEN 'relaxed' THEN 129600 WHEN 'slow' THEN 388800 ELSE 0 END
                            FROM games WHERE id = game)
WHERE game IN (SELECT id FROM games WHERE open AND stage = 'running');
UPDATE games SET deadline = deadline + coalesce((SELECT reserve FROM seats WHERE game = id AND seat = to_move), 0)
WHERE open AND stage = 'running';
-- Games against computers alone that have no clock are idle from now.
UPDATE games SET (deadline, wake_at) = (SELECT seen_at - lost + 30 * 86400, seen_at - lost + 30 * 86400 FROM clock)
WHERE open AND stage = 'running' AND pace = 'none' AND stopped_at IS NULL AND NOT thinking
  AND (SELECT count(*) FROM seats WHERE game = id AND computer IS NULL) = 1;

-- A ping is JSON, since some say whom they are for.
UPDATE boards SET ping = json_quote(ping) WHERE ping IS NOT NULL;

-- Whether each move is shown before it is played.
ALTER TABLE members ADD COLUMN confirm INTEGER NOT NULL DEFAULT 0;

-- The spans of play time for which a member has stopped their clocks, on every server.
CREATE TABLE absences (
    member INTEGER NOT NULL,
    since  INTEGER NOT NULL,
    until  INTEGER NOT NULL,
    PRIMARY KEY (member, since)
) STRICT, WITHOUT ROWID;
