challenge_declined = { $guest } recusou o desafio de { $host }.
challenge_cancelled = { $host } cancelou o desafio.
challenge_closed_by_admin = A administração do servidor encerrou o desafio de { $host }.
challenge_expired = O desafio de { $host } expirou.
challenge_closed_title = Desafio encerrado
challenge_to_anyone = { $host } quer jogar Raposa e Gansos. Qualquer pessoa pode aceitar.
challenge_to_guest = { $host } desafia { $guest } para uma partida de Raposa e Gansos.
challenge_pitch = Uma raposa tenta saltar sobre os gansos; o bando tenta encurralá-la. Dá para aprender em um minuto.

challenge_title =
    { $open ->
        [yes] 🦊 Desafio aberto
       *[no] 🦊 Desafio
    }

challenge_pace =
    { $pace ->
        [relaxed]
            { $days ->
                [one] Ritmo: tranquilo, { $days } dia por lance
               *[other] Ritmo: tranquilo, { $days } dias por lance
            }
        [rapid] Ritmo: rápido, { $minutes } min para cada lado por rodada, mais { $seconds } s por lance
       *[live]
            { $minutes ->
                [one] Ritmo: ao vivo, { $minutes } minuto por lance
               *[other] Ritmo: ao vivo, { $minutes } minutos por lance
            }
    }

challenge_rules = Variante: { rule_set_name } ({ $summary })

challenge_sides =
    { $side ->
        [fox] Lados: { $host } joga com a raposa
        [geese] Lados: { $host } joga com os gansos
       *[random] Lados: por sorteio
    }

challenge_length =
    { $rounds ->
        [1] Duração: uma rodada
       *[other] Duração: { $rounds } rodadas, trocando de lado a cada uma
    }

challenge_position =
    { $side ->
        [fox] A partida começa desta posição, na vez da raposa. Não conta para rating nem ranking.
       *[geese] A partida começa desta posição, na vez dos gansos. Não conta para rating nem ranking.
    }

challenge_over_limit = Ranqueada: hoje não, pois vocês já jogaram suas { $limit } rodadas ranqueadas

challenge_rated =
    { $rated ->
        [yes] Ranqueada: sim
       *[no] Ranqueada: não
    }

challenge_expires = Expira { $time }
