### What a player is told when something awaits them.

notice_newer_board = Game { $game } has a newer board.
notice_not_shown = That is saved, but Discord would not take the board just now. `/foxgeese resume` brings it back.

# A direct message. $news is one or more of the sentences below.
notice_direct =
    Fox and Geese, game { $game }: { $news }
    { $link }
notice_resume_elsewhere = If you cannot play there, `/foxgeese resume` brings the board to another channel of that server.

notice_challenged = { $opponent } challenges you to a game.
notice_paired = Your tournament match against { $opponent } is waiting. Tap **Ready** on it, or you will forfeit.
notice_both_ready = { $opponent } is ready too, and the match has begun.
notice_turn = It is your turn against { $opponent }.
notice_warning = Your time to move against { $opponent } runs out { $time }.
notice_warning_soon = Your time to move against { $opponent } runs out soon.
notice_accepted = { $opponent } accepted, and the game has begun.
notice_undo = { $opponent } asks to take back a move.
notice_rematch = { $opponent } offers a rematch.
notice_draw = { $opponent } offers a draw.

notice_declined =
    { $kind ->
        [draw] { $opponent } declined your draw offer.
        [undo] { $opponent } declined your undo request.
       *[rematch] { $opponent } declined your rematch offer.
    }

notice_declined_earlier = { $opponent } declined your offer.
notice_next_round = The next round has begun.

# Follows another notice.
notice_your_turn = It is your turn.
