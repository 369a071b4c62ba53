### The menu behind More, and the questions before a game is ended.

menu_more = More for game { $game }.
menu_resign_or_abandon = Resign loses the round; Abandon ends the game with no result.
menu_may_end_later = If your opponent does not move, you can end it here with no result { $time }.
menu_watching = You are watching this game. Start your own with `/foxgeese play`.
menu_resigned = You resigned.
menu_abandoned = You abandoned the game.
menu_cancelled = You cancelled the challenge.
menu_declined = You declined the challenge.

# "It" is an offer.
menu_withdrawn = You have withdrawn it.
menu_drawn = The draw is agreed.
menu_draw_offered = You offered a draw.
menu_board_below = The board is below.
menu_dismissed = Nothing has changed.

menu_one_tap =
    { $on ->
        [yes] One tap is on, in all your games. Each move of your geese has a button, like c3↑.
       *[no] One tap is off, in all your games. Pick a goose, and then its arrow.
    }

confirm_cancel = Cancel this challenge?
confirm_decline = Decline this challenge?
confirm_accept_draw = Accept your opponent's offer, and end the round in a draw?
confirm_agree_draw = End the round in a draw?
confirm_offer_draw = Offer a draw? If it is accepted, the round ends.
confirm_abandon = End this game? The round in play gets no result.

# The next five say which game the question is about. $link reads "Game 7".
confirm_hotseat = { $link }: hot-seat.

confirm_against =
    { $rated ->
        [yes] { $link }: rated, against { $opponent }.
       *[no] { $link }: against { $opponent }.
    }

confirm_open_challenge = { $link }: your open challenge.
confirm_challenge_to = { $link }: your challenge to { $opponent }.
confirm_challenge_from = { $link }: a challenge from { $opponent }.

confirm_resign_side =
    { $side ->
        [fox] Resign this round for the fox?
       *[geese] Resign this round for the geese?
    }

confirm_resign = Resign this round?

# One of the next four follows the question whether to resign.
confirm_is_loss = It counts as a loss.
confirm_round_or_match = Confirm loses it, and the next round begins. Resign match gives up the whole match.
confirm_match_lost = Then { $winner } wins the match.
confirm_match_drawn = Then the match is drawn.
