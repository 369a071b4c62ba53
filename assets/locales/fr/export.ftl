export_games = Voici une ligne par manche terminée, { $rows } en tout. Les parties privées n’y figurent pas.
export_hidden_channels = Celles des salons que tu ne vois pas n’y sont pas non plus.
export_leaderboard = Voici une ligne par personne figurant aux classements de tous les temps, { $rows } en tout.
export_tournament = Voici le classement du tournoi { $id }, { $name }.
export_description = Un tableau pour tableur, au format CSV.

export_decimal_mark = { "," }

refusal_export_too_large = C’est trop pour un export, qui contient au plus { $limit } lignes et 10 Mo. Exporte les parties tournoi par tournoi avec `tournament`.
refusal_which_tournament_to_export = Plusieurs tournois correspondent. Choisis-en un dans l’option `tournament`.
refusal_server_export_under_way = Un export de ce serveur est en cours. Réessaie dans un instant.
