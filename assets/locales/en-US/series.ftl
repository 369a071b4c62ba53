### Tournaments that repeat, and the role that hears of a start.

# On the card, below the start. $time is a time of day.
series_repeats =
    { $repeat ->
        [daily] 🔁 Every day at { $time } ({ $zone })
       *[weekly] 🔁 Every week at { $time } ({ $zone })
    }
series_over = It no longer repeats.
series_ask_to_cancel = { $name } (tournament { $id }) repeats. Cancel only this one, or all later ones too? Its players are told. This cannot be undone.
button_cancel_this_one = Only this one
button_cancel_all = All of them
series_goes_on = The next one's card follows.
# To its organiser.
series_stopped =
    { $name } (tournament { $id }) will not repeat. { $why ->
        [too_few] It found too few players three times running. `/foxgeese tournament create` sets it up again.
        [not_allowed] You may no longer hold tournaments in its server. Somebody who may can set it up again.
       *[no_channel] I can no longer post in its channel. `/foxgeese tournament create` sets it up again.
    }
refusal_repeat_needs_start = A tournament that repeats needs a start time. Add one, as in `starts:friday 7pm`.
# $add_zone is start_time_add_zone.
refusal_repeat_needs_zone = A tournament that repeats needs a time zone. { $add_zone }

tournament_invitation = { $name } (tournament { $id }) starts { $time }. Tap **Join** to play.
server_announce_role = `announce-role`, pinged before a tournament: { $role }
server_no_announce_role = `announce-role`, pinged before a tournament: **off**
server_announce_works = I can ping { $role } shortly before a tournament starts.
server_announce_silent = My ping of { $role } would notify nobody in this channel. In Server Settings, Roles, allow anyone to mention that role, or let me mention all roles here.
server_announce_deleted = The `announce-role` has been deleted, so nobody is pinged. Choose another, or clear it.
refusal_announce_everyone = I never ping `@everyone`, so nothing was changed. Choose a role for those who want to hear of tournaments.
