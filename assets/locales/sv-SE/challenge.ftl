challenge_declined = { $guest } avböjde utmaningen från { $host }.
challenge_cancelled = { $host } avbröt utmaningen.
challenge_closed_by_admin = En serveradmin stängde utmaningen från { $host }.
challenge_expired = Utmaningen från { $host } har gått ut.
challenge_closed_title = Utmaningen är stängd
challenge_to_anyone = { $host } vill spela Räv och gäss. Vem som helst kan acceptera.
challenge_to_guest = { $host } utmanar { $guest } i Räv och gäss.
challenge_pitch = En räv försöker hoppa över gäss, och flocken försöker fånga räven. Du lär dig på en minut.

challenge_title =
    { $open ->
        [yes] 🦊 Öppen utmaning
       *[no] 🦊 Utmaning
    }

challenge_pace =
    { $pace ->
        [relaxed]
            { $days ->
                [one] Tempo: lugnt, { $days } dag per drag
               *[other] Tempo: lugnt, { $days } dagar per drag
            }
        [rapid] Tempo: snabbt, { $minutes } min var per rond, plus { $seconds } s per drag
       *[live]
            { $minutes ->
                [one] Tempo: live, { $minutes } minut per drag
               *[other] Tempo: live, { $minutes } minuter per drag
            }
    }

challenge_rules = Variant: { rule_set_name } ({ $summary })

challenge_sides =
    { $side ->
        [fox] Sidor: { $host } spelar räven
        [geese] Sidor: { $host } spelar gässen
       *[random] Sidor: lottas
    }

challenge_length =
    { $rounds ->
        [1] Längd: en rond
       *[other] Längd: { $rounds } ronder, med sidbyte efter varje
    }

challenge_position =
    { $side ->
        [fox] Partiet börjar i den här positionen, och det är rävens tur. Det påverkar varken rating eller topplista.
       *[geese] Partiet börjar i den här positionen, och det är gässens tur. Det påverkar varken rating eller topplista.
    }

challenge_over_limit = Rankat: inte i dag, för ni två har redan spelat era { $limit } rankade ronder

challenge_rated =
    { $rated ->
        [yes] Rankat: ja
       *[no] Rankat: nej
    }

challenge_expires = Går ut { $time }
