refusal_setup_too_long =
    В `position` помещается не больше { $limit ->
        [one] { $limit } символа
        [few] { $limit } символов
       *[other] { $limit } символов
    }. Убери номера ходов или последние ходы.

refusal_setup_open_tag = Тег `{ $tag }` в записи не закрыт знаками `"]`. Скопируй запись ещё раз целиком.
refusal_setup_open_bracket = В этом тексте не закрыта скобка `{ $symbol }`. Закрой или удали её.
refusal_setup_open_comment = Непонятно, где кончается комментарий после `;`. Удали его вместе с `;`.
refusal_setup_punctuation = Не понимаю знак `{ $symbol }` в этом тексте. Удали его и ходы, которые не были сыграны.
refusal_setup_repeated_tag = В этом тексте два тега `{ $tag }`. Вставляй записи по одной.
refusal_setup_unknown_rules = Я не знаю правил из тега `Rules` в этой записи. Замени их на одни из этих: { $known }.
refusal_setup_other_rules = В записи правила «{ $recorded }», а выбраны «{ $asked }». Убери `rules`, и будут действовать правила из записи.
refusal_setup_over = По правилам «{ rule_set_name }» в этой позиции игра уже окончена. Задай позицию, где ещё есть ход, или выбери другие `rules`.
refusal_setup_played_out = Эта партия закончилась на ходу { $number }, доигрывать нечего. Удали из текста последние ходы, и игра начнётся там, где обрывается запись.
refusal_setup_geese = Для правил «{ rule_set_name }» в этой позиции слишком много гусей: { $found }, а можно не больше { $limit }. Убери лишних или выбери другие `rules`.
refusal_setup_rated = Игра с заданной позиции не бывает на рейтинг. Убери `rated` или `position`.
refusal_setup_empty = Не вижу в этом тексте ни позиции, ни ходов.
refusal_setup_ranks = В позиции должно быть 7 рядов через `/`, а не { $found }.

refusal_setup_width =
    В ряду { $rank } на доске { $expected ->
        [one] { $expected } точка
        [few] { $expected } точки
       *[other] { $expected } точек
    }, а в этой позиции — { $found }.

refusal_setup_piece = На точке пишут `G` для гуся, `F` для лисы или `.`, если она пуста, а в этой позиции есть `{ $found }`.
refusal_setup_foxes = В позиции должна быть ровно одна лиса, а здесь их { $found }.
refusal_setup_turn = В позиции не указано, чей ход. После доски поставь `g` для гусей или `f` для лисы.
refusal_setup_count = Число после позиции — это счётчик ходов до ничьей, от 0 до { $limit }.
refusal_setup_not_a_move = Не могу прочитать ход { $number }: `{ $written }`.
refusal_setup_illegal = Ход { $number }, `{ $written }`, невозможен по правилам «{ rule_set_name }».
refusal_setup_after_the_end = Партия к тому моменту уже закончилась.
refusal_setup_forms = Вставь текст из файла повтора, ходы вида `{ $moves }` или позицию вида `{ $position }`.
refusal_setup_correct_it = Исправь этот ход или закончи текст перед ним.
refusal_setup_fits = Всё это подходит под правила «{ rule_set_name }». Если нужны они, выбери их в `rules`.
