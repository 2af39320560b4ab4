-- The number of the newest entry of the erasure log that this database has applied. The log is a file beside the
-- database, so a restored backup can tell which erasures it lacks.
CREATE TABLE erasure_log (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    applied INTEGER NOT NULL
) STRICT;
