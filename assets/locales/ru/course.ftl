course_title = 🎓 Учись побеждать
course_about = Каждый урок — одна идея в нескольких позициях. Ошибка ничего не стоит.

course_side =
    { $side ->
        [fox] 🦊 За лису
       *[geese] 🪿 За гусей
    }

course_basics = Правила
course_pick = Выбрать урок
course_tally = Пройдено уроков: { $done } из { $lessons }
course_position = Позиция { $number } из { $positions }
course_attacks = ✅ { $played } нападает на { $at }. Ответ гусей: { $reply }.

course_hold_on =
    { $side ->
        [fox] Опасность ещё не миновала.
       *[geese] Защити гусей ещё раз.
    }

course_trapped =
    { $moves ->
        [1] ❌ После { $played } гуси запрут тебя ходом { $reply }. Попробуй ещё.
       *[other] ❌ После { $played } гуси сыграют { $reply } и запрут тебя при любом ответе. Попробуй ещё.
    }

course_leaves_room = ❌ { $played } не стесняет лису, и она успевает сыграть { $reply }. Попробуй ещё.
course_no_attack = ❌ { $played } ни на кого не нападает, и гуси успевают сыграть { $reply }. Попробуй ещё.
course_parried = ❌ { $played } нападает на { $at }, но гуси защищаются ходом { $reply }. Попробуй ещё.

button_lessons = Уроки
button_next_theme = Дальше: { theme_name }
button_more_like_this = Ещё задачи
