-- What moderators and managers have done. A line is deleted after a year.
CREATE TABLE log_lines (
    id        INTEGER PRIMARY KEY,
    server    INTEGER NOT NULL,
    at        INTEGER NOT NULL,
    moderator INTEGER REFERENCES players ON DELETE SET NULL,
    action    TEXT    NOT NULL,
    -- No reference, since the line outlasts a game that is deleted with its player's data.
    game      INTEGER,
    member    INTEGER REFERENCES players ON DELETE SET NULL,
    until     INTEGER,
    reason    TEXT
) STRICT;
CREATE INDEX log_lines_by_server ON log_lines (server, at);
CREATE INDEX log_lines_by_moderator ON log_lines (moderator) WHERE moderator IS NOT NULL;
CREATE INDEX log_lines_by_member ON log_lines (member) WHERE member IS NOT NULL;

-- The bars in force. The line has the end and the reason.
CREATE TABLE bars (
    -- A keyed hash of the server and the member, which outlasts the member's data.
    hash   BLOB PRIMARY KEY,
    server INTEGER NOT NULL,
    -- NULL only while nothing is stored about them in this server.
    player INTEGER REFERENCES players ON DELETE SET NULL,
    line   INTEGER NOT NULL UNIQUE REFERENCES log_lines ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX bars_by_server ON bars (server, player);
CREATE INDEX bars_by_player ON bars (player) WHERE player IS NOT NULL;
