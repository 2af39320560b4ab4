-- Each direct message, group, or channel of a server that lacks the bot is stored as a server of its own, so that
-- nothing of one shows in another. Its id is the channel's, negated, and this says in JSON what kind of place it is.
ALTER TABLE servers ADD COLUMN outside TEXT;

-- No event tells of such a place's end, so it is erased once nobody is stored there.
CREATE TRIGGER outsider_removed AFTER DELETE ON members BEGIN
    UPDATE servers SET gone_at = 0
    WHERE id = old.server AND outside NOTNULL AND NOT EXISTS (SELECT 1 FROM members WHERE server = old.server);
END;
