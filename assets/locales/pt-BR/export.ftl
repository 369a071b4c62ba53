export_games = Aqui está uma linha para cada rodada encerrada, { $rows } no total. As partidas privadas ficam de fora.
export_hidden_channels = As de canais que você não vê também.
export_leaderboard = Aqui está uma linha para cada pessoa nos rankings de todos os tempos, { $rows } no total.
export_tournament = Esta é a classificação de { $name }, torneio { $id }.
export_description = Uma tabela para planilhas, em CSV.

export_decimal_mark = { "," }

refusal_export_too_large = É demais para uma exportação, que comporta no máximo { $limit } linhas e 10 MB. Exporte as partidas de um torneio por vez, com `tournament`.
refusal_which_tournament_to_export = Há vários torneios possíveis. Escolha um na opção `tournament`.
refusal_server_export_under_way = Já há uma exportação deste servidor em andamento. Tente de novo em instantes.
