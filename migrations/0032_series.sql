ALTER TABLE servers ADD COLUMN timezone TEXT;
ALTER TABLE servers ADD COLUMN announce_role INTEGER;

-- Each tournament of a series has its own copy of these. `repeat` is NULL for any other.
ALTER TABLE tournaments ADD COLUMN repeat TEXT;
ALTER TABLE tournaments ADD COLUMN zone TEXT;
ALTER TABLE tournaments ADD COLUMN first_start INTEGER;
ALTER TABLE tournaments ADD COLUMN too_few_before INTEGER;
-- 'undecided', 'created', 'none', or why the series stops while its organiser has yet to be told.
ALTER TABLE tournaments ADD COLUMN sequel TEXT;
CREATE INDEX tournaments_awaiting_sequel ON tournaments (scope) WHERE sequel = 'undecided';

-- Whether the server's role is yet to be invited, the role while its ping is owed, and when that fell due.
ALTER TABLE tournaments ADD COLUMN invites INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN invited_role INTEGER;
ALTER TABLE tournaments ADD COLUMN invited_at INTEGER;
