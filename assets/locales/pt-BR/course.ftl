course_title = 🎓 Aprenda a vencer
course_about = Cada lição é uma ideia, em poucas posições. Errar não custa nada.

course_side =
    { $side ->
        [fox] 🦊 Com a raposa
       *[geese] 🪿 Com os gansos
    }

course_basics = As regras
course_pick = Escolha uma lição
course_tally = Lições feitas: { $done } de { $lessons }
course_position = Posição { $number } de { $positions }
course_attacks = ✅ { $played } ataca { $at }. Os gansos jogam { $reply }.

course_hold_on =
    { $side ->
        [fox] Você ainda não saiu.
       *[geese] Proteja os gansos mais uma vez.
    }

course_trapped =
    { $moves ->
        [1] ❌ Após { $played }, os gansos encurralam você com { $reply }. Tente de novo.
       *[other] ❌ Após { $played }, os gansos jogam { $reply } e encurralam você de qualquer jeito. Tente de novo.
    }

course_leaves_room = ❌ { $played } não tira espaço da raposa, e ela tem tempo para { $reply }. Tente de novo.
course_no_attack = ❌ { $played } não ataca nenhum ganso, e eles têm tempo para { $reply }. Tente de novo.
course_parried = ❌ { $played } ataca { $at }, mas os gansos se defendem com { $reply }. Tente de novo.

button_lessons = Lições
button_next_theme = Próxima: { theme_name }
button_more_like_this = Mais enigmas
