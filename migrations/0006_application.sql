-- The Discord application whose games these are. Another's token is refused.
CREATE TABLE application (
    id         INTEGER PRIMARY KEY CHECK (id = 1),
    discord_id INTEGER NOT NULL
) STRICT;
