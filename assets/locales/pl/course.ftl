course_title = 🎓 Naucz się wygrywać
course_about = Każda lekcja to jeden pomysł w kilku pozycjach. Zły ruch nic nie kosztuje.

course_side =
    { $side ->
        [fox] 🦊 Lisem
       *[geese] 🪿 Gęsiami
    }

course_basics = Zasady
course_pick = Wybierz lekcję
course_tally = Ukończone lekcje: { $done } z { $lessons }
course_position = Pozycja { $number } z { $positions }
course_attacks = ✅ { $played } atakuje { $at }. Gęsi grają { $reply }.

course_hold_on =
    { $side ->
        [fox] To jeszcze nie koniec ucieczki.
       *[geese] Obroń gęsi jeszcze raz.
    }

course_trapped =
    { $moves ->
        [1] ❌ Po { $played } gęsi osaczą cię ruchem { $reply }. Spróbuj jeszcze raz.
       *[other] ❌ Po { $played } gęsi zagrają { $reply } i osaczą cię, cokolwiek zrobisz. Spróbuj jeszcze raz.
    }

course_leaves_room = ❌ { $played } nie zabiera lisowi miejsca, więc ma on czas na { $reply }. Spróbuj jeszcze raz.
course_no_attack = ❌ { $played } nie atakuje żadnej gęsi, więc mają czas na { $reply }. Spróbuj jeszcze raz.
course_parried = ❌ { $played } atakuje { $at }, ale gęsi bronią się ruchem { $reply }. Spróbuj jeszcze raz.

button_lessons = Lekcje
button_next_theme = Dalej: { theme_name }
button_more_like_this = Więcej zadań
