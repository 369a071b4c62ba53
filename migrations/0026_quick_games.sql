-- Whether `Quick game` made this game, or the one that it is a rematch of.
ALTER TABLE games ADD COLUMN quick INTEGER NOT NULL DEFAULT 0;

-- When to tell the members who asked that this challenge is waiting.
ALTER TABLE boards ADD COLUMN alerts_due_at INTEGER;
CREATE INDEX boards_by_alerts ON boards (alerts_due_at) WHERE alerts_due_at IS NOT NULL;

-- Who has asked to be told. A row stays when they stop, so that asking again lifts no limit.
CREATE TABLE alerts (
    player  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    server  INTEGER NOT NULL,
    wanted  INTEGER NOT NULL,
    told_at INTEGER,
    -- These two are set while Discord may have the alert or not.
    pending_game   INTEGER REFERENCES games ON DELETE SET NULL,
    pending_direct INTEGER,
    PRIMARY KEY (player, server)
) STRICT, WITHOUT ROWID;
CREATE INDEX alerts_by_server ON alerts (server) WHERE wanted;
CREATE INDEX alerts_by_game ON alerts (pending_game) WHERE pending_game IS NOT NULL;
