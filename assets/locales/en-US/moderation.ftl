### Bars, what moderators may do, and the log of it.

# A bar keeps a member out of a server's games with people, tournaments and leaderboards. It is not Discord's ban.
bar_done = { $player } is barred from games with people, tournaments and leaderboards here until { $time }.
bar_told =
    { $was_told ->
        [yes] I have told them by DM.
       *[no] I could not send them a DM, so I will tell them when they try to play.
    }
bar_lifted = { $player } is no longer barred.

# To the member. The moderator's own words follow bar_reason.
bar_notice = A moderator has barred you from games with people, tournaments and leaderboards in { $server } until { $time }.
bar_notice_lifted = Your bar in { $server } has been lifted.
bar_reason = The reason given:
bar_still_open = You can still play the computer, and solve puzzles.

refusal_barred = A moderator has barred you from games with people, tournaments and leaderboards here until { $time }.
refusal_opponent_barred = That member cannot play against people here for now. Challenge somebody else.
refusal_not_moderator = That needs Moderate Members, Manage Messages or Manage Server. Ask somebody who has one of them.
refusal_moderating_own_game = You play in that game. Ask another moderator, or somebody with Manage Server.
refusal_barring_own_opponent = A bar would end your own game with that member. Ask another moderator, or somebody with Manage Server.
refusal_moderating_own_tournament = That concerns a tournament that you have entered. Ask another moderator, or somebody with Manage Server.
refusal_moderating_oneself = You cannot do that to yourself. Ask somebody else with Manage Server.
refusal_moderating_manager = That concerns a member with Manage Server, so it needs Manage Server too. Ask somebody who has it.
refusal_managers_unknown = Discord did not tell me who manages this server. Try again, or ask somebody with Manage Server.
refusal_channels_unknown = Discord did not tell me which channels you can see. Try again in a minute.
refusal_barring_bot = A bot cannot play, so it needs no bar. Pick a person.
refusal_not_barred = That member is not barred. `/foxgeese-admin unbar` without a player lists who is.

# Name the menus and permissions as Discord does in this language.
server_how_to_add_moderators = To let moderators use `end`, `void`, `bar` and `unbar`, open `/foxgeese-admin` to their role in Server Settings, Integrations. They need Moderate Members or Manage Messages.

button_log = Log
log_title = Moderation log
log_empty = Nobody has ended, voided, barred or reset anything here in the past year.
bars_title = Who is barred
bars_empty = Nobody is barred here.

# Each follows the time at which it was done.
log_end = { $moderator } ended game { $game }
log_void = { $moderator } voided game { $game }
log_bar = { $moderator } barred { $player } until { $time }
log_unbar = { $moderator } unbarred { $player }
log_reset = { $moderator } reset the leaderboard
