-- Who may create tournaments.
ALTER TABLE servers ADD COLUMN organisers TEXT NOT NULL DEFAULT 'managers';

CREATE TABLE tournaments (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    scope         INTEGER NOT NULL,
    channel       INTEGER NOT NULL,
    card          INTEGER,
    -- Whether the bot may make threads in that channel, as last seen.
    threads       INTEGER NOT NULL,
    creator       INTEGER REFERENCES players ON DELETE SET NULL,
    name          TEXT    NOT NULL,
    format        TEXT    NOT NULL,
    rules         TEXT    NOT NULL,
    pace          TEXT    NOT NULL,
    rated         INTEGER NOT NULL,
    size          INTEGER NOT NULL,
    starts_at     INTEGER,
    created_at    INTEGER NOT NULL,
    -- 'open', 'running', 'finished', or why it was cancelled.
    progress      TEXT    NOT NULL DEFAULT 'open',
    stages        INTEGER NOT NULL DEFAULT 0,
    reminded      INTEGER,
    announced     INTEGER NOT NULL DEFAULT 0,
    failing_since INTEGER,
    -- The card is owed while `shown` is behind `revision`.
    revision      INTEGER NOT NULL DEFAULT 1,
    shown         INTEGER NOT NULL DEFAULT 0,
    failures      INTEGER NOT NULL DEFAULT 0,
    due_at        INTEGER,
    -- Set while Discord may have such a post or not.
    card_begun_at         INTEGER,
    announcement_begun_at INTEGER
) STRICT;
CREATE INDEX tournaments_by_scope ON tournaments (scope);
CREATE INDEX tournaments_by_creator ON tournaments (creator) WHERE creator IS NOT NULL;
CREATE INDEX tournaments_by_due ON tournaments (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    -- From 0. Before the start it is the order of joining.
    seed       INTEGER NOT NULL,
    player     INTEGER REFERENCES players ON DELETE SET NULL,
    withdrawn  INTEGER NOT NULL,
    rejoined   INTEGER NOT NULL,
    -- A cache: whether they hold the title.
    won        INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament, seed)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_player ON entrants (player) WHERE player IS NOT NULL;

-- Those whom an organiser has removed from a tournament.
CREATE TABLE removals (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    player     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (tournament, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX removals_by_player ON removals (player);

CREATE TABLE pairings (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    stage      INTEGER NOT NULL,
    slot       INTEGER NOT NULL,
    -- Seeds. A bye has no lower one.
    higher     INTEGER NOT NULL,
    lower      INTEGER,
    game       INTEGER REFERENCES games ON DELETE SET NULL,
    outcome    TEXT,
    winner     INTEGER,
    PRIMARY KEY (tournament, stage, slot)
) STRICT, WITHOUT ROWID;
CREATE INDEX pairings_by_game ON pairings (game) WHERE game IS NOT NULL;

-- No reference, since tournaments are never deleted and checking one would read every game.
ALTER TABLE games ADD COLUMN tournament INTEGER;
ALTER TABLE seats ADD COLUMN ready INTEGER NOT NULL DEFAULT 0;
