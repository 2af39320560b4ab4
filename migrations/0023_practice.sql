-- A member's practice at one game: how far they have come, and their current puzzle.
CREATE TABLE practice (
    server       INTEGER NOT NULL,
    member       INTEGER NOT NULL,
    kind         TEXT NOT NULL,
    total_solved INTEGER NOT NULL, -- sets the length of the next puzzle
    turns        INTEGER NOT NULL, -- the current puzzle follows from its length and its seed
    seed         INTEGER NOT NULL,
    line         TEXT NOT NULL,    -- JSON: both sides' moves so far
    tries        TEXT NOT NULL,    -- JSON: "right", "wrong" or "shown" for each move that was tried
    finished     INTEGER NOT NULL,
    solved       INTEGER NOT NULL, -- finished with no move shown
    PRIMARY KEY (member, server, kind),
    FOREIGN KEY (server, member) REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
