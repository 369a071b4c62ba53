### A challenge, while it stands and after it has come to nothing. $host made it.

challenge_declined = { $guest } declined the challenge from { $host }.
challenge_cancelled = { $host } cancelled the challenge.
challenge_closed_by_admin = A server admin closed the challenge from { $host }.
challenge_expired = The challenge from { $host } has expired.
challenge_closed_title = Challenge closed
challenge_to_anyone = { $host } is looking for a game of Fox and Geese. Anyone may accept.
challenge_to_guest = { $host } challenges { $guest } to Fox and Geese.
challenge_pitch = One fox tries to jump geese; the flock tries to trap it. It takes a minute to learn.

challenge_title =
    { $open ->
        [yes] 🦊 Open challenge
       *[no] 🦊 Challenge
    }

challenge_pace =
    { $pace ->
        [relaxed]
            { $days ->
                [one] Pace: relaxed, { $days } day a move
               *[other] Pace: relaxed, { $days } days a move
            }
        [rapid] Pace: rapid, { $minutes } min each for a round, plus { $seconds } s a move
       *[live]
            { $minutes ->
                [one] Pace: live, { $minutes } minute a move
               *[other] Pace: live, { $minutes } minutes a move
            }
    }

challenge_rules = Rules: { rule_set_name } ({ $summary })

challenge_sides =
    { $side ->
        [fox] Sides: { $host } plays the fox
        [geese] Sides: { $host } plays the geese
       *[random] Sides: drawn at random
    }

challenge_length =
    { $rounds ->
        [1] Length: one round
       *[other] Length: { $rounds } rounds, swapping sides after each
    }

# In the footer, under the picture.
challenge_position =
    { $side ->
        [fox] The game starts from this position, with the fox to move. It counts for no rating or leaderboard.
       *[geese] The game starts from this position, with the geese to move. It counts for no rating or leaderboard.
    }

challenge_over_limit = Rated: not today, since you two have had your { $limit } rated rounds

challenge_rated =
    { $rated ->
        [yes] Rated: yes
       *[no] Rated: no
    }

challenge_expires = Expires { $time }
