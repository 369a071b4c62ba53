course_title = 🎓 Lär dig vinna
course_about = Varje lektion är en idé, i några positioner. Ett felaktigt drag kostar inget.

course_side =
    { $side ->
        [fox] 🦊 Som räven
       *[geese] 🪿 Som gässen
    }

course_basics = Reglerna
course_pick = Välj en lektion
course_tally = Klara lektioner: { $done } av { $lessons }
course_position = Position { $number } av { $positions }
course_attacks = ✅ { $played } hotar { $at }. Gässen svarar { $reply }.

course_hold_on =
    { $side ->
        [fox] Du är inte ute än.
       *[geese] Skydda gässen en gång till.
    }

course_trapped =
    { $moves ->
        [1] ❌ Efter { $played } fångar gässen dig med { $reply }. Försök igen.
       *[other] ❌ Efter { $played } spelar gässen { $reply } och fångar dig vad du än gör. Försök igen.
    }

course_leaves_room = ❌ { $played } tar ingen plats från räven, så den hinner med { $reply }. Försök igen.
course_no_attack = ❌ { $played } hotar ingen gås, så gässen hinner med { $reply }. Försök igen.
course_parried = ❌ { $played } hotar { $at }, men gässen försvarar sig med { $reply }. Försök igen.

button_lessons = Lektioner
button_next_theme = Nästa: { theme_name }
button_more_like_this = Fler kluringar
