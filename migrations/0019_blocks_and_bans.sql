-- The secret behind every pseudonym. A pseudonym is a keyed hash of a member's id, and outlives their erasure.
CREATE TABLE pseudonym_key (key BLOB NOT NULL) STRICT;
INSERT INTO pseudonym_key VALUES (randomblob(32));

-- Who has blocked whom, by their pseudonyms. A block holds in every server and chat.
CREATE TABLE blocks (
    blocker INTEGER NOT NULL,
    blocked INTEGER NOT NULL,
    member  INTEGER, -- the id of the blocked member, until either of the two is erased
    PRIMARY KEY (blocker, blocked)
) STRICT, WITHOUT ROWID;
CREATE INDEX blocks_by_blocked ON blocks (blocked);

-- Bans, and the exclusions and removals from tournaments of members who have been erased.
CREATE TABLE sanctions (
    server    INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    sanction  TEXT NOT NULL, -- 'ban', 'exclusion', or 'removal-' and a tournament's id
    pseudonym INTEGER NOT NULL,
    member    INTEGER,       -- their id, until they are erased
    PRIMARY KEY (server, sanction, pseudonym)
) STRICT, WITHOUT ROWID;
CREATE INDEX sanctions_by_pseudonym ON sanctions (pseudonym);

-- The last hour's pings that one member caused another at will, by their pseudonyms.
CREATE TABLE recent_pings (
    sender   INTEGER NOT NULL,
    receiver INTEGER NOT NULL,
    at       INTEGER NOT NULL
) STRICT;
CREATE INDEX recent_pings_by_sender ON recent_pings (sender);

-- The last actions of each server's moderators. A member who has been erased is null.
CREATE TABLE moderator_actions (
    id        INTEGER PRIMARY KEY,
    server    INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    moderator INTEGER,
    action    TEXT NOT NULL,
    member    INTEGER, -- an action concerns either a member or a game
    game      INTEGER,
    at        INTEGER NOT NULL
) STRICT;
CREATE INDEX moderator_actions_in_server ON moderator_actions (server);
CREATE INDEX moderator_actions_by_moderator ON moderator_actions (moderator);
CREATE INDEX moderator_actions_by_member ON moderator_actions (member);

-- The message that alerted members to an offer, until that offer is gone.
CREATE TABLE alerts (
    game    INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    message INTEGER NOT NULL
) STRICT;

-- The ping of an invitation now says, with a bit for each player, whom it may reach.
UPDATE boards SET ping = '{"invitation":255}' WHERE ping = '"invitation"';
