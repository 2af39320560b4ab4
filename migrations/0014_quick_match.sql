-- Whether a member is pinged when somebody looks for a game, and when they last were.
ALTER TABLE members ADD COLUMN alerts INTEGER NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN alerted_at INTEGER NOT NULL DEFAULT 0;
-- JSON: their roles as last seen, which say what channels they see. Kept only while alerts are on.
ALTER TABLE members ADD COLUMN roles TEXT;
CREATE INDEX members_to_alert ON members (server, alerted_at) WHERE alerts;

CREATE INDEX games_waiting ON games (server) WHERE stage = 'lobby';

-- Whom the bot has given the champion's role, so that it can take it again.
CREATE TABLE champions (
    server INTEGER NOT NULL,
    member INTEGER NOT NULL,
    role   INTEGER NOT NULL,
    PRIMARY KEY (server, member),
    FOREIGN KEY (server, member) REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
