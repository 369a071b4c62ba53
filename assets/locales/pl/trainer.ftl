trainer_title = Trening zadań
button_trainer = { trainer_title }
trainer_rating = Ranking w zadaniach: { $rating }
trainer_about_rated = Do rankingu liczy się tylko pierwsza próba.
trainer_about_repeat = Znasz już to zadanie, więc jest nierankingowe.
trainer_too_hard = To zadanie jest dużo ponad twój ranking.
trainer_about_blunder = Z twojej gry { $game }, w której ruch { $played } był poważnym błędem. Zadanie jest nierankingowe i wraca, aż je rozwiążesz.
refusal_in_rated_puzzle = To pozycja zbyt podobna do twojego zadania rankingowego. Najpierw spróbuj je rozwiązać w treningu zadań.

trainer_about_finished =
    Motywy: { $themes }
    Trudność: { $difficulty }

trainer_pick_theme = Wybierz motyw
trainer_any_theme = Wszystkie motywy

theme_name =
    { $theme ->
        [backing-up] Asekuracja
        [wall] Mur
        [waiting-move] Ruch wyczekujący
        [corners] Narożniki
        [sacrifice] Ofiara
        [closing-the-net] Zamykanie sieci
        [loose-goose] Samotna gęś
        [double-attack] Podwójny atak
        [forced-step] Wymuszony krok
        [behind-the-line] Za linią
        [out-of-the-arms] Z dala od ramion
       *[escaping-the-net] Ucieczka z sieci
    }

puzzle_task_defence =
    { $side ->
        [fox] 🦊 Grasz lisem. Znajdź ruch, po którym gęsi nie osaczą cię w { $moves } najbliższych ruchach.
       *[geese] 🪿 Grasz gęśmi. Znajdź ruch, po którym nie stracisz żadnej w { $moves } najbliższych ruchach.
    }

puzzle_refuted_defence =
    { $side ->
        [fox] ❌ Po { $played } gęsi grają { $reply } i nie unikniesz osaczenia. Spróbuj jeszcze raz.
       *[geese] ❌ Po { $played } lis gra { $reply } i tracisz gęś. Spróbuj jeszcze raz.
    }

picture_goal_save_geese = Nie strać gęsi
picture_goal_escape = Uniknij pułapki

progress_title = Postępy
progress_weakest = Najsłabszy motyw: { theme_name } (rozwiązano { $solved } z { $tried })
button_train_theme = Trenuj: { theme_name }
