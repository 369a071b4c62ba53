analysis_title =
    { $number ->
        [0] 🔬 Analys: början
       *[other] 🔬 Analys: drag { $number } av { $moves }
    }

analysis_about = Du flyttar för båda sidor. Pilen är datorns val, och Bästa spelar det. Tryck på Mer för att spela vidare mot datorn.

analysis_left_record =
    { $number ->
        [0] Dina egna drag ersätter partiets från början. Via Mer kommer du tillbaka till partiet.
       *[other] Dina egna drag följer på partiets drag { $number }. Via Mer kommer du tillbaka till partiet.
    }

analysis_why = Varför { $best }? { $reason }
analysis_whole_line = Med de bästa dragen fortsätter det: { $line }.
analysis_position = Kopiera positionen: `{ $position }`
analysis_verdict = Nu: { $standing }

analysis_best =
    Bäst: { $best }.
    Sedan { $line }.

analysis_best_in_short = Bäst: { $best }, sedan { $line }.
analysis_best_alone = Bäst: { $best }.
analysis_best_ends = Bäst: { $best }, som avslutar partiet.

analysis_move =
    { $side ->
        [fox] räv { $played }
       *[geese] gås { $played }
    }

analysis_stop = stanna på { $at }
analysis_outdated = Trycket kom för sent. Inget spelades.
analysis_over = Tryck på Förra för att se tidigare drag.
analysis_more = Välj nivå och sida för att spela vidare.
analysis_more_when_over = Backa några drag för att spela vidare.
analysis_go_to_start = Början
analysis_go_to_move = Drag { $number }: { $played }
analysis_would_assist = Det där liknar positionen i ditt parti { $game } mot datorn. Om du fortsätter räknas den ronden som spelad med hjälp och hamnar inte på topplistan.
analysis_agreed = Bekräftat.
