course_title = 🎓 Kazanmayı öğren
course_about = Her ders birkaç konumda tek bir fikri öğretir. Yanlış hamlenin bedeli yok.

course_side =
    { $side ->
        [fox] 🦊 Tilki olarak
       *[geese] 🪿 Kazlar olarak
    }

course_basics = Kurallar
course_pick = Ders seç
course_tally = Biten dersler: { $done }/{ $lessons }
course_position = Konum { $number }/{ $positions }
course_attacks = ✅ { $played } şunu tehdit ediyor: { $at }. Kazların yanıtı: { $reply }.

course_hold_on =
    { $side ->
        [fox] Henüz kurtulmadın.
       *[geese] Kazları bir kez daha koru.
    }

course_trapped =
    { $moves ->
        [1] ❌ { $played } oynarsan kazlar seni { $reply } ile kıstırır. Yine dene.
       *[other] ❌ { $played } oynarsan kazlar { $reply } oynar ve ne yapsan seni kıstırır. Yine dene.
    }

course_leaves_room = ❌ { $played } tilkinin yerini daraltmıyor, o da { $reply } için vakit buluyor. Yine dene.
course_no_attack = ❌ { $played } hiçbir kazı tehdit etmiyor, kazlar da { $reply } için vakit buluyor. Yine dene.
course_parried = ❌ { $played } ile { $at } tehdit altında, ama kazlar { $reply } ile savunuyor. Yine dene.

button_lessons = Dersler
button_next_theme = Sonraki: { theme_name }
button_more_like_this = Başka bulmaca
