### Games that are played in a server's home channel, or in a thread of their own.

# Told to a player in another channel.
home_challenge_is_in = Your challenge is in { $channel }.
home_game_is_in =
    { $acted ->
        [yes] That is done. The board of game { $game } is in { $channel }.
       *[no] The board of game { $game } is in { $channel }.
    }

# Plain text.
thread_name = { $first } vs { $second }

# The short message in the channel: the players, and then a line for each game.
thread_players = Fox and Geese: { $first } vs { $second }
thread_opening = I am opening a thread for the game…
thread_in_play = Game { $game } is being played.
thread_result = Game { $game } is over. { $result }
thread_not_played = Game { $game } was not played.
