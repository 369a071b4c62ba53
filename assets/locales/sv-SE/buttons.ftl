button_how_to_play = Så spelar du

button_play_as =
    { $side ->
        [fox] Spela räven
       *[geese] Spela gässen
    }

button_accept = Acceptera
button_decline = Avböj
button_cancel = Avbryt
button_refresh = Uppdatera
button_hint = Tips
button_undo = Ångra
button_more = Mer

button_accept_offer =
    { $kind ->
        [draw] Acceptera remi
        [undo] Acceptera
       *[rematch] Acceptera revansch
    }

button_next_level = Nästa nivå
button_play_again = Spela igen
button_rematch_begun = Revansch startad
button_no_rematch = Ingen revansch
button_rematch = Revansch
button_withdraw = Dra tillbaka
button_review = Genomgång
button_replay = Repris
button_go_to_game = Till partiet
button_go_to_board = Till brädet
button_share = Dela
button_previous_page = Förra
button_next_page = Nästa
button_agree_draw = Enas om remi
button_offer_draw = Erbjud remi
button_resign = Ge upp
button_abandon = Lägg ner
button_bring_down = Flytta ner brädet

button_one_tap =
    { $on ->
        [yes] Flytta gäss med ett tryck
       *[no] Flytta gäss med två tryck
    }

button_withdraw_offer =
    { $kind ->
        [draw] Dra tillbaka remibudet
        [undo] Dra tillbaka frågan om att ångra
       *[rematch] Dra tillbaka revanschbudet
    }

button_send_data = Skicka mina data
button_delete_data = Radera mina data
button_confirm = Bekräfta
button_keep_data = Behåll mina data
button_keep_challenge = Behåll den
button_keep_playing = Spela vidare
button_resign_match = Ge upp matchen
button_keep_leaderboard = Behåll den
button_grant = Ge behörigheter
button_add_bot = Lägg till boten
button_play_hint = Spela draget
button_give_up = Ge upp
button_shared = Delat
button_next_round = Nästa rond
button_next_puzzle = Nästa kluring
button_keep_trying = Fortsätt försöka
button_try_puzzle = Prova dagens kluring
button_tutorial = Snabbkurs
button_next_lesson = Nästa
button_first_move = Start
button_previous_move = Förra
button_next_move = Nästa
button_last_move = Slut
button_retry = Spela om
button_analyse = Analys
button_next_mistake = Nästa miss
button_summary = Översikt
button_best_move = Bästa
button_to_record = Åter till partiet
button_back = Tillbaka
button_stop = Stanna
button_jump = Hopp { $to }
button_restart_jump = Gör om hoppet
