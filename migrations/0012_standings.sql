-- The days that a change of the server's time zone skipped or cut short. Missing their puzzle ends no streak.
CREATE TABLE short_days (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day    INTEGER NOT NULL, -- days since 1970
    PRIMARY KEY (server, day)
) STRICT, WITHOUT ROWID;
