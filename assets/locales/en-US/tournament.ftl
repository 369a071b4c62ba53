### Tournaments. A pairing is a "match" of two rounds, and a "stage" is one set of matches.

## The card

tournament_title = 🏆 { $name }
tournament_format =
    { $format ->
        [arena] An arena: join or pause at any time, and play match after match.
        [knockout] A knockout tournament: win your match to go on to the next.
        [league] A league: everyone plays everyone, and the most points win.
       *[swiss] A Swiss tournament: nobody is knocked out, and you meet players with a score like yours.
    }
tournament_match = A match is two rounds, one as the fox and one as the geese.
tournament_starts = Starts: { $date } ({ $time })
tournament_starts_by_hand = Starts: when the organiser taps Start. This card expires { $time }.
tournament_takes_minutes = Length: about { $minutes } minutes with { $players } players
tournament_takes_hours = Length: about { $hours } hours with { $players } players
tournament_takes_weeks = Length: about { $weeks } weeks with { $players } players
tournament_entrants =
    { $count ->
        [0] Nobody has joined yet. There are { $size } places.
       *[other] Joined ({ $count } of { $size }): { $names }
    }
tournament_and_more = { $names } and { $more } more
tournament_prompt_join = Tap Join to play. You will be pinged when your match is waiting.
tournament_prompt_full = All places are taken.
tournament_prompt_late = You can still join, from the next stage. Standings has the links to the matches.
tournament_prompt_follow = Standings has the links to the matches.

# After a crash the bot finds its card by this line, and the result by its footer, so the two must differ.
tournament_footer = Tournament { $id }
tournament_result_footer = The result of tournament { $id }
tournament_players =
    { $entrants ->
        [one] { $entrants } player
       *[other] { $entrants } players
    }

# $rules and $rated read like "classic rules" and "rated".
tournament_terms =
    { $format ->
        [arena] Arena
        [knockout] Knockout
        [league] League
       *[swiss] Swiss
    } · { $players } · { $pace ->
        [relaxed] relaxed
       *[rapid] rapid
    } · { $rules } · { $rated }
tournament_opens_until = It starts { $time }.
tournament_awaits_start = It starts when the organiser taps Start.
tournament_league_state = Matches decided: { $done } of { $all }. In play: { $playing }.
tournament_stage_state = Stage { $stage } of { $stages }. Matches in play: { $playing }.
tournament_won =
    { $count ->
        [0] The tournament is over, and nobody has won it.
        [1] { $names } has won the tournament!
       *[other] The title is shared by { $names }!
    }
tournament_cancelled =
    { $why ->
        [by_organiser] An organiser has cancelled it.
        [too_few] Fewer than two players joined in time.
        [expired] Nobody started it, so it has expired.
        [missed] I was offline when it should have been played.
       *[cannot_post] For a whole day I could not post its boards. `/foxgeese-admin check` in its channel shows what I lack.
    }

# For a name that the picture cannot show, or that looks like another there.
tournament_seed_is = Seed { $seed } is { $name }.

## The standings

tournament_page = Tournament { $id } · page { $page } of { $pages }
tournament_columns = Points (tiebreak)
tournament_row_entered = • { $player }
# The spaces before the figures are no-break, so that no figure begins a line and reads as a place.
tournament_row = { $place }\. { $player }: { $score } ({ $tiebreak })
tournament_row_knockout = { $place }\. { $player } (seed { $seed })
tournament_row_plays = [playing]({ $link }) { $opponent }
tournament_row_withdrawn = withdrawn
tournament_row_removed = removed
tournament_row_no_match = played no match
tournament_row_out = knocked out
tournament_next_now = You are playing { $opponent } now.
tournament_next =
    { $format ->
        [arena] You will be pinged as soon as you and an opponent are free.
        [knockout] Who you may meet next: { $names }. You will be pinged when your match is waiting.
        [league] You have yet to meet { $names }. You will be pinged as soon as one of them is free.
       *[swiss] You will be pinged with your next opponent when this stage ends.
    }
tournament_next_none = You have no more matches.
tournament_next_withdrawn =
    { $may_rejoin ->
        [yes] You are withdrawn. **Join** on the card brings you back, once.
       *[no] You are withdrawn.
    }

## The list

tournament_list_title = 🏆 Tournaments
tournament_list_none = This server has had no tournament yet. `/foxgeese tournament create` begins one.
tournament_list_line = { $name } (tournament { $id }): { $state }
tournament_is_open = open to join
tournament_is_running = under way
tournament_is_finished = finished
tournament_is_cancelled = cancelled
tournament_which = Which tournament do you mean?
tournament_which_to_leave = Which tournament do you want to leave?
tournament_which_to_start = Which tournament do you want to start?
tournament_which_to_cancel = Which tournament do you want to cancel?
tournament_which_to_remove_from = From which tournament should that player be removed?

