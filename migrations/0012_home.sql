-- What a server's managers have switched on. The hour is UTC.
ALTER TABLE servers ADD COLUMN channel INTEGER;
ALTER TABLE servers ADD COLUMN threads INTEGER NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN puzzle_hour INTEGER;
ALTER TABLE servers ADD COLUMN champion_role INTEGER;

-- Whether a board follows its players to other channels, and where it goes if its own refuses it.
ALTER TABLE boards ADD COLUMN stay TEXT NOT NULL DEFAULT 'follows';
ALTER TABLE boards ADD COLUMN fallback INTEGER;
-- What is next to do for the game's thread.
ALTER TABLE boards ADD COLUMN thread_step TEXT;
-- The short message that the thread is started from, and whose id it has; and what that says of this game.
ALTER TABLE boards ADD COLUMN summary INTEGER;
ALTER TABLE boards ADD COLUMN summary_channel INTEGER;
ALTER TABLE boards ADD COLUMN summary_says TEXT;
CREATE INDEX boards_by_summary ON boards (summary) WHERE summary IS NOT NULL;
