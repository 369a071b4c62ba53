export_games = Здесь по строке на каждую завершённую партию, всего { $rows }. Личные игры не включены.
export_hidden_channels = Игры из каналов, которых ты не видишь, тоже не включены.
export_leaderboard = Здесь по строке на каждого игрока из таблиц лидеров за всё время, всего { $rows }.
export_tournament = Это таблица турнира { $id }: { $name }.
export_description = Данные для электронной таблицы в формате CSV.

export_decimal_mark = { "," }

refusal_export_too_large = Это слишком много для одной выгрузки: в неё входит не больше { $limit } строк и 10 МБ. Выгружай игры по одному турниру с помощью `tournament`.
refusal_which_tournament_to_export = Подходит несколько турниров. Выбери один в параметре `tournament`.
refusal_server_export_under_way = Выгрузка с этого сервера уже идёт. Попробуй чуть позже.
