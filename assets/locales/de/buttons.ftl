button_how_to_play = Spielregeln

button_play_as =
    { $side ->
        [fox] Fuchs spielen
       *[geese] Gänse spielen
    }

button_accept = Annehmen
button_decline = Ablehnen
button_cancel = Abbrechen
button_refresh = Neu laden
button_hint = Tipp
button_undo = Rückgängig
button_more = Mehr

button_accept_offer =
    { $kind ->
        [draw] Annehmen
        [undo] Erlauben
       *[rematch] Revanche annehmen
    }

button_next_level = Nächste Stufe
button_play_again = Neue Partie
button_rematch_begun = Revanche läuft
button_no_rematch = Keine Revanche
button_rematch = Revanche
button_withdraw = Zurückziehen
button_review = Rückblick
button_replay = Replay
button_go_to_game = Zur Partie
button_go_to_board = Zum Brett
button_share = Teilen
button_previous_page = Zurück
button_next_page = Weiter
button_agree_draw = Remis vereinbaren
button_offer_draw = Remis anbieten
button_resign = Aufgeben

# Not "Abbrechen", which is button_cancel and reads as closing the menu.
button_abandon = Beenden

button_bring_down = Brett nach unten

button_one_tap =
    { $on ->
        [yes] Gänsezug: 1× tippen
       *[no] Gänsezug: 2× tippen
    }

button_withdraw_offer =
    { $kind ->
        [draw] Doch kein Remis
        [undo] Doch keine Rücknahme
       *[rematch] Doch keine Revanche
    }

button_send_data = Meine Daten senden
button_delete_data = Meine Daten löschen
button_confirm = Bestätigen
button_keep_data = Daten behalten
button_keep_challenge = Offen lassen
button_keep_playing = Weiterspielen
button_resign_match = Match aufgeben
button_keep_leaderboard = Behalten
button_grant = Berechtigungen erteilen
button_add_bot = Bot hinzufügen
button_play_hint = Zug spielen
button_give_up = Aufgeben
button_shared = Geteilt
button_next_round = Nächste Runde
button_next_puzzle = Nächstes Rätsel
button_keep_trying = Weiterknobeln
button_try_puzzle = Zum Tagesrätsel
button_tutorial = Tutorial
button_next_lesson = Weiter
button_first_move = Anfang

# Not "Zurück", which is button_back and can stand on the same analysis board.
button_previous_move = Vorher

button_next_move = Weiter
button_last_move = Ende
button_retry = Nochmal
button_analyse = Analyse
button_next_mistake = Zum Fehler
button_summary = Fazit
button_best_move = Bester Zug
button_to_record = Zurück zur Partie
button_back = Zurück
button_stop = Stopp
button_jump = Sprung { $to }
button_restart_jump = Neu springen
