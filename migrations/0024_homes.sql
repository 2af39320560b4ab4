-- A server's game room: the channel that holds its home panel and its daily post.
CREATE TABLE homes (
    server       INTEGER PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    channel      INTEGER,                    -- null once it is turned off
    chosen_at    INTEGER NOT NULL,
    lost_channel INTEGER,                    -- the channel, if it was deleted or shut the bot out
    messages     TEXT NOT NULL DEFAULT '{}', -- JSON: what the bot has posted

    changes      INTEGER NOT NULL DEFAULT 1, -- grows whenever something that the messages show may have changed
    seen_changes INTEGER NOT NULL DEFAULT 0,
    rests_until  INTEGER NOT NULL DEFAULT 0, -- a change waits until then
    next_at      INTEGER,                    -- when the home is next due if nothing changes
    due_at       INTEGER AS (iif(changes > seen_changes, min(rests_until, coalesce(next_at, rests_until)), next_at))
) STRICT;
CREATE INDEX homes_due ON homes (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX homes_by_channel ON homes (channel);

-- These triggers count the changes, so that no feature has to know of homes. A move fires none of them.
CREATE TRIGGER home_lobby_changed AFTER UPDATE OF stage ON games WHEN old.stage = 'lobby' BEGIN
    UPDATE homes SET changes = changes + 1 WHERE server = new.server;
END;

CREATE TRIGGER home_lobby_joined AFTER INSERT ON seats WHEN new.seat IS NULL BEGIN
    UPDATE homes SET changes = changes + 1 WHERE server = new.server;
END;

CREATE TRIGGER home_tournament_changed AFTER UPDATE OF phase ON tournaments BEGIN
    UPDATE homes SET changes = changes + 1 WHERE server = new.server;
END;

CREATE TRIGGER home_rating_added AFTER INSERT ON ratings BEGIN
    UPDATE homes SET changes = changes + 1 WHERE server = new.server;
END;

CREATE TRIGGER home_rating_changed AFTER UPDATE ON ratings BEGIN
    UPDATE homes SET changes = changes + 1 WHERE server = new.server;
END;

CREATE TRIGGER home_rating_removed AFTER DELETE ON ratings BEGIN
    UPDATE homes SET changes = changes + 1 WHERE server = old.server;
END;

CREATE TRIGGER home_exclusion_added AFTER INSERT ON exclusions BEGIN
    UPDATE homes SET changes = changes + 1 WHERE server = new.server;
END;

CREATE TRIGGER home_exclusion_removed AFTER DELETE ON exclusions BEGIN
    UPDATE homes SET changes = changes + 1 WHERE server = old.server;
END;

CREATE TRIGGER home_member_renamed AFTER UPDATE OF name ON members BEGIN
    UPDATE homes SET changes = changes + 1 WHERE server = new.server;
END;

CREATE TRIGGER home_member_erased AFTER DELETE ON members BEGIN
    UPDATE homes SET changes = changes + 1 WHERE server = old.server;
END;

CREATE TRIGGER home_server_changed AFTER UPDATE ON servers BEGIN
    UPDATE homes SET changes = changes + 1 WHERE server = new.id;
END;

CREATE TRIGGER home_puzzle_finished AFTER INSERT ON puzzles WHEN new.finished BEGIN
    UPDATE homes SET changes = changes + 1 WHERE server = new.server;
END;
