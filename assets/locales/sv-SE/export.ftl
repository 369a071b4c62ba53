export_games = Här är en rad för varje avslutad rond, { $rows } totalt. Privata partier är inte med.
export_hidden_channels = Partier i kanaler som du inte kan se är inte heller med.
export_leaderboard = Här är en rad för varje spelare på topplistorna genom tiderna, { $rows } totalt.
export_tournament = Här är ställningen i { $name }, turnering { $id }.
export_description = En tabell för kalkylprogram, som CSV.

export_decimal_mark = { "," }

refusal_export_too_large = Det är för mycket för en export, som rymmer högst { $limit } rader och 10 MB. Exportera partierna från en turnering i taget med `tournament`.
refusal_which_tournament_to_export = Flera turneringar passar. Välj en i alternativet `tournament`.
refusal_server_export_under_way = En export från den här servern pågår. Försök igen om en stund.
