### The list of a player's open games.

games_none = You have no open games here. Start one with `/foxgeese play` or `/foxgeese challenge`.
games_title = Your open games
games_footer = /foxgeese resume brings a board to this channel.

games_left_out =
    { $more ->
        [one] And { $more } more challenge or offer.
       *[other] And { $more } more challenges or offers.
    }

# The next eight are a game's $state.
games_answer_challenge = accept or decline
games_not_accepted = not accepted yet
games_answer_rematch = answer a rematch offer
games_rematch_offered = rematch offered
games_your_turn = your turn
games_answer_offer = answer an offer
games_their_turn = their turn
games_due = { $state }, due { $time }

# A line of the list. $link reads "Game 7". Keep these short: 25 lines must fit one message.
games_private = Game { $game } (private)
games_hotseat = { $link } hot-seat: { $state }
games_open = { $link } open challenge: { $state }
games_versus = { $link } vs { $opponent }: { $state }

## Everybody's open challenges and games in play.

watching_none = Nobody is playing here just now. `/foxgeese open` posts a challenge that anyone may accept.
watching_title = Games to join or watch
watching_footer = Tap a game's number to go to its board.
watching_challenge = 🙋 { $link }: { $first } is looking for an opponent
watching_game = 👀 { $link }: { $first } vs { $second }
watching_hotseat = 👀 { $link }: { $first }, hot-seat
