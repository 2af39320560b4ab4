-- JSON: the moves that players have chosen ahead of their turns. They are secret, and null if there are none.
ALTER TABLE games ADD COLUMN queued_moves TEXT;
