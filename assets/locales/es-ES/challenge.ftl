challenge_declined = { $guest } rechazó el desafío de { $host }.
challenge_cancelled = { $host } canceló el desafío.
challenge_closed_by_admin = La administración del servidor cerró el desafío de { $host }.
challenge_expired = El desafío de { $host } expiró.
challenge_closed_title = Desafío cerrado
challenge_to_anyone = { $host } busca con quién jugar a El zorro y los gansos. Cualquiera puede aceptar.
challenge_to_guest = { $host } desafía a { $guest } a jugar a El zorro y los gansos.
challenge_pitch = Un zorro salta sobre los gansos para comérselos; la bandada intenta acorralarlo. Se aprende en un minuto.

challenge_title =
    { $open ->
        [yes] 🦊 Desafío abierto
       *[no] 🦊 Desafío
    }

challenge_pace =
    { $pace ->
        [relaxed]
            { $days ->
                [one] Ritmo: tranquilo, { $days } día por jugada
               *[other] Ritmo: tranquilo, { $days } días por jugada
            }
        [rapid] Ritmo: rápido, { $minutes } min por bando y ronda, más { $seconds } s por jugada
       *[live]
            { $minutes ->
                [one] Ritmo: en vivo, { $minutes } minuto por jugada
               *[other] Ritmo: en vivo, { $minutes } minutos por jugada
            }
    }

challenge_rules = Reglas: { rule_set_name } ({ $summary })

challenge_sides =
    { $side ->
        [fox] Bandos: { $host } juega con el zorro
        [geese] Bandos: { $host } juega con los gansos
       *[random] Bandos: al azar
    }

challenge_length =
    { $rounds ->
        [1] Duración: una ronda
       *[other] Duración: { $rounds } rondas, cambiando de bando en cada una
    }

challenge_position =
    { $side ->
        [fox] La partida empieza en esta posición y mueve el zorro. No cuenta para la puntuación ni la clasificación.
       *[geese] La partida empieza en esta posición y mueven los gansos. No cuenta para la puntuación ni la clasificación.
    }

challenge_over_limit = Puntuable: hoy no, esta pareja ya jugó sus { $limit } rondas puntuables

challenge_rated =
    { $rated ->
        [yes] Puntuable: sí
       *[no] Puntuable: no
    }

challenge_expires = Vence { $time }
