### The help page and the rules.

help_title = 🦊 Fox and Geese

help_intro = An old board game for two. The **fox** wins by jumping over geese. The **geese** win by hemming it in.

help_play_title = Play

help_play =
    `/foxgeese challenge` a friend
    `/foxgeese open` a challenge to anyone
    `/foxgeese play` the computer
    `/foxgeese hotseat` with two people on one phone
    `/foxgeese tournament list` finds a tournament to join

help_during_title = During a game

help_during =
    `/foxgeese games` lists yours, and `resume` brings a board here
    `/foxgeese move` takes a typed move, like `c3-c4`
    `/foxgeese undo`, `draw` and `resign` are also on the board

help_learn_title = Get better

help_learn =
    `/foxgeese hint` shows the best move
    `/foxgeese review` and `replay` look back at a finished round
    `/foxgeese analyse` lets you try moves for both sides
    `/foxgeese puzzle` has a new one every day

help_more_title = And
help_more = `/foxgeese leaderboard`, `stats`, `rules`, `settings` and `privacy`

rules_aim =
    One fox plays against { $geese } geese. Pieces stand on points, and take turns to move along the lines.

    🪿 **The geese win** by trapping the fox, so that it can neither step nor jump.
    🦊 **The fox wins** by taking { $needed } geese, or when the geese have no move.

# $retreat: whether geese may step back.
rules_draws =
    { $retreat ->
        [yes]
            { $repetition ->
                [yes] A round is drawn after { $moves } moves ({ $each } each) without a capture, or when the same position comes up three times.
               *[no] A round is drawn after { $moves } moves ({ $each } each) without a capture.
            }
       *[no]
            { $repetition ->
                [yes] A round is drawn after { $moves } moves ({ $each } each) without a capture or a goose moving forward, or when the same position comes up three times.
               *[no] A round is drawn after { $moves } moves ({ $each } each) without a capture or a goose moving forward.
            }
    }

rules_advice =
    {""}**Geese:** advance as a wall. A goose with an empty point behind it can be taken.
    {""}**Fox:** stay near the flock, and wait for a straggler.

# Only for the rule sets in which this is proved.
rules_forced_win =
    { $rule_set ->
        [seventeen] With perfect play the geese win, within 13 moves of their own, so the fox is the harder side. Start on easy; against hard, see how long you can last.
       *[classic] With perfect play the geese win, so the fox is the harder side. Start on easy; against hard even a draw is a feat.
    }

rules_title = How to play: { rule_set_name } rules
rules_moving_title = Moving
rules_draws_title = Draws
rules_advice_title = Advice
rules_history_title = History
rules_history = In fox games, one hunter faces many weaker pieces. The 14th-century Grettis saga mentions one called Halatafl. Edward IV of England bought two foxes and 26 hounds to make two sets, and Queen Victoria was fond of the game.

# In the footer.
rules_our_reading =
    { $rule_set ->
        [classic] The game has many versions. Here the 60 moves count both sides.
        [thirteen] The game has many versions, and this is the commonest. Here the fox wins below four geese, the fewest that can trap it; and there are draws, so that every game ends.
        [fifteen] The game has many versions. Here the board has the traditional diagonals; the fox wins below four geese, the fewest that can trap it; and there are draws, so that every game ends.
       *[seventeen] The game has many versions. Here there is a draw, so that every game ends.
    }

rules_first_move =
    { $dice ->
        [yes] Each player rolls a die, and the higher roll begins. Nobody may pass.
       *[no] The geese begin. Nobody may pass.
    }

rules_goose =
    { $rule_set ->
        [classic] A goose steps one point forward (up the board) or sideways, never back. Geese never jump.
        [thirteen] A goose steps one point along any line, in any direction. Geese never jump.
        [fifteen] A goose steps one point along any line, in any direction. Geese never jump.
       *[seventeen] A goose steps one point forward (up the board), diagonally forward or sideways, never back. Geese never jump.
    }

rules_fox = The fox steps one point along any line. Or it jumps over a goose to the empty point right behind it, and takes that goose.

# In the next three, "it" is the fox.
rules_one_jump = One jump a turn, and it never has to jump.
rules_may_chain = It may jump again and again in one turn, and stop after any jump. It never has to jump.
rules_must_chain = If it can jump it must, and it goes on jumping for as long as it can.
