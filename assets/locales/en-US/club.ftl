## What a home channel gets unasked.

# In the footer of the daily puzzle's post.
daily_post_solvers =
    { $solvers ->
        [0] Nobody here has solved it yet. Only you see your tries.
        [one] ✅ { $solvers } person here has solved it. Only you see your tries.
       *[other] ✅ { $solvers } people here have solved it. Only you see your tries.
    }

# Also the heading of the podium's picture.
season_month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }

season_title = 🏆 The podium of { $month }
season_champion = 👑 { $player } is the champion!
season_no_champion = Nobody won a rated round, so there is no champion. The podium shows the top of one board: { $board }.
season_leaders = The leaders of each board:
season_leader = - { $board }: { $players } ({ $figures })
season_rule = The champion has the most rated wins, counting at most { $most } against one opponent; then the fewest losses; then whoever got there first.
season_alt_text = The podium of { $month }: { $places }.

season_figures =
    { $wins ->
        [one] { $wins } win that counts
       *[other] { $wins } wins that count
    }, { $losses ->
        [one] { $losses } loss
       *[other] { $losses } losses
    }

# On a step of the podium: a dozen letters.
picture_season_score =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }

picture_season_subtitle = Most rated wins

# Also in the picture, in a month without a champion.
season_board =
    { $ranking ->
        [wins] Wins
        [rating] Rating gained
        [computer] Against the computer
        [survival] Survival
       *[puzzles] Daily puzzles
    }

season_champion_was =
    { $wins ->
        [one] 👑 { $player } is the champion, with { $wins } win. At most { $most } count against one opponent.
       *[other] 👑 { $player } is the champion, with { $wins } wins. At most { $most } count against one opponent.
    }

# In `stats`.
season_titles =
    { $titles ->
        [one] 👑 Champion of { $month }
       *[other] 👑 Champion { $titles } times, last in { $month }
    }

button_last_month = Last month's leaderboard

## What managers are told of it.

server_daily_works = The daily puzzle is posted at { $time } UTC. If today's is overdue, it comes now.
server_daily_needs_home = The daily puzzle is not posted until you set a `channel` for it.
server_daily_blocked = The daily puzzle is not posted until I can post in the home channel.
server_no_history = I lack Read Message History in the home channel. If Discord fails just as I post there, I cannot see whether the post arrived, and leave it out rather than double it.

server_role_works = I can give { $role } to each month's champion.
# A list of permissions follows.
server_role_lacks = The champion keeps the title but does not get { $role }, because I lack:
server_role_untried = Discord did not tell me about this server's roles. Check that the bot is a member, and try again in a moment.
# The next stands before an obstacle, and the one after it behind.
server_role_refused = Nothing was saved.
server_role_title_stays = The champion keeps the title.

# Name the menus and permissions as Discord does in this language.
server_role_obstacle =
    { $obstacle ->
        [deleted] The champion's role has been deleted. Set another `champion-role`.
        [everyone] Everybody has that role. Make a new one for the champion.
        [managed] { $role } belongs to an app or to boosters, so nobody can give it. Make a new role for the champion.
        [gives_power] { $role } has a permission that `@everyone` lacks, and winning games must give nobody power. Clear its permissions, or pick another role.
        [gives_power_in_channel] A channel allows { $role } more than taking part there, and winning games must give nobody power. Remove that under Edit Channel, Permissions, or pick another role.
        [above_moderator] { $role } is above a moderator's role, so they could not act on the champion. Move it down under Server Settings, Roles.
        [caller_cannot_manage] You need Manage Roles to choose the champion's role.
        [above_caller] You can choose only a role that is below your own highest, and { $role } is not.
        [above_bot] I cannot give { $role } until my own role is above it, under Server Settings, Roles.
        [champion_left] The champion was not in this server at my last try, and gets { $role } within a day of coming back.
       *[two_factor] This server lets only accounts with two-factor authentication give roles, and the bot's owner has not set it up.
    }

# The name of the role that the bot makes.
champion_role_name = Fox and Geese champion
server_role_question = I cannot check what { $role } may do in channels that are hidden from me. Shall I make a new role with no powers, or give champions { $role }?
server_role_cannot_make = I need Manage Roles to make the role. Grant it, and then tap { button_make_role } again.
button_make_role = Make a new role
button_use_role = Use this role