## Private answers

tournament_joined =
    { $pace ->
        [relaxed] You are in { $name }. When I ping you for a match, tap **Ready** within { $days } days, or you forfeit it.
       *[rapid] You are in { $name }. When I ping you for a match, tap **Ready** within { $minutes } minutes, or you forfeit it.
    }
tournament_ask_to_leave = Leave { $name }? You forfeit the matches that you have left, and a round in play counts as resigned.
tournament_ask_to_start = { $name } is set to start { $time }. Start it now? Players who are not here will forfeit.
tournament_ask_to_cancel = Cancel { $name } (tournament { $id })? It ends with no winner, and its players are told. This cannot be undone.
tournament_ask_to_remove = Remove { $player } from { $name } (tournament { $id })? They lose any place, medal or title in it, and cannot come back.
tournament_left =
    { $has_begun ->
        [yes] You have left { $name }. Your results so far stand.
       *[no] You have left { $name }.
    }
tournament_may_rejoin = **Join** on the card brings you back, once.
tournament_started = { $name } has started. The matches are being posted, and their players pinged.
tournament_you_cancelled = { $name } is cancelled. Rounds that were finished stand.
tournament_removed = { $player } is removed from { $name }, and cannot join it again.
tournament_played_again = That match will be played again in its tournament.
tournament_replay_forfeited = One of its players is no longer in the tournament, so the other wins that match by forfeit.
tournament_replay_forfeited_by_both = Neither player is still in the tournament, so nobody wins that match.
tournament_result_stands = Its tournament has already built on that match, so the result there stands.

## Announcements

tournament_reminder = { $name } starts { $time }. Look out for a ping with your first match.
tournament_called_off = { $name } (tournament { $id }) is called off. { $reason }
tournament_place =
    { $place ->
        [1] 🥇 { $player } (seed { $seed })
        [2] 🥈 { $player } (seed { $seed })
       *[other] 🥉 { $player } (seed { $seed })
    }
tournament_medal_needs_match = Byes and forfeits alone win no medal.
tournament_removed_have_no_place = These places leave out anyone whom an organiser has removed.
stats_tournament_count = 🏆 Tournaments won: { $count }
stats_tournaments_won =
    { $count ->
        [one] 🏆 Won a tournament: { $names }
       *[other] 🏆 Won { $count } tournaments, most recently: { $names }
    }

## A match

pairing_title = 🏆 Your match is waiting
pairing_closed_title = Match not played
pairing_heading = { $name }: { $fox } vs { $geese }
pairing_sides = { $fox } is the fox first, and then you swap. If you win a round each, the better fox wins the match: first of all, the one who took more geese.
pairing_ready_by = Whoever has not tapped **Ready** forfeits { $time }.
pairing_ready_within =
    { $pace ->
        [relaxed] Whoever has not tapped **Ready** within { $days } days of this message forfeits.
       *[rapid] Whoever has not tapped **Ready** within { $minutes } minutes of this message forfeits.
    }
pairing_prompt_both = Both of you, tap Ready. No clock runs until then.
pairing_prompt_one = Waiting for { $player } to tap Ready.
pairing_awaits_ready = The match begins when both players tap **Ready**.
pairing_not_ready = { $player } was not ready in time, so forfeits and is withdrawn.
pairing_neither_ready = Neither player was ready in time, so both forfeit and are withdrawn.
pairing_left = { $player } has left the tournament, and forfeits.
pairing_called_off = This match was called off. The tournament’s card shows how things stand.
pairing_won_by_forfeit = { $winner } wins the match by forfeit.
pairing_may_rejoin = { $player } can come back once, with **Join** on the tournament’s card.

# What the second round's fox has to beat, after the first fox lost, won or drew.
pairing_beat_loss =
    { $moves ->
        [one] { $geese ->
            [one] The first fox took { $geese } goose and lost after { $moves } move.
           *[other] The first fox took { $geese } geese and lost after { $moves } move.
        }
       *[other] { $geese ->
            [one] The first fox took { $geese } goose and lost after { $moves } moves.
           *[other] The first fox took { $geese } geese and lost after { $moves } moves.
        }
    } { $fox } wins the match by not losing, taking more, or taking as many and lasting longer.
pairing_beat_loss_unmoved = The first fox lost without making a move. { $fox } wins the match by making one, or by not losing.
pairing_beat_win =
    { $moves ->
        [one] The first fox won after { $moves } move. { $fox } wins the match only by winning sooner.
       *[other] The first fox won after { $moves } moves. { $fox } wins the match only by winning sooner.
    }
