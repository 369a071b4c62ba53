### The board of a finished round, and the state of a match.

result_title_void = Void
result_title_taken_back = Taken back

result_title_won =
    { $side ->
        [fox] 🦊 The fox wins
       *[geese] 🪿 The geese win
    }

result_title_none = No result
result_title_draw = Draw

# From here to result_abandoned, the messages are also used in footers.
result_voided = A server admin voided this result, so it counts for nothing.
result_taken_back = The last move was taken back, and the round goes on in the next board.
result_trapped = { $winner } wins: the fox is trapped.

result_geese_taken =
    { $geese ->
        [one] { $winner } wins: the fox has taken { $geese } goose.
       *[other] { $winner } wins: the fox has taken { $geese } geese.
    }

result_geese_stuck = { $winner } wins: the geese have no move left.

# $retreat: whether geese may step back.
result_move_limit =
    { $retreat ->
        [yes] It is a draw: { $moves } moves ({ $each } each) passed without a capture.
       *[no] It is a draw: { $moves } moves ({ $each } each) passed without a capture or a goose moving forward.
    }

result_repetition = It is a draw: the same position came up three times.
result_resigned = { $winner } wins: { $loser } resigned.
result_timed_out = { $winner } wins: { $loser } ran out of time.
result_draw_agreed = It is a draw: both sides agreed.
result_never_started = Cancelled: time ran out before both players had moved.
result_unplayable = Time ran out while the board was out of reach, so nobody loses.
result_ended_by_admin = A server admin ended this game.
result_opponent_left = Ended with no result: { $player } did not move for a week.
result_abandoned = The game was abandoned.
result_record = { $player }: { $tally }
result_rated_record = { $player }: { $tally } · rating { $rating } ({ $gain })

result_solo_record =
    { $level ->
        [beginner] { $player } against beginner: { $tally }
        [easy] { $player } against easy: { $tally }
        [casual] { $player } against casual: { $tally }
        [medium] { $player } against medium: { $tally }
        [tricky] { $player } against tricky: { $tally }
        [tough] { $player } against tough: { $tally }
       *[hard] { $player } against hard: { $tally }
    }

result_hotseat_record = Hot-seat so far: geese won { $geese }, fox won { $fox }, { $draws } drawn

# Also in the footer of a round's first board.
result_over_limit = Not rated: you two have had your { $limit } rated rounds for the day.
result_too_short = Not rated, and not on the leaderboard: the round had fewer than { $moves } moves.
result_provisional = A rating with ? is still provisional.

# From here to result_survival_agreed, the footer of a round as the fox against hard. $moves are the fox's own.
result_lasted =
    { $finish ->
        [won]
            { $moves ->
                [one] The fox won in { $moves } move.
               *[other] The fox won in { $moves } moves.
            }
       *[other]
            { $moves ->
                [one] The fox lasted { $moves } move.
               *[other] The fox lasted { $moves } moves.
            }
    }

result_first_best = That is a new personal best!
result_best_beaten = That is a new personal best! Before it: { $best }.
result_best_stands = Personal best before this round: { $best }.

result_survival_left_out =
    { $reason ->
        [rules] Only classic rounds count for the survival board.
        [start] Only rounds from the usual start count for the survival board.
        [assisted] Assisted rounds do not count for the survival board.
       *[no_result] Only rounds with a result count for the survival board.
    }

result_survival_agreed = On the survival board, an agreed draw counts only its length.

# $void counts the rounds whose result an admin took back.
match_level =
    { $void ->
        [0] Match: level at { $wins } – { $wins }
        [one] Match: level at { $wins } – { $wins } ({ $void } round void)
       *[other] Match: level at { $wins } – { $wins } ({ $void } rounds void)
    }

# Keep the name apart from the numbers, since a name may end in one.
match_led =
    { $void ->
        [0] Match: { $wins } – { $losses } to { $leader }
        [one] Match: { $wins } – { $losses } to { $leader } ({ $void } round void)
       *[other] Match: { $wins } – { $losses } to { $leader } ({ $void } rounds void)
    }

# The next four are in the footer.
match_goes_on = The match goes on in the next board, with sides swapped.
match_void = The whole match is void.
match_won = 🏆 { $winner } wins the match.
match_drawn = The match is drawn.
