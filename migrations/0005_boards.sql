-- How far each board's messages have followed its game or its tournament.
CREATE TABLE boards (
    id            INTEGER PRIMARY KEY,        -- a game's id, or a tournament's negated
    version       INTEGER NOT NULL DEFAULT 0, -- grows with every change
    ping          TEXT,                       -- why the awaited members are notified
    ping_version  INTEGER NOT NULL DEFAULT 0,
    wants_thread  INTEGER NOT NULL DEFAULT 0,
    shown_version INTEGER NOT NULL DEFAULT 0,
    board_channel INTEGER,
    board_message INTEGER,
    ping_channel  INTEGER,
    ping_message  INTEGER
) STRICT;

INSERT INTO boards
SELECT -id, version, NULL, 0, 0, shown_version, board_channel, board_message, call_channel, call_message FROM tournaments
UNION ALL
SELECT id, version, call, call_version, wants_thread, shown_version, board_channel, board_message, call_channel, call_message FROM games;

CREATE INDEX boards_behind ON boards (id) WHERE shown_version < version;

CREATE TRIGGER game_added AFTER INSERT ON games BEGIN INSERT INTO boards (id) VALUES (new.id); END;
CREATE TRIGGER game_removed AFTER DELETE ON games BEGIN DELETE FROM boards WHERE id = old.id; END;
CREATE TRIGGER tournament_added AFTER INSERT ON tournaments BEGIN INSERT INTO boards (id) VALUES (-new.id); END;
CREATE TRIGGER tournament_removed AFTER DELETE ON tournaments BEGIN DELETE FROM boards WHERE id = -old.id; END;

DROP INDEX games_behind;
ALTER TABLE games DROP COLUMN version;
ALTER TABLE games DROP COLUMN call;
ALTER TABLE games DROP COLUMN call_version;
ALTER TABLE games DROP COLUMN wants_thread;
ALTER TABLE games DROP COLUMN shown_version;
ALTER TABLE games DROP COLUMN board_channel;
ALTER TABLE games DROP COLUMN board_message;
ALTER TABLE games DROP COLUMN call_channel;
ALTER TABLE games DROP COLUMN call_message;

DROP INDEX tournaments_behind;
ALTER TABLE tournaments DROP COLUMN version;
ALTER TABLE tournaments DROP COLUMN shown_version;
ALTER TABLE tournaments DROP COLUMN board_channel;
ALTER TABLE tournaments DROP COLUMN board_message;
ALTER TABLE tournaments DROP COLUMN call_channel;
ALTER TABLE tournaments DROP COLUMN call_message;
