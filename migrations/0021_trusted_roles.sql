-- Champions' roles that the bot made, or that a manager vouched for in the channels hidden from the bot.
CREATE TABLE trusted_roles (
    server INTEGER NOT NULL,
    role   INTEGER NOT NULL,
    made   INTEGER NOT NULL,
    PRIMARY KEY (server, role)
) STRICT, WITHOUT ROWID;
