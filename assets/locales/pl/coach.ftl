hint_assists = Dotyczy gry { $game }. Podpowiedź oznacza rundę z pomocą, a taka nie trafia na tablicę wyników.
hint_is_noted = Dotyczy gry { $game }. Przy planszy widać, że użyto podpowiedzi.
hint_stop = Naciśnij „Stop” na { $at }.
hint_play = Zagraj { $best }.
hint_title = 💡 Podpowiedź
hint_traps = Ten ruch osacza lisa.
hint_takes_enough = Ten ruch bije dość gęsi, by wygrać.
hint_blocks_geese = Gęsi zostają bez ruchu, a to daje wygraną.
hint_draws = Ten ruch kończy rundę remisem.

hint_wins =
    { $side ->
        [fox]
            { $moves ->
                [one] To daje wygraną w { $moves } ruchu przy każdej obronie.
                [few] To daje wygraną w { $moves } ruchach przy każdej obronie.
               *[other] To daje wygraną w { $moves } ruchach przy każdej obronie.
            }
       *[geese]
            { $moves ->
                [one] To pozwala osaczyć lisa w { $moves } ruchu przy każdej obronie.
                [few] To pozwala osaczyć lisa w { $moves } ruchach przy każdej obronie.
               *[other] To pozwala osaczyć lisa w { $moves } ruchach przy każdej obronie.
            }
    }

hint_only_move = To jedyny możliwy ruch.

hint_holds_out =
    { $side ->
        [fox]
            { $moves ->
                [one] Przy najlepszej grze gęsi osaczą lisa w { $moves } ruchu i nic tego bardziej nie odwlecze.
                [few] Przy najlepszej grze gęsi osaczą lisa w { $moves } ruchach i nic tego bardziej nie odwlecze.
               *[other] Przy najlepszej grze gęsi osaczą lisa w { $moves } ruchach i nic tego bardziej nie odwlecze.
            }
       *[geese]
            { $moves ->
                [one] Przy najlepszej grze lis wygra w { $moves } ruchu i nic tego bardziej nie odwlecze.
                [few] Przy najlepszej grze lis wygra w { $moves } ruchach i nic tego bardziej nie odwlecze.
               *[other] Przy najlepszej grze lis wygra w { $moves } ruchach i nic tego bardziej nie odwlecze.
            }
    }

hint_only_defence =
    { $side ->
        [fox]
            { $moves ->
                [one] Każdy inny ruch pozwala gęsiom wymusić osaczenie lisa w najwyżej { $moves } ruchu.
                [few] Każdy inny ruch pozwala gęsiom wymusić osaczenie lisa w najwyżej { $moves } ruchach.
               *[other] Każdy inny ruch pozwala gęsiom wymusić osaczenie lisa w najwyżej { $moves } ruchach.
            }
       *[geese]
            { $moves ->
                [one] Każdy inny ruch pozwala lisowi wymusić wygraną w najwyżej { $moves } ruchu.
                [few] Każdy inny ruch pozwala lisowi wymusić wygraną w najwyżej { $moves } ruchach.
               *[other] Każdy inny ruch pozwala lisowi wymusić wygraną w najwyżej { $moves } ruchach.
            }
    }

hint_takes =
    { $geese ->
        [1] Ten ruch bije gęś na { $at }.
       *[other] Ten ruch bije gęsi na { $at }.
    }


hint_escapes_trap =
    { $moves ->
        [one] Gęsi grożą osaczeniem lisa w { $moves } ruchu, a to temu zapobiega.
        [few] Gęsi grożą osaczeniem lisa w { $moves } ruchach, a to temu zapobiega.
       *[other] Gęsi grożą osaczeniem lisa w { $moves } ruchach, a to temu zapobiega.
    }

hint_threatens =
    { $geese ->
        [1] Ten ruch atakuje gęś na { $at }.
       *[other] Ten ruch atakuje gęsi na { $at }.
    }

hint_frees =
    { $to ->
        [one] Stamtąd lis ma do wyboru { $to } drogę zamiast { $from }.
        [few] Stamtąd lis ma do wyboru { $to } drogi zamiast { $from }.
       *[other] Stamtąd lis ma do wyboru { $to } dróg zamiast { $from }.
    }

hint_saves =
    { $geese ->
        [1] Lis atakuje gęś na { $at }, a po tym ruchu nie ma już skoku.
       *[other] Lis atakuje gęsi na { $at }, a po tym ruchu nie ma już skoku.
    }

hint_cannot_save =
    { $geese ->
        [1] Każdy ruch zostawia lisowi skok; ten, przez gęś na { $at }, jest najmniej kosztowny.
       *[other] Każdy ruch zostawia lisowi skok; ten, przez gęsi na { $at }, jest najmniej kosztowny.
    }

