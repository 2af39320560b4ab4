-- A member's attempt at one day's puzzle. The puzzle itself follows from the game and the day.
CREATE TABLE puzzles (
    server INTEGER NOT NULL,
    member INTEGER NOT NULL,
    kind   TEXT NOT NULL,
    day    INTEGER NOT NULL, -- UTC days since 1970
    line   TEXT NOT NULL,    -- JSON: both sides' moves so far
    tries  TEXT NOT NULL,    -- JSON: "right", "wrong" or "shown" for each move that was tried
    solved INTEGER NOT NULL, -- finished with no move shown, so it counts for a streak
    shared INTEGER NOT NULL,
    PRIMARY KEY (member, server, kind, day),
    FOREIGN KEY (server, member) REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
