### Descriptions of commands and options, and labels of choices: plain text of at most 100 characters.

# Under the bot's name in the member list.
command_status = /foxgeese help
command_foxgeese = Play Fox and Geese
command_admin = Manage Fox and Geese in this server
command_play = Play against the computer
command_challenge = Challenge a friend
command_open = Post a challenge that anyone may accept
command_hotseat = Two people play on one device
command_move = Type a move instead of tapping it
command_resume = Bring a game's board to this channel
command_undo = Take back your last move
command_draw = Offer a draw
command_resign = Give up a game
command_hint = See the best move, and why; not in rated rounds
command_review = See where a finished round was decided
command_replay = Show a finished round as an animation
command_analyse = Try moves on a private board, with the best move shown
command_tutorial = Learn the game in a minute
command_puzzle = Solve today's puzzle
command_games = List your open games, or find one to join or watch
command_history = Look through finished games, and review or replay one
command_leaderboard = See who is best here
command_stats = See a player's wins, losses and rating
command_settings = See or change your settings
command_rules = Learn how to play
command_help = New here? Start with this
command_privacy = See, download or delete your data
command_admin_settings = See or change this server's settings
command_admin_end = End a stuck game, with no result
command_admin_void = Take back a game's result, scores and rating changes
command_admin_reset = Empty this server's leaderboard and ratings
command_admin_check = Check this channel, and all that is switched on

option_side = Your side
option_level = How well the computer plays
option_pace = How much time the players have
option_board = Which ranking
option_period = All time, this month or last month (UTC)
option_rules = Which version of the game
option_rounds = How many rounds; sides swap each time
option_rated = Whether it is rated; yes unless you say
option_position = A position or moves to start from; unrated
option_private = Only you see the game; it still counts
option_opponent = Whom to challenge
option_player = Whose stats; yours if left out
option_whose = Whose games; yours if left out
option_whose_history = Whose finished games; yours if left out
option_move = Like c3-c4, or d4xd2 for a jump
option_round = Which round, if not your latest here
option_round_to_analyse = A round to look at
option_position_to_analyse = A position, a replay's file, or moves like c3-c4 d4-d5
option_game = Which game, if not your latest here
option_colour = The colour of your pieces
option_own_rules = The rule set of games that you start
option_one_tap = Move a goose in one tap, with a button for each move
option_danger = Against the computer, mark the geese that the fox could jump
option_text_board = Add the board as text, for screen readers
option_puzzle_hour = The hour (UTC) at which the daily puzzle is posted in the home channel
option_champion_role = A role without powers, for each month's champion
option_timezone = The time zone of start times: type a city
option_announce_role = A role to ping shortly before a tournament starts
option_notify = How to tell you that a game awaits you
option_challenges = Whether others may challenge you
option_language = The language that I answer you in
option_server_language = The language of messages that everybody sees
option_clear = Put a setting back to its default
option_home_channel = The channel that all games are played in
option_threads = Give each game between people a thread of its own
option_any_game = The game, by number or player

# Nine options list these, and a whole command has only 8,000 characters.
choice_rule_set =
    { $rule_set ->
        [sprint] sprint: five minutes
        [classic] classic: the simplest
        [thirteen] thirteen: traditional
        [fifteen] fifteen: with dice
       *[seventeen] seventeen: must jump
    }

# In the menu under the rules.
choice_rules = { rule_set_name }: { $summary }

choice_side =
    { $side ->
        [fox] fox: jump the geese
        [geese] geese: trap the fox
       *[random] random
    }

choice_level =
    { $level ->
        [beginner] 1 · beginner: overlooks a lot
        [easy] 2 · easy: start here
        [casual] 3 · casual: spots simple threats
        [medium] 4 · medium: punishes mistakes
        [tricky] 5 · tricky: has a plan
        [tough] 6 · tough: seldom slips
       *[hard] 7 · hard: near-perfect
    }

choice_pace =
    { $pace ->
        [relaxed]
            { $days ->
                [one] relaxed: { $days } day a move
               *[other] relaxed: { $days } days a move
            }
        [rapid] rapid: { $minutes } min each a round (sprint: { $sprint }), plus { $seconds } s a move
       *[live]
            { $minutes ->
                [one] live: { $minutes } minute a move
               *[other] live: { $minutes } minutes a move
            }
    }

choice_ranking =
    { $ranking ->
        [wins] wins
        [rating] rating
        [computer] computer
        [survival] survival
       *[puzzles] puzzles
    }

choice_whose =
    { $whose ->
        [mine] mine
       *[server] server: everybody's, to join or watch
    }

choice_period =
    { $period ->
        [all] all
        [month] month
       *[last-month] last-month
    }

choice_notify =
    { $notify ->
        [ping] ping: in the game's channel
        [dm] dm: a direct message with a link
       *[off] off: never
    }

choice_clear =
    { $setting ->
        [colour] colour: an orange fox, white geese
        [danger] danger: at levels 1 to 3
        [language] language: that of your Discord app
       *[rules] rules: the server's default
    }

choice_admin_clear =
    { $setting ->
        [channel] channel: games stay where they begin
        [puzzle-hour] puzzle-hour: no daily post
        [champion-role] champion-role: no role for the champion
        [timezone] timezone: no time zone
        [announce-role] announce-role: nobody is pinged
        [language] language: the server's own in Discord
       *[rules] rules: back to classic
    }

# Suggestions are plain text, in parts with " · " between them. This one follows a move.
suggestion_takes =
    { $geese ->
        [one] takes { $geese } goose
       *[other] takes { $geese } geese
    }

# The second player of an open challenge.
suggestion_anyone = anyone
suggestion_players = { $first } vs { $second }
suggestion_challenge = challenge

command_tournament = Create, follow and run tournaments
command_tournament_create = Post a tournament that members can join
command_tournament_list = List this server’s tournaments
command_tournament_show = The standings, your next opponent and the matches in play
command_tournament_leave = Leave a tournament
command_tournament_start = Start a tournament now
command_tournament_cancel = Cancel a tournament
command_tournament_remove = Remove a player from a tournament
option_tournament = Which one, if there are several
option_tournament_name = What it is called
option_format = How players are paired
option_starts = When, such as 30m, 19:00 or friday 7pm
option_repeat = Hold it again at the same time
choice_repeat =
    { $repeat ->
        [daily] daily
       *[weekly] weekly
    }
option_size = The most players
option_entrant = Whom to remove
option_organisers = Who may create tournaments
choice_format =
    { $format ->
        [arena] arena: come and go, for a set time
        [knockout] knockout: lose and you are out
        [league] league: everyone plays everyone
       *[swiss] swiss: a few stages, and nobody is out
    }
choice_organisers =
    { $organisers ->
        [managers] managers: those with Manage Events or Manage Server
       *[everyone] everyone
    }
option_minutes = An arena’s length (default 45)

command_admin_bar = Keep a member out of games with people, tournaments and leaderboards
command_admin_unbar = Lift a bar, or list who is barred
command_admin_export = Get games, the leaderboard or a tournament as a spreadsheet
option_barred = Whom to bar
option_days = For how many days; { $days } if left out
option_reason = Why; the member is told
option_unbarred = Whose bar to lift; leave it out for the list
option_what = What to export
option_exported = Only this tournament
choice_export =
    { $what ->
        [games] games: each finished round, with its moves
        [leaderboard] leaderboard: every player, over all time
       *[tournament] tournament: its standings
    }
