### A server's settings, and what trying them has shown.

server_title =
    { $changed ->
        [yes] Server settings saved
       *[no] Server settings
    }

server_footer = To change or clear one, add an option to /foxgeese-admin settings.

# Each line begins with the name of its option.
server_rules = `rules` of games, unless a player chooses others: **{ rule_set_name }** ({ $summary })
server_channel = `channel` that games are played in: { $channel }
server_no_channel = `channel` that games are played in: **wherever they begin**

server_threads =
    { $on ->
        [yes] `threads`, one for each game between people: **on**
       *[no] `threads`, one for each game between people: **off**
    }

server_puzzle_hour = `puzzle-hour`, when the daily puzzle is posted: **{ $time } UTC**
server_no_puzzle_hour = `puzzle-hour`, when the daily puzzle is posted: **off**
server_champion_role = `champion-role`, for each month's champion: { $role }
server_no_champion_role = `champion-role`, for each month's champion: **off**
server_organisers =
    { $organisers ->
        [everyone] `organisers`, who may create tournaments: **everyone**
       *[managers] `organisers`, who may create tournaments: **those with Manage Events or Manage Server**
    }

# $name is a language's own name for itself.
server_language = `language` of new public messages: **{ $name }**
server_own_language = `language` of new public messages: **{ $name }**, from the server's own locale in Discord

server_home_works = I can post in { $channel }, so new games and each month's podium go there.
# A list of permissions follows.
server_home_lacks = Games stay where they begin, because in { $channel } I lack:
server_home_gone = Games stay where they begin, because the home channel has been deleted. Set another `channel`.
server_home_hidden = Not everybody can see { $channel }. A game stays where it began if one of its players cannot.
server_threads_work = I can make threads in { $channel }.
# A list of permissions follows.
server_threads_lack = Games get no thread, because in { $channel } I lack:
server_no_threads_here = A game begun here gets no thread, because only a text channel can have them.
server_untried = Discord did not tell me what I may do in { $channel }. Run `/foxgeese-admin check` in a moment.

# Name the menus as Discord does in this language.
server_how_to_grant = The button below grants what is missing. If the channel itself denies it, allow it for my role under Edit Channel, Permissions.
server_how_to_bar = To keep my commands out of a channel, use Discord's own Server Settings, Integrations.
