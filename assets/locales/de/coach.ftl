hint_assists = Für Partie { $game }. Mit einem Tipp gilt die Runde als mit Hilfe gespielt und zählt nicht für die Bestenliste.
hint_is_noted = Für Partie { $game }. Am Brett steht, dass ein Tipp genutzt wurde.
hint_stop = Tippe bei { $at } auf „Stopp“.
hint_play = Zieh { $best }.
hint_title = 💡 Tipp
hint_traps = Das sperrt den Fuchs ein.
hint_takes_enough = Das schlägt genug Gänse für den Sieg.
hint_blocks_geese = Das lässt den Gänsen keinen Zug und gewinnt.
hint_draws = Damit endet die Runde remis.

hint_wins =
    { $side ->
        [fox]
            { $moves ->
                [one] Das gewinnt in { $moves } Zug, gegen jede Abwehr.
               *[other] Das gewinnt in { $moves } Zügen, gegen jede Abwehr.
            }
       *[geese]
            { $moves ->
                [one] Das sperrt den Fuchs in { $moves } Zug ein, gegen jede Abwehr.
               *[other] Das sperrt den Fuchs in { $moves } Zügen ein, gegen jede Abwehr.
            }
    }

hint_only_move = Das ist der einzige Zug.

hint_holds_out =
    { $side ->
        [fox]
            { $moves ->
                [one] Bei bestem Spiel sperren die Gänse den Fuchs in { $moves } Zug ein, und kein Zug hält länger stand.
               *[other] Bei bestem Spiel sperren die Gänse den Fuchs in { $moves } Zügen ein, und kein Zug hält länger stand.
            }
       *[geese]
            { $moves ->
                [one] Bei bestem Spiel gewinnt der Fuchs in { $moves } Zug, und kein Zug hält länger stand.
               *[other] Bei bestem Spiel gewinnt der Fuchs in { $moves } Zügen, und kein Zug hält länger stand.
            }
    }

hint_only_defence =
    { $side ->
        [fox]
            { $moves ->
                [one] Nach jedem anderen Zug sperren die Gänse den Fuchs zwingend ein, in höchstens { $moves } Zug.
               *[other] Nach jedem anderen Zug sperren die Gänse den Fuchs zwingend ein, in höchstens { $moves } Zügen.
            }
       *[geese]
            { $moves ->
                [one] Nach jedem anderen Zug erzwingt der Fuchs den Sieg, in höchstens { $moves } Zug.
               *[other] Nach jedem anderen Zug erzwingt der Fuchs den Sieg, in höchstens { $moves } Zügen.
            }
    }

hint_takes =
    { $geese ->
        [1] Das schlägt die Gans auf { $at }.
       *[other] Das schlägt die Gänse auf { $at }.
    }


hint_escapes_trap =
    { $moves ->
        [one] Die Gänse drohen, den Fuchs in { $moves } Zug einzusperren. Dieser Zug verhindert das.
       *[other] Die Gänse drohen, den Fuchs in { $moves } Zügen einzusperren. Dieser Zug verhindert das.
    }

hint_threatens =
    { $geese ->
        [1] Das bedroht die Gans auf { $at }.
       *[other] Das bedroht die Gänse auf { $at }.
    }

hint_frees =
    { $to ->
        [one] Von dort hat der Fuchs { $to } Weg statt { $from }.
       *[other] Von dort hat der Fuchs { $to } Wege statt { $from }.
    }

hint_saves =
    { $geese ->
        [1] Der Fuchs bedroht die Gans auf { $at }. Nach diesem Zug kann er nicht springen.
       *[other] Der Fuchs bedroht die Gänse auf { $at }. Nach diesem Zug kann er nicht springen.
    }

hint_cannot_save =
    { $geese ->
        [1] Jeder Zug lässt dem Fuchs einen Sprung; der über die Gans auf { $at } kostet am wenigsten.
       *[other] Jeder Zug lässt dem Fuchs einen Sprung; der über die Gänse auf { $at } kostet am wenigsten.
    }

hint_offers =
    { $geese ->
        [1] So kann der Fuchs die Gans auf { $at } schlagen, doch das Opfer lohnt sich.
       *[other] So kann der Fuchs die Gänse auf { $at } schlagen, doch das Opfer lohnt sich.
    }

