### An arena: a tournament that pairs whoever is free, for a set time.

arena_scoring = A round won is 2 points, and a draw 1.
arena_length = Length: { $minutes } minutes
arena_state = ⏳ It ends { $time }. Matches in play: { $playing }.
arena_closing = No more matches begin, and those in play still count. Matches in play: { $playing }.
arena_prompt = Tap Join to play, and Pause for a break. You will be pinged for each match.
arena_row_paused = paused
arena_joined = You are in { $name }. I will ping you for each match. Make your first move in it within a minute, or you are paused.
arena_paused = You are paused, and keep your points. **Join** brings you back.
arena_match_goes_on = Finish the match that you are playing: its clock still runs.
arena_ask_to_leave = Leave { $name }? You give up the match that you are playing. **Pause** on the card lets you finish it.
arena_ask_to_start = { $name } is set to start { $time }. Start it now? It will end that much earlier too.
arena_not_replayed = An arena plays no match again. Only the rounds that stand give points.
arena_notice_paired = Your arena match against { $opponent } has begun. Make your first move within a minute.
arena_notice_paused = You made no first move in time, so you are paused. Tap **Join** to get another match.
arena_first_move = ⏳ Without a first move, { $player } is paused { $time }.
arena_no_show = { $player } made no first move, and is paused until they tap Join. This match counts for nobody.
arena_points = Arena points: { $first } +{ $first_points }, { $second } +{ $second_points }.
arena_next_match = You will be pinged for your next match, if there is time.
button_pause = Pause
refusal_minutes_need_arena = Only an arena lasts a set time. Leave out `minutes`, or choose the `arena` format.
refusal_arena_is_rapid = An arena is always played on a rapid clock. Leave out `pace`, or choose another format.
refusal_move_first = You can resign or agree a draw once you have made a move. Until then, **Pause** calls the match off.
refusal_nothing_to_pause = You are not in that arena, so there is nothing to pause. Tap **Join** on its card to play.
