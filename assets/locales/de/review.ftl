review_mistake_heading =
    { $decides ->
        [yes] Fehler { $rank } von { $count }: Zug { $number }, der Wendepunkt
       *[no] Fehler { $rank } von { $count }: Zug { $number }
    }

review_move_heading = Fehler in Zug { $number }
review_loss_heading = Verlust { $rank } von { $count }: { $at }, in Zug { $number }
review_offered = Zug { $number }, { $played }, gab sie her, und der Computer findet keinen besseren Zug, der sie hält.
review_unavoidable = Ab Zug { $number } konnte kein Zug alle Gänse retten.
review_line = Sieh zu: { $line }.
review_same_mistake = Derselbe Fehler wie in Zug { $number }.

review_no_mistake =
    { $side ->
        [fox] Der Computer findet keinen Fehler des Fuchses.
       *[geese] Der Computer findet keinen Fehler der Gänse.
    }

alt_line = Eine Animation dieser Züge, die so endet: { $position }
retry_title = 🔁 Zug { $number } nochmal
retry_task = Findest du Besseres als { $played }?
retry_better = ✅ { $tried } ist besser als { $played }.
retry_no_better = { $tried } ist nicht besser als { $played }.
retry_worse = ❌ { $tried } ist schlechter als { $played }.
retry_same = { $played } ist wieder derselbe Zug.
button_show = Zeigen
button_play_on = Weiterspielen
button_mistakes = Fehler
button_lost_geese = Verlorene Gänse
