### A player's settings and data.

# Each line begins with the name of its option, and ends with its value in bold. The menus use the two parts.
settings_colour = `colour` of your pieces: **{ colour_name }**
settings_usual_colour = `colour` of your pieces: **an orange fox, white geese**
settings_rules = `rules` of games that you start: **{ rule_set_name }**
settings_server_rules = `rules` of games that you start: **the server's default**

# $name is a language's own name for itself.
settings_language = `language` of private replies and your solo games: **{ $name }**
settings_client_language = `language` of private replies and your solo games: **that of your Discord app**

settings_one_tap =
    { $on ->
        [yes] `one-tap` moves for your geese: **on**
       *[no] `one-tap` moves for your geese: **off**
    }

settings_danger =
    { $on ->
        [yes] `danger` marks against the computer: **on**
       *[no] `danger` marks against the computer: **off**
    }

settings_danger_by_level = `danger` marks against the computer: **at levels 1 to 3**

settings_text_board =
    { $on ->
        [yes] `text-board`, for screen readers: **on**
       *[no] `text-board`, for screen readers: **off**
    }

settings_notify =
    { $notify ->
        [ping] `notify` when a game awaits you: **a ping in the channel**
        [dm] `notify` when a game awaits you: **a DM with a link**
       *[off] `notify` when a game awaits you: **off**
    }

settings_challenges =
    { $on ->
        [yes] `challenges` from others: **accepted**
       *[no] `challenges` from others: **refused**
    }

settings_title =
    { $changed ->
        [yes] Settings saved
       *[no] Your settings
    }

settings_footer = Your settings follow you to every server.
settings_change = Change a setting

privacy_title = Your data

privacy_stored =
    This bot stores only what it needs to run your games:
    - your Discord id, and your name in each server or chat where you played or were challenged
    - your settings
    - your games: their moves, times and results, and the channel that they are in
    - your scores, ratings, lessons, puzzle results and places on monthly podiums, and whether it gave you a champion's role
    - the tournaments that you created, entered or were removed from
    - for a year, your bars with their reasons, and what you did as a moderator

    It cannot read your messages, and shares nothing. Data is kept until you delete it.

# The next two describe a file.
privacy_json = All that this bot stores about you, as JSON.
privacy_zip = All that this bot stores about you, as JSON in a ZIP archive.
privacy_more_follows = Your data does not fit in one file. The next follows in a moment.
privacy_export = This is all that I store about you. Times are in milliseconds since 1970, UTC.

privacy_confirm =
    Delete all your data, in every server? This cannot be undone.
    Your open games are resigned, and you leave your tournaments. Your settings, scores, ratings, lessons, puzzle results and solo games are erased. Your opponents keep their results, against an anonymous player.

privacy_deleted =
    Your data has been deleted. My own backup copies keep it for at most { $days } days. I keep a coded form of your id for as long, so that no backup can bring your data back.
    Messages that are already in channels stay there, like any others.
    Limits still apply, such as a removal from a tournament: I keep a coded form of your id until each one ends.
