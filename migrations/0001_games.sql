-- Times are milliseconds since the Unix epoch. A scope is a server's id, else a DM channel's.

CREATE TABLE players (
    id               INTEGER PRIMARY KEY,
    colour           TEXT,
    rules            TEXT,
    text_board       INTEGER NOT NULL DEFAULT 0,
    notify           TEXT    NOT NULL DEFAULT 'ping',
    challenges       INTEGER NOT NULL DEFAULT 1,
    tutorial_offered INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Names are kept by scope: a nickname stays in its server, and outlives the player's leaving it.
CREATE TABLE members (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    scope  INTEGER NOT NULL,
    name   TEXT    NOT NULL,
    PRIMARY KEY (player, scope)
) STRICT, WITHOUT ROWID;

CREATE TABLE servers (
    id          INTEGER PRIMARY KEY,
    rules       TEXT,
    -- Entries up to this id came before the leaderboard's last reset.
    reset_after INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE games (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    scope          INTEGER NOT NULL,
    in_server      INTEGER NOT NULL,
    bot_present    INTEGER NOT NULL,
    -- 'people', 'hotseat', or the computer's level.
    opposition     TEXT    NOT NULL,
    pace           TEXT,
    rated          INTEGER NOT NULL,
    rules          TEXT    NOT NULL,
    rounds         INTEGER NOT NULL,
    side           TEXT    NOT NULL,
    -- 'challenge', 'playing', or why the game is over.
    phase          TEXT    NOT NULL DEFAULT 'challenge',
    offer          TEXT,
    offer_by       TEXT,
    offer_declined INTEGER NOT NULL DEFAULT 0,
    deadline_at    INTEGER,
    warning_at     INTEGER,
    computer_owes  INTEGER NOT NULL DEFAULT 0,
    sequel         INTEGER REFERENCES games ON DELETE SET NULL,
    version        INTEGER NOT NULL DEFAULT 0,
    revision       INTEGER NOT NULL DEFAULT 0,
    created_at     INTEGER NOT NULL
) STRICT;
CREATE INDEX games_by_scope ON games (scope);
CREATE INDEX games_open ON games (scope) WHERE phase IN ('challenge', 'playing');
CREATE INDEX games_by_alarm ON games (coalesce(warning_at, deadline_at)) WHERE deadline_at IS NOT NULL;
CREATE INDEX games_awaiting_computer ON games (id) WHERE computer_owes;
CREATE INDEX games_by_sequel ON games (sequel) WHERE sequel IS NOT NULL;

CREATE TABLE seats (
    game       INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat       TEXT    NOT NULL CHECK (seat IN ('first', 'second')),
    player     INTEGER REFERENCES players ON DELETE SET NULL,
    -- These two repeat the game's, so that one index finds a player's games.
    scope      INTEGER NOT NULL,
    open       INTEGER NOT NULL,
    active_at  INTEGER,
    notice     TEXT,
    notice_due INTEGER,
    -- The kinds of offer made since the last move, separated by spaces.
    asked      TEXT    NOT NULL,
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player, scope, open, active_at) WHERE player IS NOT NULL;
CREATE INDEX seats_by_notice ON seats (notice_due) WHERE notice_due IS NOT NULL;

CREATE TABLE rounds (
    game      INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    -- From 0.
    number    INTEGER NOT NULL,
    fox_seat  TEXT    NOT NULL,
    -- A position, and moves separated by spaces, in the engine's notation.
    start     TEXT    NOT NULL,
    moves     TEXT    NOT NULL,
    chain     TEXT,
    fox_die   INTEGER,
    geese_die INTEGER,
    assisted  INTEGER NOT NULL,
    ending    TEXT,
    ended_at  INTEGER,
    counting  TEXT,
    PRIMARY KEY (game, number)
) STRICT;

CREATE TABLE boards (
    game             INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    channel          INTEGER NOT NULL,
    message          INTEGER,
    round            INTEGER NOT NULL DEFAULT 0,
    shown            INTEGER NOT NULL DEFAULT 0,
    replaced         INTEGER,
    pinged           TEXT,
    failures         INTEGER NOT NULL DEFAULT 0,
    pictures_refused INTEGER NOT NULL DEFAULT 0,
    lack_named       INTEGER NOT NULL DEFAULT 0,
    -- When to send an owed board unasked; NULL if none is owed, or only a click can help.
    due_at           INTEGER
) STRICT;
CREATE INDEX boards_by_due ON boards (due_at) WHERE due_at IS NOT NULL;

-- One row for each player of each scored round, in the order of finishing.
CREATE TABLE entries (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    game        INTEGER NOT NULL,
    round       INTEGER NOT NULL,
    seat        TEXT    NOT NULL,
    scope       INTEGER NOT NULL,
    player      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    opponent    INTEGER REFERENCES players ON DELETE SET NULL,
    opposition  TEXT    NOT NULL,
    rules       TEXT    NOT NULL,
    side        TEXT    NOT NULL,
    assisted    INTEGER NOT NULL,
    score       TEXT    NOT NULL CHECK (score IN ('win', 'loss', 'draw')),
    ranked      INTEGER NOT NULL,
    rating_gain REAL,
    rating      REAL,
    deviation   REAL,
    volatility  REAL,
    at          INTEGER NOT NULL,
    UNIQUE (game, round, seat),
    FOREIGN KEY (game, round) REFERENCES rounds ON DELETE CASCADE
) STRICT;
CREATE INDEX entries_by_player ON entries (player, scope, id, opposition, assisted, score, rating_gain);
CREATE INDEX entries_by_pair ON entries (opponent, player, scope, at, score) WHERE opponent IS NOT NULL;

-- A cache: the sums of each player's entries.
CREATE TABLE scores (
    player     INTEGER NOT NULL,
    scope      INTEGER NOT NULL,
    opposition TEXT    NOT NULL,
    rules      TEXT    NOT NULL,
    side       TEXT    NOT NULL,
    assisted   INTEGER NOT NULL,
    wins       INTEGER NOT NULL,
    losses     INTEGER NOT NULL,
    draws      INTEGER NOT NULL,
    PRIMARY KEY (player, scope, opposition, rules, side, assisted),
    FOREIGN KEY (player, scope) REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- A cache: the sums of each player's ranked entries and puzzle credits since the last reset.
CREATE TABLE standings (
    player     INTEGER NOT NULL,
    scope      INTEGER NOT NULL,
    -- As in 202612, or 0 for all time.
    month      INTEGER NOT NULL,
    wins       INTEGER NOT NULL,
    losses     INTEGER NOT NULL,
    draws      INTEGER NOT NULL,
    rating     REAL    NOT NULL,
    deviation  REAL    NOT NULL,
    volatility REAL    NOT NULL,
    -- The hardest win against the computer, from 1 (easy, as geese) to 6 (hard, as fox).
    feat       INTEGER NOT NULL,
    feat_wins  INTEGER NOT NULL,
    puzzles    INTEGER NOT NULL,
    PRIMARY KEY (player, scope, month),
    FOREIGN KEY (player, scope) REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_by_scope ON standings (scope);
CREATE INDEX standings_by_wins ON standings (scope, month, wins DESC, losses, player, draws) WHERE wins + losses + draws > 0;
CREATE INDEX standings_by_rating ON standings (scope, month, rating DESC, losses, player, wins, draws) WHERE wins + losses + draws > 0;
CREATE INDEX standings_by_feat ON standings (scope, month, feat DESC, feat_wins DESC) WHERE feat != 0;
CREATE INDEX standings_by_puzzles ON standings (scope, month, puzzles DESC) WHERE puzzles != 0;

-- The puzzle that a day's first player was given, so that no upgrade changes a day under way.
CREATE TABLE puzzle_days (
    -- Whole UTC days since the epoch.
    day    INTEGER PRIMARY KEY,
    puzzle TEXT    NOT NULL
) STRICT;

-- A player's daily puzzles, and their latest practice puzzle.
CREATE TABLE solvings (
    player      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    kind        TEXT    NOT NULL CHECK (kind IN ('daily', 'practice')),
    -- The day, or the place in the practice pool.
    number      INTEGER NOT NULL,
    puzzle      TEXT    NOT NULL,
    moves       TEXT    NOT NULL DEFAULT '',
    wrong_tries INTEGER NOT NULL DEFAULT 0,
    progress    TEXT    NOT NULL DEFAULT 'open',
    PRIMARY KEY (player, kind, number)
) STRICT, WITHOUT ROWID;

-- The scopes whose leaderboard has counted a solved day, since its last reset.
CREATE TABLE puzzle_credits (
    player INTEGER NOT NULL,
    scope  INTEGER NOT NULL,
    day    INTEGER NOT NULL,
    PRIMARY KEY (player, scope, day),
    FOREIGN KEY (player, scope) REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX puzzle_credits_by_scope ON puzzle_credits (scope);

-- When the bot was last known to be up, so that deadlines can move by its downtime.
CREATE TABLE pulse (
    id       INTEGER PRIMARY KEY CHECK (id = 1),
    alive_at INTEGER NOT NULL
) STRICT;
