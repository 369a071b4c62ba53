course_title = 🎓 Gewinnen lernen
course_about = Jede Lektion zeigt eine Idee in wenigen Stellungen. Ein falscher Zug kostet nichts.

course_side =
    { $side ->
        [fox] 🦊 Als Fuchs
       *[geese] 🪿 Als Gänse
    }

course_basics = Die Regeln
course_pick = Lektion wählen
course_tally = Lektionen geschafft: { $done } von { $lessons }
course_position = Stellung { $number } von { $positions }
course_attacks = ✅ { $played } greift { $at } an. Die Gänse ziehen { $reply }.

course_hold_on =
    { $side ->
        [fox] Noch bist du nicht draußen.
       *[geese] Schütze die Gänse noch einmal.
    }

course_trapped =
    { $moves ->
        [1] ❌ Nach { $played } sperren die Gänse dich mit { $reply } ein. Noch mal!
       *[other] ❌ Nach { $played } ziehen die Gänse { $reply } und sperren dich ein, was du auch tust. Noch mal!
    }

course_leaves_room = ❌ { $played } nimmt dem Fuchs keinen Platz, also hat er Zeit für { $reply }. Noch mal!
course_no_attack = ❌ { $played } greift keine Gans an, also haben die Gänse Zeit für { $reply }. Noch mal!
course_parried = ❌ { $played } greift { $at } an, aber die Gänse wehren sich mit { $reply }. Noch mal!

button_lessons = Lektionen
button_next_theme = Weiter: { theme_name }
button_more_like_this = Mehr Rätsel
