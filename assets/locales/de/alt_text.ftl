alt_rating =
    { $rounds ->
        [one] Verlauf der Wertung, von { $first } auf { $last } in { $rounds } gewerteten Runde.
       *[other] Verlauf der Wertung, von { $first } auf { $last } in { $rounds } gewerteten Runden.
    }

alt_fox = Fuchs auf { $at }.
alt_no_geese = Keine Gänse.
alt_geese = Gänse auf { $points }.

alt_to_move =
    { $side ->
        [fox] Fuchs am Zug.
       *[geese] Gänse am Zug.
    }

alt_won =
    { $side ->
        [fox] Fuchs gewinnt.
       *[geese] Gänse gewinnen.
    }

alt_drawn = Remis.
alt_stopped = Ohne Ergebnis beendet.
alt_danger = Vom Fuchs bedroht: { $points }.
alt_goal = Dein Ziel: { $goal }.
alt_arrow = Ein Pfeil zeigt { $arrow }.
alt_mistake = Das ist besser als der gespielte Zug { $played }, der als Punktlinie zu einem Quadrat führt.

alt_letter =
    { $side ->
        [fox] F
       *[geese] G
    }

alt_replay =
    { $moves ->
        [one] Animation der Runde mit { $moves } Zug. Sie endet so: { $position }
       *[other] Animation der Runde mit { $moves } Zügen. Sie endet so: { $position }
    }

alt_graph =
    { $moves ->
        [one] Eine Kurve darunter zeigt über { $moves } Zug, wer besser stand.
       *[other] Eine Kurve darunter zeigt über { $moves } Züge, wer besser stand.
    }

alt_stand_in_title = Bild (mir fehlt hier „Dateien anhängen“)
alt_board_title = Brett
