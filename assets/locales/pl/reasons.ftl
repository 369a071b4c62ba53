hint_slips_behind =
    { $geese ->
        [one] Lis wchodzi za gęś na { $at }, a gęsi nie mogą się cofać.
        [few] Lis wchodzi za gęsi na { $at }, a gęsi nie mogą się cofać.
       *[other] Lis wchodzi za gęsi na { $at }, a gęsi nie mogą się cofać.
    }

hint_keeps_room =
    { $room ->
        [one] To zachowuje teren: po { $other } gęsi mogłyby go zawęzić do { $room } pola.
        [few] To zachowuje teren: po { $other } gęsi mogłyby go zawęzić do { $room } pól.
       *[other] To zachowuje teren: po { $other } gęsi mogłyby go zawęzić do { $room } pól.
    }

hint_pins = To wiąże gęś na { $guard }: jeśli się ruszy, lis może zbić { $goose }.
hint_leaves_arm = To prowadzi z ramienia krzyża, gdzie lisa najłatwiej osaczyć.
hint_stalks = Stamtąd lis może pójść na { $next } i zaatakować { $at }.
hint_backs_up = To osłania { $at } przed atakiem lisa.
hint_waits = To ruch wyczekujący: każdy krok naprzód kosztowałby gęś.
tactic_attack = Z { $to } lis atakuje { $at }, a każda obrona zostawia mu skok.
tactic_double_attack = Z { $to } lis atakuje naraz { $at } i { $last }, i zbija gęś przy każdej obronie.
tactic_forced_step = Lis czeka na { $to }. Gęsi muszą się ruszyć, a każdy ruch daje mu skok.

tactic_combination =
    { $moves ->
        [one] Przez { $to } lis zdobywa gęś w { $moves } ruchu przy każdej obronie.
        [few] Przez { $to } lis zdobywa gęś w { $moves } ruchach przy każdej obronie.
       *[other] Przez { $to } lis zdobywa gęś w { $moves } ruchach przy każdej obronie.
    }

fault_ignores_attack = Lis atakował { $at }, a { $played } pozwala mu zbić tę gęś. Bezpieczne było { $better }.
fault_steps_into_jump = { $played } stawia gęś obok lisa z pustym polem za nią, więc lis może ją zbić. Bezpieczne było { $better }.
fault_unguards = { $played } zwalnia pole za { $at }, więc lis może zbić tę gęś. Bezpieczne było { $better }.
fault_allows_chain = Po { $played } lis może zbić { $at } w jednym ruchu. { $better } na to nie pozwala.
fault_allows = { $played } traci gęś. { $how }
fault_misses_jump = Lis mógł zbić { $at } ruchem { $better }.
fault_misses = { $better } zdobywało gęś. { $how }

fault_allows_win =
    { $side ->
        [fox]
            { $moves ->
                [one] Po { $played } gęsi osaczą lisa w { $moves } ruchu, cokolwiek zrobi. { $better } broni dłużej.
                [few] Po { $played } gęsi osaczą lisa w { $moves } ruchach, cokolwiek zrobi. { $better } broni dłużej.
               *[other] Po { $played } gęsi osaczą lisa w { $moves } ruchach, cokolwiek zrobi. { $better } broni dłużej.
            }
       *[geese]
            { $moves ->
                [one] Po { $played } lis wygra w { $moves } ruchu, cokolwiek zrobią gęsi. { $better } broni dłużej.
                [few] Po { $played } lis wygra w { $moves } ruchach, cokolwiek zrobią gęsi. { $better } broni dłużej.
               *[other] Po { $played } lis wygra w { $moves } ruchach, cokolwiek zrobią gęsi. { $better } broni dłużej.
            }
    }

fault_misses_win =
    { $side ->
        [fox]
            { $moves ->
                [one] { $better } wygrywało w { $moves } ruchu przy każdej obronie.
                [few] { $better } wygrywało w { $moves } ruchach przy każdej obronie.
               *[other] { $better } wygrywało w { $moves } ruchach przy każdej obronie.
            }
       *[geese]
            { $moves ->
                [one] { $better } osaczało lisa w { $moves } ruchu przy każdej obronie.
                [few] { $better } osaczało lisa w { $moves } ruchach przy każdej obronie.
               *[other] { $better } osaczało lisa w { $moves } ruchach przy każdej obronie.
            }
    }

fault_shut_in =
    { $room ->
        [one] Po { $played } gęsi mogą zawęzić teren lisa do { $room } pola. { $better } zachowuje więcej miejsca.
        [few] Po { $played } gęsi mogą zawęzić teren lisa do { $room } pól. { $better } zachowuje więcej miejsca.
       *[other] Po { $played } gęsi mogą zawęzić teren lisa do { $room } pól. { $better } zachowuje więcej miejsca.
    }

fault_leaves_room =
    { $room ->
        [one] { $played } zostawia lisowi { $room } pole. { $better } zostawiało tylko { $instead }.
        [few] { $played } zostawia lisowi { $room } pola. { $better } zostawiało tylko { $instead }.
       *[other] { $played } zostawia lisowi { $room } pól. { $better } zostawiało tylko { $instead }.
    }

fault_allows_breakthrough =
    { $moves ->
        [one] Po { $played } lis przebija się do rzędu { $rank } w { $moves } ruchu, a gęsi nie mogą się cofać. { $better } go zatrzymuje.
        [few] Po { $played } lis przebija się do rzędu { $rank } w { $moves } ruchach, a gęsi nie mogą się cofać. { $better } go zatrzymuje.
       *[other] Po { $played } lis przebija się do rzędu { $rank } w { $moves } ruchach, a gęsi nie mogą się cofać. { $better } go zatrzymuje.
    }

fault_misses_breakthrough =
    { $moves ->
        [one] { $better } przebija się do rzędu { $rank } w { $moves } ruchu, za gęsi, które nie mogą się cofać. Po { $played } mogą temu zapobiec.
        [few] { $better } przebija się do rzędu { $rank } w { $moves } ruchach, za gęsi, które nie mogą się cofać. Po { $played } mogą temu zapobiec.
       *[other] { $better } przebija się do rzędu { $rank } w { $moves } ruchach, za gęsi, które nie mogą się cofać. Po { $played } mogą temu zapobiec.
    }

fault_stays_in_arm = { $played } zostawia lisa w ramieniu krzyża, gdzie najłatwiej go osaczyć. { $better } jest bliżej środka.

fault_estimate = Komputer ocenia { $better } wyżej niż { $played }.
