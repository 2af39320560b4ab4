-- A game in which one seat is the whole channel's. That seat has neither a member nor a computer.
CREATE TABLE crowds (
    game    INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    server  INTEGER NOT NULL,
    host    INTEGER,          -- null once they have asked to be forgotten
    seconds INTEGER NOT NULL, -- how long each vote stays open
    stopped TEXT              -- why it was not played to its end
) STRICT;
CREATE INDEX crowds_of_server ON crowds (server);
CREATE INDEX crowds_by_host ON crowds (host) WHERE host IS NOT NULL;

-- Each move that has had a vote. It stays when its voters go, and so keeps its place in a tie.
CREATE TABLE proposals (
    id      INTEGER PRIMARY KEY, -- the order of proposing
    game    INTEGER NOT NULL REFERENCES crowds ON DELETE CASCADE,
    number  INTEGER NOT NULL,    -- the entry that it would be: see moves
    move    TEXT NOT NULL,       -- as in a record, without luck
    is_best INTEGER,             -- whether the hard computer would have played it, once that is known
    UNIQUE (game, number, move)
) STRICT;

CREATE TABLE votes (
    game   INTEGER NOT NULL REFERENCES crowds ON DELETE CASCADE,
    number INTEGER NOT NULL,
    member INTEGER NOT NULL,
    move   TEXT NOT NULL,
    PRIMARY KEY (game, number, member)
) STRICT, WITHOUT ROWID;
CREATE INDEX votes_of_member ON votes (member);