hint_offers =
    { $geese ->
        [1] Lis będzie mógł zbić gęś na { $at }, ale warto ją poświęcić.
       *[other] Lis będzie mógł zbić gęsi na { $at }, ale warto je poświęcić.
    }

hint_guards =
    { $moves ->
        [one] Lis grozi zdobyciem gęsi w { $moves } ruchu, a to temu zapobiega.
        [few] Lis grozi zdobyciem gęsi w { $moves } ruchach, a to temu zapobiega.
       *[other] Lis grozi zdobyciem gęsi w { $moves } ruchach, a to temu zapobiega.
    }

hint_shrinks_room =
    { $to ->
        [one] To zawęża teren lisa z { $from } do { $to } pola i nie daje mu skoku.
        [few] To zawęża teren lisa z { $from } do { $to } pól i nie daje mu skoku.
       *[other] To zawęża teren lisa z { $from } do { $to } pól i nie daje mu skoku.
    }

hint_advances = To posuwa stado naprzód i nie daje lisowi skoku.
hint_closes_in = To zbliża gęś do lisa i nie daje mu skoku.
hint_estimate = Ten ruch wybiera komputer.
review_of = Omówienie gry { $game }

review_step_title =
    { $number ->
        [0] 🔎 Początek
       *[other] 🔎 Ruch { $number } z { $moves }
    }

review_played =
    { $side ->
        [fox] Zagrano: lis { $played }.
       *[geese] Zagrano: gęś { $played }.
    }

review_now = Teraz: { $standing }
review_advice = Komputer zagrałby teraz { $best }.

review_same_position =
    { $number ->
        [0] Pozycja jak na początku, ale bliższy remis zmienia ocenę.
       *[other] Pozycja jak po ruchu { $number }, ale bliższy remis zmienia ocenę.
    }


review_its_choice = Komputer zagrałby tak samo.

review_accuracy =
    { $side ->
        [fox] 🦊 { $player } (lis): { $percent }%
       *[geese] 🪿 { $player } (gęsi): { $percent }%
    }

review_title = 🔎 Omówienie
review_accuracy_title = Dokładność w ocenie komputera
review_undecided = Komputer nie widzi jednego ruchu, który rozstrzygnął tę rundę.

review_always_ahead =
    { $side ->
        [fox] W jego ocenie lis cały czas miał przewagę.
       *[geese] W jego ocenie gęsi cały czas miały przewagę.
    }

review_at_the_end = Na koniec: { $standing }

review_decided =
    { $side ->
        [fox] Zdecydował ruch { $number }: lis zagrał { $played }. Lepsze było { $better }.
       *[geese] Zdecydował ruch { $number }: gęsi zagrały { $played }. Lepsze było { $better }.
    }

review_likely_decided =
    { $side ->
        [fox] Zapewne zdecydował ruch { $number }: lis zagrał { $played }. { $better } wygląda lepiej.
       *[geese] Zapewne zdecydował ruch { $number }: gęsi zagrały { $played }. { $better } wygląda lepiej.
    }

review_swing =
    Przed ruchem { $number }: { $before }
    Po nim: { $after }




standing_won =
    { $winner ->
        [fox] lis wygrał.
       *[geese] gęsi wygrały.
    }

standing_forced =
    { $winner ->
        [fox]
            { $moves ->
                [one] lis wymusza wygraną w { $moves } ruchu.
                [few] lis wymusza wygraną w { $moves } ruchach.
               *[other] lis wymusza wygraną w { $moves } ruchach.
            }
       *[geese]
            { $moves ->
                [one] gęsi wymuszają wygraną w { $moves } ruchu.
                [few] gęsi wymuszają wygraną w { $moves } ruchach.
               *[other] gęsi wymuszają wygraną w { $moves } ruchach.
            }
    }

standing_drawn = remis wynikający z zasad.

standing_winning =
    { $side ->
        [fox] duża przewaga lisa.
       *[geese] duża przewaga gęsi.
    }

standing_better =
    { $side ->
        [fox] przewaga lisa.
       *[geese] przewaga gęsi.
    }

standing_level = równe szanse.
replay_of = Powtórka gry { $game }
replay_title = 🎞️ Powtórka
replay_see_file = W pliku są wszystkie ruchy. Wklej jego treść do opcji `position` w komendzie, by grać dalej od tego miejsca.

replay_long_file =
    { $limit ->
        [one] W pliku są wszystkie ruchy. Opcja `position` w komendzie zmieści tylko jego początek: { $limit } znak.
        [few] W pliku są wszystkie ruchy. Opcja `position` w komendzie zmieści tylko jego początek: { $limit } znaki.
       *[other] W pliku są wszystkie ruchy. Opcja `position` w komendzie zmieści tylko jego początek: { $limit } znaków.
    }

replay_event = Lis i gęsi, gra { $game }
replay_file = Zapis rundy: gracze, wynik i ruchy.