hint_guards =
    { $moves ->
        [one] Der Fuchs droht, in { $moves } Zug eine Gans zu erbeuten. Dieser Zug verhindert das.
       *[other] Der Fuchs droht, in { $moves } Zügen eine Gans zu erbeuten. Dieser Zug verhindert das.
    }

hint_shrinks_room =
    { $to ->
        [one] Das engt den Fuchs von { $from } auf { $to } Punkt ein und lässt ihm keinen Sprung.
       *[other] Das engt den Fuchs von { $from } auf { $to } Punkte ein und lässt ihm keinen Sprung.
    }

hint_advances = Das bringt die Schar voran und lässt dem Fuchs keinen Sprung.
hint_closes_in = Das bringt eine Gans näher an den Fuchs und lässt ihm keinen Sprung.
hint_estimate = Das ist die Wahl des Computers.
review_of = Rückblick auf Partie { $game }

review_step_title =
    { $number ->
        [0] 🔎 Anfang
       *[other] 🔎 Zug { $number } von { $moves }
    }

review_played =
    { $side ->
        [fox] Gespielt: Fuchs { $played }.
       *[geese] Gespielt: Gans { $played }.
    }

review_now = Jetzt: { $standing }
review_advice = Der Computer würde jetzt { $best } spielen.

review_same_position =
    { $number ->
        [0] Stellung wie am Anfang, doch das nähere Remis ändert das Urteil.
       *[other] Stellung wie nach Zug { $number }, doch das nähere Remis ändert das Urteil.
    }


review_its_choice = So zieht auch der Computer.

review_accuracy =
    { $side ->
        [fox] 🦊 { $player } (Fuchs): { $percent } %
       *[geese] 🪿 { $player } (Gänse): { $percent } %
    }

review_title = 🔎 Rückblick
review_accuracy_title = Genauigkeit, vom Computer geschätzt
review_undecided = Der Computer findet keinen Zug, der die Runde allein entschied.

review_always_ahead =
    { $side ->
        [fox] Er sieht den Fuchs durchweg im Vorteil.
       *[geese] Er sieht die Gänse durchweg im Vorteil.
    }

review_at_the_end = Am Ende: { $standing }

review_decided =
    { $side ->
        [fox] Entscheidend war Zug { $number }, Fuchs { $played }. Besser war { $better }.
       *[geese] Entscheidend war Zug { $number }, Gans { $played }. Besser war { $better }.
    }

review_likely_decided =
    { $side ->
        [fox] Entscheidend war wohl Zug { $number }, Fuchs { $played }. Besser wirkt { $better }.
       *[geese] Entscheidend war wohl Zug { $number }, Gans { $played }. Besser wirkt { $better }.
    }

review_swing =
    Vor Zug { $number }: { $before }
    Danach: { $after }




standing_won =
    { $winner ->
        [fox] Der Fuchs hat gewonnen.
       *[geese] Die Gänse haben gewonnen.
    }

standing_forced =
    { $winner ->
        [fox]
            { $moves ->
                [one] Fuchs erzwingt Sieg in { $moves } Zug.
               *[other] Fuchs erzwingt Sieg in { $moves } Zügen.
            }
       *[geese]
            { $moves ->
                [one] Gänse erzwingen Sieg in { $moves } Zug.
               *[other] Gänse erzwingen Sieg in { $moves } Zügen.
            }
    }

standing_drawn = Remis nach den Regeln.

standing_winning =
    { $side ->
        [fox] Fuchs klar im Vorteil.
       *[geese] Gänse klar im Vorteil.
    }

standing_better =
    { $side ->
        [fox] Fuchs im Vorteil.
       *[geese] Gänse im Vorteil.
    }

standing_level = ausgeglichen.
replay_of = Replay von Partie { $game }
replay_title = 🎞️ Replay
replay_see_file = Die Datei enthält alle Züge. Füge ihren Text in die Option `position` eines Befehls ein, um dort weiterzuspielen.
replay_long_file = Die Datei enthält alle Züge. In die Option `position` eines Befehls passen nur ihre ersten { $limit } Zeichen.
replay_event = Fuchs und Gänse, Partie { $game }
replay_file = Das Protokoll der Runde: Namen, Ergebnis und Züge.
