server_title =
    { $changed ->
        [yes] Zapisano ustawienia serwera
       *[no] Ustawienia serwera
    }

server_footer = Aby coś zmienić lub wyczyścić, dodaj opcję do /foxgeese-admin settings.
server_rules = `rules` – wariant gier, o ile gracz nie wybierze innego: **{ rule_set_name }** ({ $summary })
server_channel = `channel` – kanał gier: { $channel }
server_no_channel = `channel` – kanał gier: **ten, na którym się zaczną**

server_threads =
    { $on ->
        [yes] `threads` – osobne wątki dla gier między ludźmi: **włączone**
       *[no] `threads` – osobne wątki dla gier między ludźmi: **wyłączone**
    }

server_puzzle_hour = `puzzle-hour` – publikacja zadania dnia: **{ $time } UTC**
server_no_puzzle_hour = `puzzle-hour` – publikacja zadania dnia: **wyłączona**
server_champion_role = `champion-role` – rola za mistrzostwo miesiąca: { $role }
server_no_champion_role = `champion-role` – rola za mistrzostwo miesiąca: **wyłączona**

server_organisers =
    { $organisers ->
        [everyone] `organisers` – kto może tworzyć turnieje: **wszyscy**
       *[managers] `organisers` – kto może tworzyć turnieje: **osoby z uprawnieniem „Zarządzanie wydarzeniami” lub „Zarządzanie serwerem”**
    }

server_language = `language` – język nowych wiadomości publicznych: **{ $name }**
server_own_language = `language` – język nowych wiadomości publicznych: **{ $name }**, zgodnie z językiem serwera w Discordzie
server_home_works = Mogę pisać na kanale { $channel }, więc trafią tam nowe gry i podium każdego miesiąca.
server_home_lacks = Gry zostają tam, gdzie się zaczęły, bo na kanale { $channel } brakuje mi uprawnień:
server_home_gone = Gry zostają tam, gdzie się zaczęły, bo kanał gier został usunięty. Ustaw inny w opcji `channel`.
server_home_hidden = Nie wszyscy widzą kanał { $channel }. Jeśli nie widzi go ktoś z grających, gra zostaje tam, gdzie się zaczęła.
server_threads_work = Mogę tworzyć wątki na kanale { $channel }.
server_threads_lack = Gry nie dostają wątków, bo na kanale { $channel } brakuje mi uprawnień:
server_no_threads_here = Gra zaczęta tutaj nie dostanie wątku, bo wątki są tylko na kanałach tekstowych.
server_untried = Discord nie podał mi, co mogę robić na kanale { $channel }. Za chwilę użyj `/foxgeese-admin check`.
server_how_to_grant = Przycisk poniżej przyzna brakujące uprawnienia. Jeśli blokuje je sam kanał, zezwól na nie mojej roli w „Edytuj kanał” → „Uprawnienia”.
server_how_to_bar = Aby zablokować moje komendy na jakimś kanale, otwórz w Discordzie „Ustawienia serwera” → „Integracje”.
