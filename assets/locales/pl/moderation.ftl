bar_done = { $player } ma tu blokadę gier z ludźmi, turniejów i tablic wyników. Koniec blokady: { $time }.
bar_told =
    { $was_told ->
        [yes] Ta osoba dostała o tym wiadomość prywatną.
       *[no] Nie udało się wysłać wiadomości prywatnej, więc ta osoba dowie się przy próbie gry.
    }
bar_lifted = { $player } nie ma już blokady.

bar_notice = Moderacja serwera { $server } zablokowała ci gry z ludźmi, turnieje i tablice wyników. Koniec blokady: { $time }.
bar_notice_lifted = Twoja blokada na serwerze { $server } została zdjęta.
bar_reason = Podany powód:
bar_still_open = Nadal możesz grać z komputerem i rozwiązywać zadania.

refusal_barred = Moderacja zablokowała ci tutaj gry z ludźmi, turnieje i tablice wyników. Koniec blokady: { $time }.
refusal_opponent_barred = Ta osoba nie może na razie grać tu z innymi. Rzuć wyzwanie komuś innemu.
refusal_not_moderator = To wymaga uprawnienia „Moderowanie członków”, „Zarządzanie wiadomościami” lub „Zarządzanie serwerem”. Poproś kogoś, kto ma jedno z nich.
refusal_moderating_own_game = Bierzesz udział w tej grze. Poproś kogoś innego z moderacji albo administrację.
refusal_barring_own_opponent = Blokada zakończyłaby twoją własną grę z tą osobą. Poproś kogoś innego z moderacji albo administrację.
refusal_moderating_own_tournament = To dotyczy turnieju, w którym bierzesz udział. Poproś kogoś innego z moderacji albo administrację.
refusal_moderating_oneself = Nie możesz tego zrobić wobec siebie. Poproś inną osobę z uprawnieniem „Zarządzanie serwerem”.
refusal_moderating_manager = To dotyczy osoby z uprawnieniem „Zarządzanie serwerem”, więc wymaga tego samego uprawnienia. Poproś kogoś, kto je ma.
refusal_managers_unknown = Discord nie podał, kto zarządza serwerem. Spróbuj ponownie albo poproś kogoś z uprawnieniem „Zarządzanie serwerem”.
refusal_channels_unknown = Discord nie podał, które kanały widzisz. Spróbuj ponownie za minutę.
refusal_barring_bot = Bot nie może grać, więc nie trzeba go blokować. Wybierz osobę.
refusal_not_barred = Ta osoba nie ma blokady. `/foxgeese-admin unbar` bez wskazania osoby pokaże, kto ją ma.

server_how_to_add_moderators = Aby moderacja mogła używać `end`, `void`, `bar` i `unbar`, udostępnij jej roli `/foxgeese-admin` w „Ustawienia serwera” → „Integracje”. Potrzebuje też uprawnienia „Moderowanie członków” lub „Zarządzanie wiadomościami”.

button_log = Dziennik
log_title = Dziennik moderacji
log_empty = Przez ostatni rok niczego tu nie zakończono, nie unieważniono ani nie wyzerowano i nikogo nie zablokowano.
bars_title = Kto ma blokadę
bars_empty = Nikt nie ma tu blokady.

log_end = { $moderator } kończy grę { $game }
log_void = { $moderator } unieważnia grę { $game }
log_bar = { $moderator } nakłada blokadę do { $time }: { $player }
log_unbar = { $moderator } zdejmuje blokadę: { $player }
log_reset = { $moderator } zeruje tablice wyników
