holdout =
    { $finish ->
        [won]
            { $moves ->
                [one] Sieg in { $moves } Zug
               *[other] Sieg in { $moves } Zügen
            }
        [drawn]
            { $moves ->
                [one] Remis nach { $moves } Zug
               *[other] Remis nach { $moves } Zügen
            }
       *[lasted]
            { $moves ->
                [one] { $moves } Zug
               *[other] { $moves } Züge
            }
    }

stats_title = Statistik
stats_none = { $player } hat hier noch keine Runde beendet. `/foxgeese play` startet eine.

stats_rating =
    { $provisional ->
        [yes] Wertung: **{ $rating }** (vorläufig)
       *[no] Wertung: **{ $rating }**
    }

stats_side_ratings = 🦊 { $fox } als Fuchs · 🪿 { $geese } als Gänse
stats_provisional = Eine Seite mit ? braucht mehr gewertete Runden.
stats_not_played = { $caller } hat noch nicht gegen diese Person gespielt.
stats_head_to_head = { $caller } im direkten Vergleich: { $tally }
stats_streak = Siegesserie: aktuell { $current }, Rekord { $best }

stats_side =
    { $side ->
        [fox] Als Fuchs: { $tally }
       *[geese] Als Gänse: { $tally }
    }

stats_in_all = Insgesamt: { $tally }

stats_ladder_title =
    { $side ->
        [fox] 🦊 Als Fuchs besiegte Stufen: { $beaten } von { $levels }
       *[geese] 🪿 Als Gänse besiegte Stufen: { $beaten } von { $levels }
    }

stats_level = { level_name }: { $tally }
stats_best_holdout = Rekord im Überleben auf Schwer: { $best }
stats_unassisted = Ohne Hilfe: { $tally }
stats_assisted = Mit Hilfe oder aus eigener Stellung: { $tally }
stats_rule_set = { rule_set_name }: { $tally }
stats_hotseat = Siege der Gänse: { $geese }, des Fuchses: { $fox }, Remis: { $draws }

stats_puzzles =
    { $current ->
        [one]
            Gelöst: { $solved }
            Serie: aktuell { $current } Tag, Rekord { $best }
       *[other]
            Gelöst: { $solved }
            Serie: aktuell { $current } Tage, Rekord { $best }
    }

stats_people_title = Gegen Menschen
stats_computer_title = Gegen den Computer
stats_rule_sets_title = Nach Variante
stats_hotseat_title = Hotseat
stats_puzzles_title = Tagesrätsel

leaderboard_how_to_enter =
    { $ranking ->
        [computer] Gewinne eine Runde `/foxgeese play rules:classic` ohne Hilfe.
        [survival] Halte in `/foxgeese play side:fox level:hard rules:classic` ohne Hilfe so lange wie möglich durch.
        [puzzles] Löse das heutige `/foxgeese puzzle`.
       *[other] Spiel mit `/foxgeese challenge` eine gewertete Runde von mindestens { $moves } Zügen zu Ende.
    }

leaderboard_empty = Noch steht niemand auf dieser Liste.
leaderboard_was_empty = Im Vormonat stand niemand auf dieser Liste.
leaderboard_absent = { $player } steht noch nicht auf dieser Liste.
leaderboard_race = 👑 Das Rennen um den Titel: { $players }. Gegen dieselbe Person zählen höchstens { $most } Siege.
leaderboard_page = Seite { $number } von { $pages }

leaderboard_order =
    { $ranking ->
        [wins] gewertete Runden zwischen Menschen
        [rating]
            { $period ->
                [all] Mittel aus Fuchs- und Gänsewertung
               *[other] gewonnene Punkte
            }
        [computer] Siege ohne Hilfe; höchste Stufe zuerst, Fuchs vor Gänsen
        [survival] beste Runde als Fuchs auf Schwer (Klassisch, ohne Hilfe): erst Siege, dann Remis nach Regeln, dann Züge des Fuchses
       *[puzzles] jeweils am Tag des Rätsels gelöst
    }

leaderboard_provisional = Eine Wertung mit ? ist vorläufig und steht hinter den anderen. Nach genug Runden mit beiden Seiten pendelt sie sich ein.

leaderboard_title =
    { $period ->
        [all]
            { $ranking ->
                [wins] Siege, gesamt
                [rating] Wertung, gesamt
                [computer] Gegen den Computer, gesamt
                [survival] Überleben auf Schwer, gesamt
               *[puzzles] Tagesrätsel, gesamt
            }
        [month]
            { $ranking ->
                [wins] Siege, dieser Monat
                [rating] Wertungsplus, dieser Monat
                [computer] Gegen den Computer, dieser Monat
                [survival] Überleben auf Schwer, dieser Monat
               *[puzzles] Tagesrätsel, dieser Monat
            }
       *[last-month]
            { $ranking ->
                [wins] Siege, Vormonat
                [rating] Wertungsplus, Vormonat
                [computer] Gegen den Computer, Vormonat
                [survival] Überleben auf Schwer, Vormonat
               *[puzzles] Tagesrätsel, Vormonat
            }
    }

leaderboard_solved = { $puzzles } gelöst

leaderboard_feat =
    { $side ->
        [fox]
            { $times ->
                [one] { $times } Sieg als Fuchs auf Stufe { level_name }
               *[other] { $times } Siege als Fuchs auf Stufe { level_name }
            }
       *[geese]
            { $times ->
                [one] { $times } Sieg als Gänse auf Stufe { level_name }
               *[other] { $times } Siege als Gänse auf Stufe { level_name }
            }
    }
