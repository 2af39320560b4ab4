-- Work that is still to be done. A row lives until its job is done or has expired.
CREATE TABLE jobs (
    id         INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: it tells Discord that two tries are one
    runner     TEXT NOT NULL,                     -- 'app', 'front-end', or 'nobody' for a job that cannot be read
    queue      TEXT NOT NULL,                     -- the jobs of one queue run in order
    job        TEXT NOT NULL,                     -- JSON
    cursor     INTEGER NOT NULL DEFAULT 0,        -- how far a job of many steps has come
    added_at   INTEGER NOT NULL,
    due_at     INTEGER NOT NULL,
    expires_at INTEGER,
    attempts   INTEGER NOT NULL DEFAULT 0         -- how many have failed in a row
) STRICT;
CREATE INDEX jobs_due ON jobs (runner, due_at);
CREATE INDEX jobs_in_queue ON jobs (queue);
CREATE INDEX jobs_expiring ON jobs (expires_at) WHERE expires_at IS NOT NULL;

-- A message expires after six hours, and a change of roles after 30 days.
INSERT INTO jobs (id, runner, queue, job, added_at, due_at, expires_at, attempts)
SELECT id, 'front-end', queue, errand, added_at, due_at,
       added_at + iif(errand LIKE '{"post"%', 6 * 3600, 30 * 86400), failures
FROM errands;

INSERT INTO jobs (runner, queue, job, cursor, added_at, due_at)
SELECT 'app', job, job, cursor, 0, 0 FROM (
    SELECT cursor, CASE kind
        WHEN 'forget-requests' THEN json_quote(kind)
        WHEN 'rerate' THEN json_object(kind, json_array(subject, game))
        ELSE json_object(kind, subject)
    END AS job FROM chores
);

DROP TABLE errands;
DROP TABLE chores;
