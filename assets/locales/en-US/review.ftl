### A review's pages for mistakes, lost geese and second tries.

# One of the next three begins a footer. $number is a move's number, and $decides whether it decided the round.
review_mistake_heading =
    { $decides ->
        [yes] Mistake { $rank } of { $count }: move { $number }, the turning point
       *[no] Mistake { $rank } of { $count }: move { $number }
    }

review_move_heading = Mistake on move { $number }
review_loss_heading = Loss { $rank } of { $count }: { $at }, taken on move { $number }

# Why a goose was lost, if not by a mistake.
review_offered = Move { $number }, { $played }, gave it up, and the computer finds no better move that keeps it.
review_unavoidable = From move { $number } on, no move could save every goose.

# $line is a list of analysis_move.
review_line = Watch: { $line }.
review_same_mistake = That is the same mistake as move { $number }.

review_no_mistake =
    { $side ->
        [fox] The computer finds no mistake by the fox.
       *[geese] The computer finds no mistake by the geese.
    }

# $position is the sentences that describe a board.
alt_line = An animation of those moves, which ends like this: { $position }
retry_title = 🔁 Retry move { $number }
retry_task = Can you do better than { $played }?

# One of the next four answers the move $tried, and its fault may follow.
retry_better = ✅ { $tried } is better than { $played }.
retry_no_better = { $tried } is no better than { $played }.
retry_worse = ❌ { $tried } is worse than { $played }.
retry_same = { $played } is the same move again.

# Show shares a row with Retry and Analyse, and Play on with Retry. The last two share one.
button_show = Show
button_play_on = Play on
button_mistakes = Mistakes
button_lost_geese = Lost geese
