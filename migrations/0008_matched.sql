-- Each member's place on the ladder of the matched computer, as `Ladder::to_bits` gives it.
CREATE TABLE ladders (
    server INTEGER NOT NULL,
    member INTEGER NOT NULL,
    kind   TEXT NOT NULL,
    bits   INTEGER NOT NULL,
    PRIMARY KEY (server, member, kind),
    FOREIGN KEY (server, member) REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- A matched computer's strength, or the one that the game took a member to.
ALTER TABLE seats ADD COLUMN strength INTEGER;

-- Whether somebody took a hint against a matched computer.
ALTER TABLE games ADD COLUMN hinted INTEGER NOT NULL DEFAULT 0;
