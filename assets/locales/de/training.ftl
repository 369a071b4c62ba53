tutorial_offer = Neu bei Fuchs und Gänse? Lern es in einer Minute.

tutorial_teaching =
    { $lesson ->
        [step] Du bist der Fuchs. Figuren stehen auf Punkten und gehen entlang der Linien, einen Punkt pro Zug.
        [jump] Der Fuchs schlägt eine Gans, indem er über sie auf den freien Punkt direkt dahinter springt.
        [wall] Jetzt spielst du die Gänse. Sie gehen vorwärts oder seitwärts, nie zurück, und springen nie. Der Punkt hinter d3 ist frei: Der Fuchs könnte diese Gans schlagen.
       *[trap] Die Gänse gewinnen, wenn der Fuchs weder gehen noch springen kann. Er sitzt oben in der Ecke.
    }

tutorial_wrong_way = ❌ Das führt nach { $to }. { $target } liegt direkt über dem Fuchs. Noch mal!
tutorial_only_a_step = ❌ { $played } ist nur ein Schritt und schlägt nichts. Such den Button „Sprung“. Noch mal!
tutorial_hangs = ❌ Nach { $played } schlägt der Fuchs die Gans auf { $at }, weil { $to } frei ist. Noch mal!
tutorial_escapes = ❌ Nach { $played } kann der Fuchs noch nach { $to }. Noch mal!

tutorial_task =
    { $lesson ->
        [step] Geh hoch nach { $target }.
        [jump] Schlag die verirrte Gans.
        [wall] Schließ die Lücke.
       *[trap] Sperr den Fuchs mit einem Zug ein.
    }

tutorial_passed =
    { $lesson ->
        [step] ✅ Das ist ein Schritt. Der Fuchs darf nach oben, unten, links oder rechts.
        [jump] ✅ Erwischt! Der Fuchs gewinnt, wenn er { $geese } Gänse geschlagen hat.
        [wall] ✅ Die Mauer hält. Eine Gans ist sicher, solange der Punkt hinter ihr besetzt ist. Rück also geschlossen vor.
       *[trap]
            ✅ Eingesperrt! Die Gänse gewinnen.
            Das ist schon alles. Probier es gegen den Computer auf Leicht.
    }

tutorial_progress = Tutorial · Lektion { $number }/{ $lessons } · Regeln: { rule_set_name }

tutorial_title =
    { $lesson ->
        [step] 🎓 Der Schritt
        [jump] 🎓 Der Sprung
        [wall] 🎓 Halte die Mauer
       *[trap] 🎓 Schließ die Falle
    }

puzzle_right =
    { $side ->
        [fox] ✅ { $played } stimmt. Die Gänse ziehen { $reply }.
       *[geese] ✅ { $played } stimmt. Der Fuchs zieht { $reply }.
    }

puzzle_task =
    { $side ->
        [fox]
            { $moves ->
                [one] 🦊 Du bist der Fuchs. Erbeute in { $moves } Zug eine Gans, gegen die beste Abwehr.
               *[other] 🦊 Du bist der Fuchs. Erbeute in { $moves } Zügen eine Gans, gegen die beste Abwehr.
            }
       *[geese]
            { $moves ->
                [one] 🪿 Du spielst die Gänse. Sperr den Fuchs in { $moves } Zug ein, gegen die beste Abwehr.
               *[other] 🪿 Du spielst die Gänse. Sperr den Fuchs in { $moves } Zügen ein, gegen die beste Abwehr.
            }
    }

puzzle_refuted =
    { $side ->
        [fox] ❌ Auf { $played } folgt { $reply }, und keine Gans lässt sich rechtzeitig erbeuten. Noch mal!
       *[geese] ❌ Auf { $played } folgt { $reply }, und der Fuchs lässt sich nicht rechtzeitig einsperren. Noch mal!
    }

puzzle_missed =
    { $side ->
        [fox] ❌ { $played } schlägt keine Gans, und es bleibt kein Zug mehr dafür. Noch mal!
       *[geese] ❌ { $played } sperrt den Fuchs nicht ein. Noch mal!
    }

puzzle_day_over = Dieses Rätsel ist abgelaufen. `/foxgeese puzzle` zeigt das heutige.
puzzle_ends = ⏳ Endet um { $clock }, { $time }.
puzzle_newer = `/foxgeese puzzle` zeigt das heutige Rätsel.
puzzle_next = Das nächste Tagesrätsel kommt { $time }.

puzzle_solved =
    { $tries ->
        [0] 🎉 Gelöst, ohne Fehlversuch!
        [one] 🎉 Gelöst, nach { $tries } Fehlversuch!
       *[other] 🎉 Gelöst, nach { $tries } Fehlversuchen!
    }

puzzle_solved_late = Der Tag ist um, daher zählt es nicht.
puzzle_solution = Die Lösung:

puzzle_give_up_streak =
    { $days ->
        [one] Aufgeben und die Lösung sehen? Das beendet deine Serie von { $days } Tag.
       *[other] Aufgeben und die Lösung sehen? Das beendet deine Serie von { $days } Tagen.
    }

puzzle_give_up = Aufgeben und die Lösung sehen? Du kannst dieses Rätsel nicht wiederholen.

puzzle_shared =
    { $tries ->
        [0] { $solver } hat es ohne Fehlversuch gelöst.
        [one] { $solver } hat es nach { $tries } Fehlversuch gelöst.
       *[other] { $solver } hat es nach { $tries } Fehlversuchen gelöst.
    }

puzzle_about_daily = Regeln: Klassisch. Für alle gleich, und im Lauf der Woche immer schwerer.
puzzle_about_practice = Regeln: Klassisch. Zählt weder für deine Serie noch für die Bestenliste.

puzzle_title_daily =
    🧩 Rätsel vom { $weekday ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }, { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }


puzzle_streak =
    { $current ->
        [one] 🔥 Serie: { $current } Tag; Rekord: { $best }.
       *[other] 🔥 Serie: { $current } Tage; Rekord: { $best }.
    }
