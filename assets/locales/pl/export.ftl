export_games = Oto po jednym wierszu na każdą zakończoną rundę, łącznie { $rows }. Pominięto gry prywatne.
export_hidden_channels = Pominięto też gry z kanałów, których nie widzisz.
export_leaderboard = Oto po jednym wierszu na każdą osobę z tablic wszech czasów, łącznie { $rows }.
export_tournament = Oto tabela turnieju { $id }: { $name }.
export_description = Tabela do arkusza kalkulacyjnego, jako CSV.

export_decimal_mark = { "," }

refusal_export_too_large = To za dużo na jeden eksport, który mieści najwyżej { $limit } wierszy i 10 MB. Eksportuj gry z pojedynczych turniejów, używając opcji `tournament`.
refusal_which_tournament_to_export = Pasuje kilka turniejów. Wybierz jeden w opcji `tournament`.
refusal_server_export_under_way = Eksport z tego serwera już trwa. Spróbuj za chwilę.
