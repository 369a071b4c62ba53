export_games = Hier ist eine Zeile für jede beendete Runde, insgesamt { $rows }. Private Partien fehlen.
export_hidden_channels = Ebenso fehlen Partien in Kanälen, die du nicht sehen kannst.
export_leaderboard = Hier ist eine Zeile für jede Person auf den ewigen Bestenlisten, insgesamt { $rows }.
export_tournament = Hier ist die Tabelle von { $name }, Turnier { $id }.
export_description = Daten für eine Tabellenkalkulation, als CSV.

export_decimal_mark = { "," }

refusal_export_too_large = Das ist zu viel für einen Export, der höchstens { $limit } Zeilen und 10 MB fasst. Exportiere mit `tournament` die Partien einzelner Turniere.
refusal_which_tournament_to_export = Mehrere Turniere passen. Wähle eines in der Option `tournament`.
refusal_server_export_under_way = Ein Export dieses Servers läuft gerade. Versuch es gleich noch einmal.
