hint_slips_behind =
    { $geese ->
        [one] Passa para trás do ganso em { $at }, e gansos não recuam.
       *[other] Passa para trás dos gansos em { $at }, e gansos não recuam.
    }

hint_keeps_room =
    { $room ->
        [one] Mantém o espaço: após { $other } os gansos poderiam fechar a raposa em { $room } ponto.
       *[other] Mantém o espaço: após { $other } os gansos poderiam fechar a raposa em { $room } pontos.
    }

hint_pins = Prende o ganso em { $guard }: se ele sair, a raposa pode saltar { $goose }.
hint_leaves_arm = Vai saindo do braço da cruz, onde é mais fácil encurralar a raposa.
hint_stalks = Dali a raposa pode seguir para { $next } e atacar { $at }.
hint_backs_up = Cobre { $at }, que a raposa poderia atacar.
hint_waits = É um lance de espera: qualquer passo à frente perderia um ganso.
tactic_attack = De { $to } a raposa ataca { $at }, e toda defesa lhe deixa um salto.
tactic_double_attack = De { $to } a raposa ataca { $at } e { $last } de uma vez, e captura um ganso contra qualquer defesa.
tactic_forced_step = A raposa espera em { $to }. Os gansos têm de jogar, e todo lance lhe dá um salto.

tactic_combination =
    { $moves ->
        [one] Passando por { $to }, a raposa captura um ganso em { $moves } lance, contra qualquer defesa.
       *[other] Passando por { $to }, a raposa captura um ganso em { $moves } lances, contra qualquer defesa.
    }

fault_ignores_attack = A raposa atacava { $at }, e { $played } a deixa saltar esse ganso. { $better } era seguro.
fault_steps_into_jump = { $played } põe um ganso ao lado da raposa com um ponto vazio atrás, e ela pode saltá-lo. { $better } era seguro.
fault_unguards = { $played } esvazia o ponto atrás de { $at }, e a raposa pode saltar esse ganso. { $better } era seguro.
fault_allows_chain = Após { $played } a raposa pode saltar { $at } em um lance. { $better } não permite isso.
fault_allows = { $played } perde um ganso. { $how }
fault_misses_jump = A raposa podia capturar { $at } com { $better }.
fault_misses = { $better } ganhava um ganso. { $how }

fault_allows_win =
    { $side ->
        [fox]
            { $moves ->
                [one] Após { $played } os gansos encurralam a raposa em { $moves } lance, faça ela o que fizer. { $better } resiste mais.
               *[other] Após { $played } os gansos encurralam a raposa em { $moves } lances, faça ela o que fizer. { $better } resiste mais.
            }
       *[geese]
            { $moves ->
                [one] Após { $played } a raposa vence em { $moves } lance, contra qualquer defesa. { $better } resiste mais.
               *[other] Após { $played } a raposa vence em { $moves } lances, contra qualquer defesa. { $better } resiste mais.
            }
    }

fault_misses_win =
    { $side ->
        [fox]
            { $moves ->
                [one] { $better } vencia em { $moves } lance, contra qualquer defesa.
               *[other] { $better } vencia em { $moves } lances, contra qualquer defesa.
            }
       *[geese]
            { $moves ->
                [one] { $better } encurralava a raposa em { $moves } lance, contra qualquer defesa.
               *[other] { $better } encurralava a raposa em { $moves } lances, contra qualquer defesa.
            }
    }

fault_shut_in =
    { $room ->
        [one] Após { $played } os gansos podem fechar a raposa em { $room } ponto. { $better } mantém mais espaço.
       *[other] Após { $played } os gansos podem fechar a raposa em { $room } pontos. { $better } mantém mais espaço.
    }

fault_leaves_room =
    { $room ->
        [one] { $played } deixa a raposa percorrer { $room } ponto. { $better } lhe deixava só { $instead }.
       *[other] { $played } deixa a raposa percorrer { $room } pontos. { $better } lhe deixava só { $instead }.
    }

fault_allows_breakthrough =
    { $moves ->
        [one] Após { $played } a raposa fura até a fileira { $rank } em { $moves } lance, e gansos não recuam. { $better } a segura.
       *[other] Após { $played } a raposa fura até a fileira { $rank } em { $moves } lances, e gansos não recuam. { $better } a segura.
    }

fault_misses_breakthrough =
    { $moves ->
        [one] { $better } fura até a fileira { $rank } em { $moves } lance, atrás de gansos que não recuam. Após { $played } eles podem impedir.
       *[other] { $better } fura até a fileira { $rank } em { $moves } lances, atrás de gansos que não recuam. Após { $played } eles podem impedir.
    }

fault_stays_in_arm = { $played } deixa a raposa num braço da cruz, onde é mais fácil encurralá-la. { $better } fica mais perto do centro.

fault_estimate = O computador avalia { $better } como melhor que { $played }.
