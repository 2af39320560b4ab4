CREATE TABLE tournaments (
    id            INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: old buttons carry it
    server        INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel       INTEGER NOT NULL,
    kind          TEXT NOT NULL,
    rules         TEXT NOT NULL, -- JSON, as in a record
    pace          TEXT NOT NULL,
    first         TEXT NOT NULL,
    rated         INTEGER NOT NULL,
    format        TEXT NOT NULL,

    host          INTEGER,
    phase         TEXT NOT NULL DEFAULT 'signup',
    open          INTEGER NOT NULL DEFAULT 1, -- neither over nor cancelled
    venue         TEXT NOT NULL DEFAULT 'threads',
    schedule      TEXT,    -- JSON: the rounds so far, once it has started
    expires_at    INTEGER, -- play time, while it takes entries
    version       INTEGER NOT NULL DEFAULT 0,

    shown_version INTEGER NOT NULL DEFAULT 0,
    board_channel INTEGER,
    board_message INTEGER,
    call_channel  INTEGER,
    call_message  INTEGER
) STRICT;
CREATE INDEX tournaments_by_channel ON tournaments (server, channel);
CREATE UNIQUE INDEX tournaments_open ON tournaments (channel) WHERE open;
CREATE INDEX tournaments_expiring ON tournaments (expires_at) WHERE expires_at IS NOT NULL;
CREATE INDEX tournaments_behind ON tournaments (id) WHERE shown_version < version;

CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number     INTEGER NOT NULL, -- from 0: the order of joining, and after the start the seeding
    member     INTEGER,          -- null once they have asked to be forgotten
    place      INTEGER,          -- once it is over
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_member ON entrants (member) WHERE member IS NOT NULL;
