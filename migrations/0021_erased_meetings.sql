-- The last week's rows of `meetings` in which a member has been erased, with pseudonyms in place of both ids.
CREATE TABLE erased_meetings (
    server     INTEGER NOT NULL,
    kind       TEXT NOT NULL,
    low        INTEGER NOT NULL, -- the pseudonym of the member with the lower id
    high       INTEGER NOT NULL,
    at         INTEGER NOT NULL,
    sequence   INTEGER NOT NULL,
    game       INTEGER NOT NULL REFERENCES rated_games (game) ON DELETE CASCADE,
    low_place  INTEGER NOT NULL,
    high_place INTEGER NOT NULL,
    length     REAL NOT NULL,
    PRIMARY KEY (server, kind, low, high, at, sequence)
) STRICT, WITHOUT ROWID;
CREATE INDEX erased_meetings_of_game ON erased_meetings (game);
CREATE INDEX erased_meetings_by_age ON erased_meetings (at);
