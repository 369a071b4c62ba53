tutorial_offer = Ny på Räv och gäss? Lär dig på en minut.

tutorial_teaching =
    { $lesson ->
        [step] Du är räven. Pjäserna står på punkter och går längs linjerna, en punkt per drag.
        [jump] Räven tar en gås genom att hoppa över den, till den tomma punkten precis bakom.
        [wall] Nu är du gässen. De går framåt eller åt sidan, aldrig bakåt, och kan inte hoppa. Punkten bakom d3 är tom, så räven kan ta den gåsen.
       *[trap] Gässen vinner när räven varken kan gå eller hoppa. Den står i övre hörnet.
    }

tutorial_wrong_way = ❌ Det steget går till { $to }. { $target } är punkten rakt ovanför räven. Försök igen.
tutorial_only_a_step = ❌ { $played } är bara ett steg och tar inget. Leta efter knappen Hopp. Försök igen.
tutorial_hangs = ❌ Efter { $played } hoppar räven över gåsen på { $at }, för { $to } är tom. Försök igen.
tutorial_escapes = ❌ Efter { $played } kan räven fortfarande gå till { $to }. Försök igen.

tutorial_task =
    { $lesson ->
        [step] Gå upp till { $target }.
        [jump] Ta gåsen som lämnat flocken.
        [wall] Täpp till luckan.
       *[trap] Fånga räven på ett drag.
    }

tutorial_passed =
    { $lesson ->
        [step] ✅ Det var ett steg. Räven får gå upp, ner, åt vänster eller åt höger.
        [jump] ✅ Tagen! Räven vinner när den har tagit { $geese } gäss.
        [wall] ✅ Muren håller. En gås är trygg så länge punkten bakom är upptagen, så ryck fram tillsammans.
       *[trap]
            ✅ Fångad! Gässen vinner.
            Det är hela spelet. Prova mot datorn på lätt nivå.
    }

tutorial_progress = Snabbkurs · lektion { $number } av { $lessons } · { board_rules }

tutorial_title =
    { $lesson ->
        [step] 🎓 Steg
        [jump] 🎓 Hopp
        [wall] 🎓 Håll ihop muren
       *[trap] 🎓 Stäng fällan
    }

puzzle_right =
    { $side ->
        [fox] ✅ { $played } är rätt. Gässen svarar { $reply }.
       *[geese] ✅ { $played } är rätt. Räven svarar { $reply }.
    }

puzzle_task =
    { $side ->
        [fox] 🦊 Du är räven. Vinn en gås på { $moves } drag, mot bästa försvar.
       *[geese] 🪿 Du är gässen. Fånga räven på { $moves } drag, mot bästa försvar.
    }

puzzle_refuted =
    { $side ->
        [fox] ❌ På { $played } svarar gässen { $reply }, och du hinner inte vinna någon gås. Försök igen.
       *[geese] ❌ På { $played } svarar räven { $reply }, och du hinner inte fånga den. Försök igen.
    }

puzzle_missed =
    { $side ->
        [fox] ❌ { $played } tar ingen gås, och sedan är dragen slut. Försök igen.
       *[geese] ❌ { $played } fångar inte räven. Försök igen.
    }

puzzle_day_over = Den dagen är förbi. Dagens kluring finns i `/foxgeese puzzle`.
puzzle_ends = ⏳ Stänger kl. { $clock }, { $time }.
puzzle_newer = Dagens finns i `/foxgeese puzzle`.
puzzle_next = Nästa dags kluring kommer { $time }.

puzzle_solved =
    { $tries ->
        [0] 🎉 Löst, utan ett enda fel!
       *[other] 🎉 Löst, efter { $tries } felförsök!
    }

puzzle_solved_late = Dagen är förbi, så lösningen räknas inte.
puzzle_solution = Lösningen:

puzzle_give_up_streak =
    { $days ->
        [one] Ge upp och se lösningen? Då bryts din svit på { $days } dag.
       *[other] Ge upp och se lösningen? Då bryts din svit på { $days } dagar.
    }

puzzle_give_up = Ge upp och se lösningen? Du kan inte prova den här kluringen igen.

puzzle_shared =
    { $tries ->
        [0] { $solver } löste den utan ett enda fel.
       *[other] { $solver } löste den efter { $tries } felförsök.
    }

puzzle_about_daily = Klassisk variant. Samma för alla, och svårare ju längre veckan går.
puzzle_about_practice = Klassisk variant. Räknas inte till din svit eller på topplistan.

puzzle_title_daily =
    🧩 Kluring för { $weekday ->
        [1] måndag
        [2] tisdag
        [3] onsdag
        [4] torsdag
        [5] fredag
        [6] lördag
       *[7] söndag
    } { $day } { $month ->
        [1] januari
        [2] februari
        [3] mars
        [4] april
        [5] maj
        [6] juni
        [7] juli
        [8] augusti
        [9] september
        [10] oktober
        [11] november
       *[12] december
    }


puzzle_streak =
    { $current ->
        [one] 🔥 Svit: { $current } dag; rekord: { $best }.
       *[other] 🔥 Svit: { $current } dagar; rekord: { $best }.
    }
