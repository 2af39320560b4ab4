-- Times are Unix seconds. "Play time" is that, less all the time for which the bot was down.

CREATE TABLE clock (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    seen_at INTEGER NOT NULL, -- when the bot was last known to be connected
    lost    INTEGER NOT NULL  -- seconds spent down or disconnected, ever
) STRICT;

-- Requests that have been handled, so that a redelivery takes no effect.
CREATE TABLE requests (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL
) STRICT;

CREATE TABLE servers (
    id       INTEGER PRIMARY KEY,
    language TEXT NOT NULL,              -- the server's own, as last seen
    settings TEXT NOT NULL DEFAULT '{}', -- JSON
    season   INTEGER NOT NULL DEFAULT 1,
    gone_at  INTEGER                     -- when the bot was removed from it
) STRICT;

CREATE TABLE members (
    server        INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    id            INTEGER NOT NULL,
    name          TEXT NOT NULL,
    notifications INTEGER NOT NULL DEFAULT 1,
    challenges    INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (server, id)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_id ON members (id);

CREATE TABLE games (
    id            INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: old buttons carry it
    server        INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    kind          TEXT NOT NULL,
    rules         TEXT NOT NULL, -- JSON, as in a record
    pace          TEXT NOT NULL,
    first         TEXT NOT NULL, -- how the seat order is to be settled
    seed          BLOB NOT NULL, -- secret until the game ends
    rematch_of    INTEGER,
    tournament    INTEGER,
    created_at    INTEGER NOT NULL,

    channel       INTEGER NOT NULL DEFAULT 0,
    stage         TEXT NOT NULL DEFAULT 'lobby',
    open          INTEGER NOT NULL DEFAULT 1, -- neither over nor cancelled
    host          INTEGER,
    rated         INTEGER NOT NULL DEFAULT 0,
    opening       TEXT,          -- JSON: how the seat order was settled
    hand          TEXT,          -- a rock-paper-scissors hand that waits for the other
    ending        TEXT,
    void          INTEGER NOT NULL DEFAULT 0,
    wants_thread  INTEGER NOT NULL DEFAULT 0,
    paused        INTEGER NOT NULL DEFAULT 0,
    locked        INTEGER NOT NULL DEFAULT 0,
    stopped_at    INTEGER,       -- play time

    to_move       INTEGER,
    thinking      INTEGER NOT NULL DEFAULT 0, -- a computer is to move
    deadline      INTEGER,       -- play time
    reminded      INTEGER NOT NULL DEFAULT 0,
    wake_at       INTEGER,       -- play time: the next reminder, time-out or expiry
    version       INTEGER NOT NULL DEFAULT 0,
    call          TEXT,
    call_version  INTEGER NOT NULL DEFAULT 0,
    updated_at    INTEGER NOT NULL DEFAULT 0,

    shown_version INTEGER NOT NULL DEFAULT 0,
    board_channel INTEGER,
    board_message INTEGER,
    call_channel  INTEGER,
    call_message  INTEGER
) STRICT;
CREATE INDEX games_by_server ON games (server);
CREATE INDEX games_open ON games (channel) WHERE open;
CREATE INDEX games_waking ON games (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX games_thinking ON games (id) WHERE thinking;
CREATE INDEX games_behind ON games (id) WHERE shown_version < version;
CREATE INDEX games_rematches ON games (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX games_of_tournament ON games (tournament) WHERE tournament IS NOT NULL;

-- A seat with neither a member nor a computer is anonymous: its member asked to be forgotten.
CREATE TABLE seats (
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    joined   INTEGER NOT NULL, -- the order of joining, from 0
    server   INTEGER NOT NULL,
    member   INTEGER,
    computer TEXT,
    ready    INTEGER NOT NULL,
    sitting  INTEGER NOT NULL, -- the game is open and they have a part in it
    seat     INTEGER,          -- the turn order, from 0
    offer    TEXT,
    series   INTEGER NOT NULL, -- wins in the games that this is a rematch of
    place    INTEGER,
    result   TEXT,
    feats    TEXT NOT NULL,    -- names, with spaces between
    PRIMARY KEY (game, joined)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_of_member ON seats (member, server, game) WHERE member IS NOT NULL;
CREATE INDEX seats_sitting ON seats (member, server, game, sitting) WHERE sitting;

-- Append-only.
CREATE TABLE moves (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL, -- from 0
    entry  TEXT NOT NULL,    -- as in a record, with its luck
    seat   INTEGER,          -- who chose it, if it is a move
    at     INTEGER NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;
