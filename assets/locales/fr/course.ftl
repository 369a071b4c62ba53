course_title = 🎓 Apprendre à gagner
course_about = Chaque leçon montre une idée, en quelques positions. Une erreur ne coûte rien.

course_side =
    { $side ->
        [fox] 🦊 Avec le renard
       *[geese] 🪿 Avec les oies
    }

course_basics = Les règles
course_pick = Choisir une leçon
course_tally = Leçons terminées : { $done } sur { $lessons }
course_position = Position { $number } sur { $positions }
course_attacks = ✅ { $played } attaque { $at }. Les oies répondent { $reply }.

course_hold_on =
    { $side ->
        [fox] Le danger n’est pas passé.
       *[geese] Protège encore une fois les oies.
    }

course_trapped =
    { $moves ->
        [1] ❌ Après { $played }, les oies te bloquent avec { $reply }. Réessaie.
       *[other] ❌ Après { $played }, les oies jouent { $reply } et te bloquent quoi que tu fasses. Réessaie.
    }

course_leaves_room = ❌ { $played } n’ôte aucune place au renard, qui a le temps de jouer { $reply }. Réessaie.
course_no_attack = ❌ { $played } n’attaque aucune oie, et leur laisse le temps de jouer { $reply }. Réessaie.
course_parried = ❌ { $played } attaque { $at }, mais les oies se défendent avec { $reply }. Réessaie.

button_lessons = Leçons
button_next_theme = Suite : { theme_name }
button_more_like_this = Plus d’énigmes
