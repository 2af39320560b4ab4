-- What a front end is to do once, such as posting an announcement. A row lives until it is done or given up.
CREATE TABLE errands (
    id       INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: it tells Discord that two tries are one
    queue    INTEGER NOT NULL,                  -- a channel or a server, whose errands are run in order
    errand   TEXT NOT NULL,                     -- JSON
    added_at INTEGER NOT NULL,
    due_at   INTEGER NOT NULL,
    failures INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX errands_due ON errands (due_at);
CREATE INDEX errands_in_queue ON errands (queue);
