### The screen that `help` opens.

# The next seven are the lobby's buttons, two or three to a row.
button_play = Play
button_choose_game = Side, level, rules
button_quick_game = Quick game
button_challenge = Challenge
button_puzzles = Puzzles
button_learn = Learn
button_commands = Commands

# Also the title above the menus for side, level and rules.
button_play_computer = Play the computer
button_challenge_anyone = Challenge anyone
# After a loss.
button_previous_level = Level down

# Plain text.
lobby_footer = Play starts a game against the computer. Quick game finds you a person.

# The lobby's menu, and its entries.
lobby_more = Rules, stats and more
lobby_shortcut =
    { $to ->
        [rules] { button_how_to_play }
        [games] { games_title }
        [watch] { watching_title }
        [tournaments] Tournaments
        [leaderboard] Leaderboard
        [stats] { stats_title }
        [history] Finished games
        [analyse] Analysis board
        [hotseat] Two people on one phone
        [settings] Settings
       *[privacy] { privacy_title }
    }
lobby_start_alerts = Tell me when somebody is waiting

lobby_challenge = The challenge is sent as soon as you pick a member.
lobby_pick_member = Pick a member
