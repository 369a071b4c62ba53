admin_ended = Gra { $game } została zakończona, a trwająca runda pozostaje bez wyniku. Wcześniejsze rundy zachowują ważność.
admin_voided = Wyniki gry { $game } zostały unieważnione. Cofnięto punkty i zmiany rankingu, które z nich wynikały. Zmiany rankingu z późniejszych rund pozostają w mocy.
admin_confirm_reset = Wyzerować tablice wyników tego serwera? Wszystkie zostaną wyczyszczone, a rankingi będą liczone od nowa. Gry i osobiste statystyki pozostaną. Nie da się tego cofnąć.
admin_was_reset = Tablice wyników zostały wyzerowane.

admin_check_line =
    { $granted ->
        [yes] ✅ { admin_permission }: przyznane
       *[no] ❌ { admin_permission }: brak
    }

admin_check_passed = Bot ma na tym kanale wszystko, czego potrzebuje.
admin_check_failed = Nadal można tu grać przyciskami, ale reszta wymaga brakujących uprawnień.
admin_check_title = Uprawnienia na tym kanale

admin_permission =
    { $permission ->
        [view] **Wyświetlanie kanału**, by odświeżać plansze między kliknięciami
        [send] **Wysyłanie wiadomości**, by przypominać o ruchu
        [threads] **Wysyłanie wiadomości w wątkach**, by przypominać o ruchu
        [embed] **Zamieszczanie linków**, by odświeżać plansze między kliknięciami
        [create] **Tworzenie wątków publicznych**, by każda gra miała swój wątek
        [history] **Czytanie historii czatu**, by sprawdzać, czy wiadomość dotarła
        [roles] **Zarządzanie rolami**, by nadawać rolę mistrzowską
       *[attach] **Załączanie plików**, by pokazywać planszę jako obrazek
    }

admin_lacking =
    Możesz grać dalej, ale na tym kanale brakuje mi uprawnień:
    { $list }
    Może je przyznać administracja serwera; `/foxgeese-admin check` pokaże aktualny stan.

admin_without_bot = Możesz grać przyciskami, ale ten serwer dodał moje komendy bez zakresu `bot`, więc do niego nie należę: nie ma limitów czasu ani przypomnień. Administracja serwera może to naprawić tym linkiem.
admin_cannot_attach = Nie mogę wysłać pliku, bo nie mam tu uprawnienia „Załączanie plików”. Spróbuj na innym kanale.
