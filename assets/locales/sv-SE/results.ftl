result_title_void = Struket
result_title_taken_back = Draget ångrat

result_title_won =
    { $side ->
        [fox] 🦊 Räven vinner
       *[geese] 🪿 Gässen vinner
    }

result_title_none = Inget resultat
result_title_draw = Remi
result_voided = En serveradmin har strukit resultatet, så det räknas inte.
result_taken_back = Sista draget ångrades, och ronden fortsätter på nästa bräde.
result_trapped = { $winner } vinner: räven är fångad.

result_geese_taken =
    { $geese ->
        [one] { $winner } vinner: räven har tagit { $geese } gås.
       *[other] { $winner } vinner: räven har tagit { $geese } gäss.
    }

result_geese_stuck = { $winner } vinner: gässen har inget drag kvar.

result_move_limit =
    { $retreat ->
        [yes] Det blev remi: { $moves } drag ({ $each } var) utan att någon gås togs.
       *[no] Det blev remi: { $moves } drag ({ $each } var) utan att någon gås togs eller gick framåt.
    }

result_repetition = Det blev remi: samma position uppstod tre gånger.
result_resigned = { $winner } vinner: { $loser } gav upp.
result_timed_out = { $winner } vinner: tiden tog slut för { $loser }.
result_draw_agreed = Det blev remi: båda sidor var överens.
result_never_started = Avbrutet: tiden gick ut innan båda hade flyttat.
result_unplayable = Tiden gick ut medan brädet inte gick att nå, så ingen förlorar.
result_ended_by_admin = En serveradmin avslutade partiet.
result_opponent_left = Slut utan resultat: { $player } flyttade inte på en vecka.
result_abandoned = Partiet lades ner.
result_record = { $player }: { $tally }
result_rated_record = { $player }: { $tally } · rating { $rating } ({ $gain })

result_solo_record =
    { $level ->
        [beginner] { $player } på nybörjarnivå: { $tally }
        [easy] { $player } på lätt nivå: { $tally }
        [casual] { $player } på avslappnad nivå: { $tally }
        [medium] { $player } på medelnivå: { $tally }
        [tricky] { $player } på listig nivå: { $tally }
        [tough] { $player } på tuff nivå: { $tally }
       *[hard] { $player } på svår nivå: { $tally }
    }

result_hotseat_record =
    Hittills på samma enhet: gässen vann { $geese }, räven vann { $fox }, { $draws ->
        [one] { $draws } remi
       *[other] { $draws } remier
    }

result_over_limit = Orankat: ni två har redan spelat dagens { $limit } rankade ronder.
result_too_short = Orankat och inte med på topplistan: ronden hade färre än { $moves } drag.
result_provisional = En rating med ? är fortfarande preliminär.

result_lasted =
    { $finish ->
        [won] Räven vann på { $moves } drag.
       *[other] Räven höll ut i { $moves } drag.
    }

result_first_best = Nytt personbästa!
result_best_beaten = Nytt personbästa! Det förra: { $best }.
result_best_stands = Personbästa före den här ronden: { $best }.

result_survival_left_out =
    { $reason ->
        [rules] Bara klassiska ronder räknas på överlevnadslistan.
        [start] Bara ronder från den vanliga startpositionen räknas på överlevnadslistan.
        [assisted] Ronder med hjälp räknas inte på överlevnadslistan.
       *[no_result] Bara ronder med resultat räknas på överlevnadslistan.
    }

result_survival_agreed = Vid avtalad remi räknas bara rondens längd på överlevnadslistan.

match_level =
    { $void ->
        [0] Match: lika, { $wins }–{ $wins }
        [one] Match: lika, { $wins }–{ $wins } ({ $void } rond struken)
       *[other] Match: lika, { $wins }–{ $wins } ({ $void } ronder strukna)
    }

match_led =
    { $void ->
        [0] Match: { $wins }–{ $losses } till { $leader }
        [one] Match: { $wins }–{ $losses } till { $leader } ({ $void } rond struken)
       *[other] Match: { $wins }–{ $losses } till { $leader } ({ $void } ronder strukna)
    }

match_goes_on = Matchen fortsätter på nästa bräde, med sidbyte.
match_void = Hela matchen är struken.
match_won = 🏆 { $winner } vinner matchen.
match_drawn = Matchen slutar oavgjort.
