-- What a server's managers have switched on. The hour is UTC.
ALTER TABLE servers ADD COLUMN channel INTEGER;
ALTER TABLE servers ADD COLUMN threads INTEGER NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN puzzle_hour INTEGER;
ALTER TABLE servers ADD COLUMN champion_role INTEGER;
