menu_more = Więcej opcji gry { $game }.
menu_resign_or_abandon = „Poddaj się” oznacza porażkę w rundzie; „Porzuć” kończy grę bez wyniku.
menu_may_end_later = Jeśli druga strona nie zrobi ruchu, { $time } będzie tu można zakończyć grę bez wyniku.
menu_watching = Oglądasz tę grę. Własną zaczniesz przez `/foxgeese play`.
menu_resigned = Poddajesz się.
menu_abandoned = Gra porzucona.
menu_cancelled = Wyzwanie anulowane.
menu_declined = Wyzwanie odrzucone.
menu_withdrawn = Propozycja wycofana.
menu_drawn = Remis uzgodniony.
menu_draw_offered = Propozycja remisu złożona.
menu_board_below = Plansza jest poniżej.
menu_dismissed = Nic się nie zmieniło.

menu_one_tap =
    { $on ->
        [yes] Ruch jednym kliknięciem jest włączony we wszystkich twoich grach. Każdy ruch gęsi ma swój przycisk, np. c3↑.
       *[no] Ruch jednym kliknięciem jest wyłączony we wszystkich twoich grach. Wybierz gęś, a potem strzałkę.
    }

confirm_cancel = Anulować to wyzwanie?
confirm_decline = Odrzucić to wyzwanie?
confirm_accept_draw = Przyjąć propozycję i zakończyć rundę remisem?
confirm_agree_draw = Zakończyć rundę remisem?
confirm_offer_draw = Zaproponować remis? Jego przyjęcie zakończy rundę.
confirm_abandon = Zakończyć tę grę? Trwająca runda pozostanie bez wyniku.
confirm_hotseat = { $link }: wspólny ekran.

confirm_against =
    { $rated ->
        [yes] { $link }: rankingowa, ty vs { $opponent }.
       *[no] { $link }: ty vs { $opponent }.
    }

confirm_open_challenge = { $link }: twoje otwarte wyzwanie.
confirm_challenge_to = { $link }: twoje wyzwanie, ty vs { $opponent }.
confirm_challenge_from = { $link }: { $opponent } rzuca ci wyzwanie.

confirm_resign_side =
    { $side ->
        [fox] Poddać tę rundę w imieniu lisa?
       *[geese] Poddać tę rundę w imieniu gęsi?
    }

confirm_resign = Poddać tę rundę?
confirm_is_loss = Liczy się to jako porażka.
confirm_round_or_match = „Potwierdź” oznacza porażkę w tej rundzie i początek następnej. „Poddaj mecz” oddaje cały mecz.
confirm_match_lost = Wtedy mecz wygra { $winner }.
confirm_match_drawn = Wtedy mecz zakończy się remisem.
