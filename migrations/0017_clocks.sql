-- Whether the player's next turn lasts at least a day, because a pause ended without their consent.
ALTER TABLE seats ADD COLUMN long_turn INTEGER NOT NULL DEFAULT 0;

-- A game without a clock ends after 30 idle days, with a warning after 27. Those under way start counting now.
UPDATE games SET deadline = coalesce(stopped_at, play) + 30 * 86400,
                 wake_at = iif(stopped_at IS NULL, play + 27 * 86400, wake_at)
FROM (SELECT coalesce((SELECT seen_at - lost FROM clock), unixepoch()) AS play)
WHERE open AND stage = 'running' AND pace = 'none' AND deadline IS NULL AND NOT thinking;
