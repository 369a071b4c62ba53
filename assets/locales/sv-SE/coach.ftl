hint_assists = För parti { $game }. Med ett tips räknas ronden som spelad med hjälp och hamnar inte på topplistan.
hint_is_noted = För parti { $game }. Det syns på brädet att ett tips har använts.
hint_stop = Välj Stanna på { $at }.
hint_play = Spela { $best }.
hint_title = 💡 Tips
hint_traps = Det fångar räven.
hint_takes_enough = Det tar så många gäss att räven vinner.
hint_blocks_geese = Gässen har då inget drag, och räven vinner.
hint_draws = Det avslutar ronden med remi.

hint_wins =
    { $side ->
        [fox] Det vinner på { $moves } drag, oavsett försvar.
       *[geese] Det fångar räven på { $moves } drag, oavsett försvar.
    }

hint_only_move = Det är det enda draget.

hint_holds_out =
    { $side ->
        [fox] Med bästa spel fångar gässen räven på { $moves } drag, och inget drag håller längre.
       *[geese] Med bästa spel vinner räven på { $moves } drag, och inget drag håller längre.
    }

hint_only_defence =
    { $side ->
        [fox] Efter alla andra drag har gässen en säker vinst: räven fångas inom { $moves } drag.
       *[geese] Efter alla andra drag har räven en säker vinst inom { $moves } drag.
    }

hint_takes =
    { $geese ->
        [one] Det tar gåsen på { $at }.
       *[other] Det tar gässen på { $at }.
    }

hint_escapes_trap = Gässen hotar att fånga räven på { $moves } drag, och det här stoppar dem.

hint_threatens =
    { $geese ->
        [one] Det hotar gåsen på { $at }.
       *[other] Det hotar gässen på { $at }.
    }

hint_frees = Därifrån har räven { $to } vägar att gå i stället för { $from }.

hint_saves =
    { $geese ->
        [one] Räven hotar gåsen på { $at }, men efter det här kan den inte hoppa.
       *[other] Räven hotar gässen på { $at }, men efter det här kan den inte hoppa.
    }

hint_cannot_save =
    { $geese ->
        [one] Alla drag ger räven ett hopp. Det här, över gåsen på { $at }, kostar minst.
       *[other] Alla drag ger räven ett hopp. Det här, över gässen på { $at }, kostar minst.
    }

hint_offers =
    { $geese ->
        [one] Räven får hoppa över gåsen på { $at }, men det är värt priset.
       *[other] Räven får hoppa över gässen på { $at }, men det är värt priset.
    }

hint_guards = Räven hotar att vinna en gås på { $moves } drag, och det här stoppar den.

hint_shrinks_room =
    { $to ->
        [one] Rävens utrymme krymper från { $from } till { $to } punkt, och den kan inte hoppa.
       *[other] Rävens utrymme krymper från { $from } till { $to } punkter, och den kan inte hoppa.
    }

hint_advances = Flocken rycker fram, och räven kan inte hoppa.
hint_closes_in = En gås kommer närmare räven, som inte kan hoppa.
hint_estimate = Det är datorns val.
review_of = Genomgång av parti { $game }

review_step_title =
    { $number ->
        [0] 🔎 Början
       *[other] 🔎 Drag { $number } av { $moves }
    }

review_played =
    { $side ->
        [fox] Spelat: räv { $played }.
       *[geese] Spelat: gås { $played }.
    }

review_now = Nu: { $standing }
review_advice = Datorn skulle nu spela { $best }.

review_same_position =
    { $number ->
        [0] Samma position som i början, men remin är närmare, vilket ändrar bedömningen.
       *[other] Samma position som efter drag { $number }, men remin är närmare, vilket ändrar bedömningen.
    }


review_its_choice = Det är också datorns val.

review_accuracy =
    { $side ->
        [fox] 🦊 { $player } (räven): { $percent } %
       *[geese] 🪿 { $player } (gässen): { $percent } %
    }

review_title = 🔎 Genomgång
review_accuracy_title = Precision, enligt datorns bedömning
review_undecided = Datorn hittar inget enskilt drag som avgjorde ronden.

review_always_ahead =
    { $side ->
        [fox] Den bedömer att räven stod bäst hela tiden.
       *[geese] Den bedömer att gässen stod bäst hela tiden.
    }

review_at_the_end = Vid slutet: { $standing }

review_decided =
    { $side ->
        [fox] Drag { $number } avgjorde: rävens { $played }. { $better } var bättre.
       *[geese] Drag { $number } avgjorde: gässens { $played }. { $better } var bättre.
    }

review_likely_decided =
    { $side ->
        [fox] Troligen avgjorde drag { $number }: rävens { $played }. { $better } verkar bättre.
       *[geese] Troligen avgjorde drag { $number }: gässens { $played }. { $better } verkar bättre.
    }

review_swing =
    Före drag { $number }: { $before }
    Efteråt: { $after }




standing_won =
    { $winner ->
        [fox] räven har vunnit.
       *[geese] gässen har vunnit.
    }

standing_forced =
    { $winner ->
        [fox] räven har säker vinst på { $moves } drag.
       *[geese] gässen har säker vinst på { $moves } drag.
    }

standing_drawn = remi enligt reglerna.

standing_winning =
    { $side ->
        [fox] stor fördel räven.
       *[geese] stor fördel gässen.
    }

standing_better =
    { $side ->
        [fox] fördel räven.
       *[geese] fördel gässen.
    }

standing_level = jämnt.
replay_of = Repris av parti { $game }
replay_title = 🎞️ Repris
replay_see_file = Filen har alla drag. Klistra in texten i ett kommandos alternativ `position` för att fortsätta därifrån.
replay_long_file = Filen har alla drag. I ett kommandos alternativ `position` ryms bara de första { $limit } tecknen.
replay_event = Räv och gäss, parti { $game }
replay_file = Rondens protokoll: spelare, resultat och drag.
