hint_slips_behind =
    { $geese ->
        [one] Räven smiter bakom gåsen på { $at }, och gäss kan inte backa.
       *[other] Räven smiter bakom gässen på { $at }, och gäss kan inte backa.
    }

hint_keeps_room =
    { $room ->
        [one] Det behåller utrymmet: efter { $other } kan gässen stänga in räven på { $room } punkt.
       *[other] Det behåller utrymmet: efter { $other } kan gässen stänga in räven på { $room } punkter.
    }

hint_pins = Det binder gåsen på { $guard }: om den flyttar kan räven ta { $goose }.
hint_leaves_arm = Det leder ut ur korsets arm, där en räv är lättast att fånga.
hint_stalks = Därifrån kan räven gå vidare till { $next } och hota { $at }.
hint_backs_up = Det täcker { $at }, som räven annars kunde hota.
hint_waits = Det är ett väntedrag: varje steg framåt skulle kosta en gås.
tactic_attack = Från { $to } hotar räven { $at }, och varje försvar ger den ett hopp.
tactic_double_attack = Från { $to } hotar räven { $at } och { $last } på en gång, och tar en gås mot varje försvar.
tactic_forced_step = Räven avvaktar på { $to }. Gässen måste flytta, och varje drag ger den ett hopp.
tactic_combination = Via { $to } tar räven en gås på { $moves } drag, mot varje försvar.
fault_ignores_attack = Räven hotade { $at }, och efter { $played } kan den ta den gåsen. { $better } var säkert.
fault_steps_into_jump = { $played } ställer en gås intill räven med en tom punkt bakom, så räven kan ta den. { $better } var säkert.
fault_unguards = { $played } tömmer punkten bakom { $at }, så räven kan ta den gåsen. { $better } var säkert.
fault_allows_chain = Efter { $played } kan räven ta { $at } i ett drag. { $better } tillåter inte det.
fault_allows = { $played } kostar en gås. { $how }
fault_misses_jump = Räven kunde ha tagit { $at } med { $better }.
fault_misses = { $better } hade vunnit en gås. { $how }

fault_allows_win =
    { $side ->
        [fox] Efter { $played } fångar gässen räven på { $moves } drag, vad den än gör. { $better } håller längre.
       *[geese] Efter { $played } vinner räven på { $moves } drag, vad gässen än gör. { $better } håller längre.
    }

fault_misses_win =
    { $side ->
        [fox] { $better } hade vunnit på { $moves } drag, mot varje försvar.
       *[geese] { $better } hade fångat räven på { $moves } drag, mot varje försvar.
    }

fault_shut_in =
    { $room ->
        [one] Efter { $played } kan gässen stänga in räven på { $room } punkt. { $better } behåller mer utrymme.
       *[other] Efter { $played } kan gässen stänga in räven på { $room } punkter. { $better } behåller mer utrymme.
    }

fault_leaves_room =
    { $room ->
        [one] { $played } låter räven ströva över { $room } punkt. { $better } hade bara gett den { $instead }.
       *[other] { $played } låter räven ströva över { $room } punkter. { $better } hade bara gett den { $instead }.
    }

fault_allows_breakthrough = Efter { $played } bryter räven igenom till rad { $rank } på { $moves } drag, och gäss kan inte backa. { $better } stoppar den.
fault_misses_breakthrough = { $better } bryter igenom till rad { $rank } på { $moves } drag, bakom gäss som inte kan backa. Efter { $played } kan de hindra det.
fault_stays_in_arm = { $played } lämnar räven i en av korsets armar, där den är lättast att fånga. { $better } är närmare mitten.

fault_estimate = Datorn värderar { $better } högre än { $played }.
