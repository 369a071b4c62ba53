holdout =
    { $finish ->
        [won] vinst på { $moves } drag
        [drawn] remi efter { $moves } drag
       *[lasted] { $moves } drag
    }

stats_title = Statistik
stats_none = { $player } har inte spelat klart någon rond här än. `/foxgeese play` startar en.

stats_rating =
    { $provisional ->
        [yes] Rating: **{ $rating }** (preliminär)
       *[no] Rating: **{ $rating }**
    }

stats_side_ratings = 🦊 { $fox } som räven · 🪿 { $geese } som gässen
stats_provisional = En sida med ? behöver fler rankade ronder.
stats_not_played = { $caller } har inte mött spelaren än.
stats_head_to_head = { $caller } mot spelaren: { $tally }
stats_streak = Vinstsvit: { $current } nu, { $best } som bäst

stats_side =
    { $side ->
        [fox] Som räven: { $tally }
       *[geese] Som gässen: { $tally }
    }

stats_in_all = Totalt: { $tally }

stats_ladder_title =
    { $side ->
        [fox] 🦊 Klarade nivåer som räven: { $beaten } av { $levels }
       *[geese] 🪿 Klarade nivåer som gässen: { $beaten } av { $levels }
    }

stats_level = { level_name }: { $tally }
stats_best_holdout = Bästa överlevnad på svår nivå: { $best }
stats_unassisted = Utan hjälp: { $tally }
stats_assisted = Med hjälp eller från vald position: { $tally }

stats_rule_set =
    { $rule_set ->
        [sprint] Sprint: { $tally }
        [classic] Klassisk: { $tally }
        [thirteen] Tretton: { $tally }
        [fifteen] Femton: { $tally }
       *[seventeen] Sjutton: { $tally }
    }

stats_hotseat =
    Gässen vann { $geese }, räven vann { $fox }, { $draws ->
        [one] { $draws } remi
       *[other] { $draws } remier
    }

stats_puzzles =
    { $current ->
        [one]
            Lösta: { $solved }
            Svit: { $current } dag nu, { $best } som bäst
       *[other]
            Lösta: { $solved }
            Svit: { $current } dagar nu, { $best } som bäst
    }

stats_people_title = Mot människor
stats_computer_title = Mot datorn
stats_rule_sets_title = Per variant
stats_hotseat_title = Samma enhet
stats_puzzles_title = Dagens kluring

leaderboard_how_to_enter =
    { $ranking ->
        [computer] Vinn en rond i `/foxgeese play rules:classic` utan hjälp.
        [survival] Håll ut så länge du kan i `/foxgeese play side:fox level:hard rules:classic`, utan hjälp.
        [puzzles] Lös dagens kluring med `/foxgeese puzzle`.
       *[other] Spela klart en rankad rond på minst { $moves } drag, med `/foxgeese challenge`.
    }

leaderboard_empty = Ingen är med på listan än.
leaderboard_was_empty = Ingen var med på listan förra månaden.
leaderboard_absent = { $player } är inte med på listan än.
leaderboard_race = 👑 Kampen om mästartiteln: { $players }. Högst { $most } vinster räknas mot samma motståndare.
leaderboard_page = Sida { $number } av { $pages }

leaderboard_order =
    { $ranking ->
        [wins] rankade ronder mellan människor
        [rating]
            { $period ->
                [all] snittet av spelarens rating som räven och som gässen
               *[other] vunna ratingpoäng
            }
        [computer] vinster utan hjälp; svåraste nivån först, räven före gässen
        [survival] bästa rond som räven på svår nivå (klassisk, utan hjälp): vinst, sedan remi enligt reglerna, sedan antal rävdrag
       *[puzzles] lösta samma dag som de kom
    }

leaderboard_provisional = En rating med ? är preliminär och placeras efter de andra. Frågetecknet försvinner efter tillräckligt många ronder på båda sidor.

leaderboard_title =
    { $period ->
        [all]
            { $ranking ->
                [wins] Vinster, totalt
                [rating] Rating, totalt
                [computer] Mot datorn, totalt
                [survival] Överlevnad på svår nivå, totalt
               *[puzzles] Dagens kluring, totalt
            }
        [month]
            { $ranking ->
                [wins] Vinster, denna månad
                [rating] Ratingökning, denna månad
                [computer] Mot datorn, denna månad
                [survival] Överlevnad på svår nivå, denna månad
               *[puzzles] Dagens kluring, denna månad
            }
       *[last-month]
            { $ranking ->
                [wins] Vinster, förra månaden
                [rating] Ratingökning, förra månaden
                [computer] Mot datorn, förra månaden
                [survival] Överlevnad på svår nivå, förra månaden
               *[puzzles] Dagens kluring, förra månaden
            }
    }

leaderboard_solved =
    { $puzzles ->
        [one] { $puzzles } löst
       *[other] { $puzzles } lösta
    }

leaderboard_feat =
    { $side ->
        [fox]
            { $times ->
                [one] klarade nivå { level_name } som räven, { $times } gång
               *[other] klarade nivå { level_name } som räven, { $times } gånger
            }
       *[geese]
            { $times ->
                [one] klarade nivå { level_name } som gässen, { $times } gång
               *[other] klarade nivå { level_name } som gässen, { $times } gånger
            }
    }
