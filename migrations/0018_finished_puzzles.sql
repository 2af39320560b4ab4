-- An attempt is finished at the end of the game, with or without help. It is listed if it was opened from a daily post.
ALTER TABLE puzzles ADD COLUMN finished INTEGER NOT NULL DEFAULT 0;
ALTER TABLE puzzles ADD COLUMN listed INTEGER NOT NULL DEFAULT 0;
UPDATE puzzles SET finished = 1 WHERE solved OR shared;
CREATE INDEX puzzles_finished ON puzzles (server, day, solved) WHERE finished;
