challenge_declined = { $guest } hat die Herausforderung von { $host } abgelehnt.
challenge_cancelled = { $host } hat die Herausforderung abgebrochen.
challenge_closed_by_admin = Die Serverleitung hat die Herausforderung von { $host } geschlossen.
challenge_expired = Die Herausforderung von { $host } ist abgelaufen.
challenge_closed_title = Herausforderung geschlossen
challenge_to_anyone = { $host } hat Lust auf eine Partie Fuchs und Gänse. Alle dürfen annehmen.
challenge_to_guest = { $host } fordert { $guest } zu einer Partie Fuchs und Gänse heraus.
challenge_pitch = Ein Fuchs will Gänse überspringen, die Schar will ihn einsperren. In einer Minute gelernt.

challenge_title =
    { $open ->
        [yes] 🦊 Offene Herausforderung
       *[no] 🦊 Herausforderung
    }

challenge_pace =
    { $pace ->
        [relaxed]
            { $days ->
                [one] Tempo: gemütlich, { $days } Tag pro Zug
               *[other] Tempo: gemütlich, { $days } Tage pro Zug
            }
        [rapid] Tempo: schnell, je { $minutes } Min. pro Runde plus { $seconds } Sek. pro Zug
       *[live]
            { $minutes ->
                [one] Tempo: live, { $minutes } Minute pro Zug
               *[other] Tempo: live, { $minutes } Minuten pro Zug
            }
    }

challenge_rules = Regeln: { rule_set_name } ({ $summary })

challenge_sides =
    { $side ->
        [fox] Seiten: { $host } spielt den Fuchs
        [geese] Seiten: { $host } spielt die Gänse
       *[random] Seiten: werden ausgelost
    }

challenge_length =
    { $rounds ->
        [1] Länge: eine Runde
       *[other] Länge: { $rounds } Runden, nach jeder werden die Seiten getauscht
    }

challenge_position =
    { $side ->
        [fox] Die Partie beginnt in dieser Stellung, Fuchs am Zug. Sie zählt weder für Wertung noch Bestenliste.
       *[geese] Die Partie beginnt in dieser Stellung, Gänse am Zug. Sie zählt weder für Wertung noch Bestenliste.
    }

challenge_over_limit = Gewertet: heute nicht mehr, ihr hattet schon eure { $limit } gewerteten Runden

challenge_rated =
    { $rated ->
        [yes] Gewertet: ja
       *[no] Gewertet: nein
    }

challenge_expires = Läuft { $time } ab