pairing_beat_win_unmoved = The first fox won without having to move. { $fox } cannot beat that, but can still win this round.
pairing_beat_draw =
    { $geese ->
        [one] The first fox took { $geese } goose. If this round is drawn too, { $fox } wins the match by taking more.
       *[other] The first fox took { $geese } geese. If this round is drawn too, { $fox } wins the match by taking more.
    }
pairing_better_fox = The rounds are level, so { $winner } wins the match as the better fox.
pairing_drawn = The rounds are level and so are the foxes: the match is drawn.
pairing_higher_seed = The rounds are level and so are the foxes: { $winner } wins as the higher seed.
result_called_off = No result: the tournament has called this match off.

# In lists of games.
games_pairing = { $link } 🏆 vs { $opponent }: { $state }
games_get_ready = tap Ready
games_not_ready = they are not ready yet
watching_pairing = 🏆 { $link }: { $first } vs { $second }
suggestion_pairing = tournament match

## Buttons

button_join = Join
button_leave = Leave
button_start = Start
button_ready = Ready
button_stay = Stay in
button_standings = Standings
button_your_match = Your match
button_go_to_card = Go to the tournament

## Pictures, and what is read out in their place

picture_table = Standings
picture_table_top = Top { $shown } of { $all }
picture_points = Points
picture_tiebreak = Tiebreak
picture_seed = Seed { $seed }
picture_bye = no opponent
picture_score = Points: { $score }
picture_tournament = Tournament { $id }
picture_entrants = { $entrants } players
picture_and_more = and { $more } more
picture_bracket_top = The top of the bracket

# $left counts this stage and those after it.
picture_stage =
    { $left ->
        [1] Final
        [2] Semi-finals
        [3] Last eight
       *[other] Stage { $stage }
    }
alt_table = The standings. { $rows }
alt_table_row = Place { $place }: { $player }, with a score of { $score }.
alt_table_row_unplaced = No place: { $player }.
alt_bracket = The bracket, with opponents side by side. { $stages }
alt_bracket_stage = { $stage }: { $players }.
alt_tournament_podium = A podium. { $places }.

## Refusals

refusal_tournament_needs_bot = Tournaments need a server that has added me. Try it in one, or challenge a friend with `/foxgeese challenge`.
refusal_tournament_needs_permissions = I cannot post a tournament’s boards in this channel. Try another, or ask a manager to run `/foxgeese-admin check` here.
refusal_not_organiser = Creating a tournament needs Manage Events or Manage Server. A manager can allow everyone, with `/foxgeese-admin settings organisers:everyone`.
refusal_too_many_tournaments = This server already has { $limit } current tournaments. Wait for one to end, or cancel one.
refusal_tournament_name = A tournament needs a name of at most { $limit } characters, such as `Friday Cup`.
refusal_league_size = A league has at most { $limit } players, since everyone plays everyone. Choose a smaller `size`, or the `swiss` format.
refusal_no_such_tournament = This server has no such tournament. `/foxgeese tournament list` shows those that it has.
refusal_no_current_tournament = No tournament is open or under way here. `/foxgeese tournament create` begins one.
refusal_tournament_over = That tournament is over. `/foxgeese tournament list` shows the others.
refusal_tournament_started = That tournament has already started. You can follow it with `/foxgeese tournament show`.
refusal_tournament_full = All places in that tournament are taken. Try again if somebody leaves.
refusal_removed = An organiser has removed you from that tournament, so you cannot join it again.
refusal_already_joined = You are already in that tournament. I will ping you when your match is waiting.
refusal_rejoined_before = You have already come back to that tournament once, and cannot again.
refusal_nothing_remains = No match remains for you in that tournament. You can follow it with `/foxgeese tournament show`.
refusal_not_joined = You are not in that tournament, so there is nothing to leave.
refusal_not_your_tournament = Only the tournament’s creator, or somebody with Manage Events or Manage Server, can do that.
refusal_no_such_entrant = That player is not in the tournament. `/foxgeese tournament show` lists who is.
refusal_too_few_entrants = A tournament needs at least two players. Start it once they have tapped **Join**.
refusal_already_ready = You are ready. The match begins when your opponent is too.
refusal_ready_or_leave = That tournament match begins when both players have tapped **Ready**. To give it up, use `/foxgeese tournament leave`.
refusal_match_over = That match is over. `/foxgeese tournament show` says what comes next.
refusal_no_undo_in_tournament = Moves cannot be taken back in a tournament.
refusal_no_advice_in_tournament = There is no advice during a tournament match. You can review each round once it is over.
