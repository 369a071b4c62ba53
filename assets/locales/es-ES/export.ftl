export_games = Aquí tienes una fila por cada ronda terminada, { $rows } en total. No se incluyen las partidas privadas.
export_hidden_channels = Tampoco las de canales que no puedes ver.
export_leaderboard = Aquí tienes una fila por cada persona de las clasificaciones históricas, { $rows } en total.
export_tournament = Esta es la tabla de { $name }, torneo { $id }.
export_description = Una tabla para hojas de cálculo, en CSV.

export_decimal_mark = { "," }

refusal_export_too_large = Es demasiado para una exportación, que admite como máximo { $limit } filas y 10 MB. Exporta las partidas torneo por torneo con `tournament`.
refusal_which_tournament_to_export = Hay varios torneos posibles. Elige uno en la opción `tournament`.
refusal_server_export_under_way = Ya hay una exportación de este servidor en curso. Vuelve a intentarlo en un momento.
