button_how_to_play = Jak grać

button_play_as =
    { $side ->
        [fox] Graj lisem
       *[geese] Graj gęśmi
    }

button_accept = Przyjmij
button_decline = Odrzuć
button_cancel = Anuluj
button_refresh = Odśwież
button_hint = Podpowiedź
button_undo = Cofnij
button_more = Więcej

button_accept_offer =
    { $kind ->
        [draw] Przyjmij remis
        [undo] Pozwól
       *[rematch] Przyjmij rewanż
    }

button_next_level = Wyższy poziom
button_play_again = Jeszcze raz
button_rematch_begun = Rewanż rozpoczęty
button_no_rematch = Bez rewanżu
button_rematch = Rewanż
button_withdraw = Wycofaj
button_review = Omówienie
button_replay = Powtórka
button_go_to_game = Przejdź do gry
button_go_to_board = Przejdź do planszy
button_share = Udostępnij
button_previous_page = Wstecz
button_next_page = Dalej
button_agree_draw = Uzgodnij remis
button_offer_draw = Proponuj remis
button_resign = Poddaj się
button_abandon = Porzuć
button_bring_down = Plansza na dół

button_one_tap =
    { $on ->
        [yes] Ruch gęsi jednym kliknięciem
       *[no] Ruch gęsi dwoma kliknięciami
    }

button_withdraw_offer =
    { $kind ->
        [draw] Wycofaj propozycję remisu
        [undo] Wycofaj prośbę o cofnięcie
       *[rematch] Wycofaj propozycję rewanżu
    }

button_send_data = Wyślij moje dane
button_delete_data = Usuń moje dane
button_confirm = Potwierdź
button_keep_data = Zachowaj moje dane
button_keep_challenge = Zostaw
button_keep_playing = Graj dalej
button_resign_match = Poddaj mecz
button_keep_leaderboard = Zostaw
button_grant = Przyznaj uprawnienia
button_add_bot = Dodaj bota
button_play_hint = Zagraj ten ruch
button_give_up = Poddaj się
button_shared = Udostępniono
button_next_round = Następna runda
button_next_puzzle = Następne zadanie
button_keep_trying = Próbuj dalej
button_try_puzzle = Rozwiąż zadanie dnia
button_tutorial = Nauka
button_next_lesson = Dalej
button_first_move = Start
button_previous_move = Wstecz
button_next_move = Dalej
button_last_move = Koniec
button_retry = Od nowa
button_analyse = Analiza
button_next_mistake = Kolejny błąd
button_summary = Wnioski
button_best_move = Najlepszy
button_to_record = Wróć do gry
button_back = Powrót
button_stop = Stop
button_jump = Skok { $to }
button_restart_jump = Od nowa
