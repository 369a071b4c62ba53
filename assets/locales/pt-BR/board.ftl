board_no_deadlines = O bot não foi adicionado aqui, então não há prazo nem lembretes.
board_void = anulada

board_rated =
    { $rated ->
        [yes] ranqueada
       *[no] não ranqueada
    }

board_set_position = posição montada
board_hotseat = modo local
board_level = nível { $number }
board_rules = variante { rule_set_name }
board_round = rodada { $round }/{ $rounds }
board_line_up = 🦊 { $fox } (raposa) vs 🪿 { $geese } (gansos)

board_last_step =
    { $side ->
        [fox] Último lance: raposa { $played }.
       *[geese] Último lance: ganso { $played }.
    }

board_last_jump = Último lance: raposa { $played }, capturando o ganso em { $at }.

board_last_chain =
    { $geese ->
        [one] Último lance: raposa { $played }, capturando { $geese } ganso.
       *[other] Último lance: raposa { $played }, capturando { $geese } gansos.
    }

board_assisted = Esta rodada teve ajuda, então não conta para o ranking.
board_from_position = Esta partida começou de uma posição montada, então não conta para rating nem ranking.
board_private = 🔒 Se este tabuleiro privado sumir, `/foxgeese resume` o traz de volta.
board_hint_used = Uma dica foi usada nesta rodada.
board_deadline = ⏳ O tempo acaba { $time }.

board_clocks =
    { $side ->
        [fox] 🪿 Os gansos têm { $other }.
       *[geese] 🦊 A raposa tem { $other }.
    }
    { board_deadline }

board_title =
    { $side ->
        [fox] 🦊 Vez da raposa
       *[geese] 🪿 Vez dos gansos
    }

board_last_round = Rodada anterior: { $result }

board_dice =
    { $starter ->
        [fox] 🎲 A raposa tirou { $fox } e os gansos, { $geese }. A raposa começa.
       *[geese] 🎲 A raposa tirou { $fox } e os gansos, { $geese }. Os gansos começam.
    }

board_taken_enough = A raposa já capturou gansos suficientes e vence ao fim deste lance.

board_aims =
    { $geese ->
        [one] A raposa vence se saltar { $geese } ganso; os gansos, se a encurralarem.
       *[other] A raposa vence se saltar { $geese } gansos; os gansos, se a encurralarem.
    }

board_needs =
    { $geese ->
        [one] A raposa precisa de { $geese } ganso.
       *[other] A raposa precisa de { $geese } gansos.
    }

board_needs_more =
    { $geese ->
        [one] A raposa precisa de mais { $geese } ganso.
       *[other] A raposa precisa de mais { $geese } gansos.
    }

board_draw_near =
    { $retreat ->
        [yes]
            { $moves ->
                [one] ⚖️ Empate após mais { $moves } lance sem captura.
               *[other] ⚖️ Empate após mais { $moves } lances sem captura.
            }
       *[no]
            { $moves ->
                [one] ⚖️ Empate após mais { $moves } lance sem captura nem avanço de ganso.
               *[other] ⚖️ Empate após mais { $moves } lances sem captura nem avanço de ganso.
            }
    }

prompt_thinking = O computador está pensando…
prompt_weighing_draw = O computador está avaliando o empate…
prompt_turn = { $player }, é a sua vez.

prompt_pick_goose =
    { $named ->
        [yes] { $player }, escolha um ganso nos botões abaixo.
       *[no] Escolha um ganso nos botões abaixo.
    }

prompt_pick_move =
    { $named ->
        [yes] { $player }, toque no lance de um dos gansos.
       *[no] Toque no lance de um dos gansos.
    }

prompt_crowded =
    { $named ->
        [yes] { $player }, toque num lance. +{ $more } mostra o resto.
       *[no] Toque num lance. +{ $more } mostra o resto.
    }

prompt_move_goose =
    { $named ->
        [yes] { $player }, mova o ganso de { $at } com uma seta.
       *[no] Mova o ganso de { $at } com uma seta.
    }

prompt_may_go_on =
    { $named ->
        [yes] { $player }, você saltou { $chain }. Salte de novo ou toque em Parar.
       *[no] Você saltou { $chain }. Salte de novo ou toque em Parar.
    }

prompt_must_go_on =
    { $named ->
        [yes] { $player }, você saltou { $chain } e deve saltar de novo.
       *[no] Você saltou { $chain } e deve saltar de novo.
    }

prompt_must_jump =
    { $named ->
        [yes] { $player }, é preciso capturar. Toque em Saltar.
       *[no] É preciso capturar. Toque em Saltar.
    }

prompt_may_jump =
    { $named ->
        [yes] { $player }, mova com uma seta. Saltar captura um ganso.
       *[no] Mova com uma seta. Saltar captura um ganso.
    }

prompt_move_fox =
    { $named ->
        [yes] { $player }, mova a raposa com uma seta.
       *[no] Mova a raposa com uma seta.
    }

offer_too_early =
    { $kind ->
        [draw] { $asked } recusou o empate: ainda é cedo.
        [undo] { $asked } não aceitou desfazer: ainda é cedo.
       *[rematch] { $asked } recusou a revanche: ainda é cedo.
    }

offer_declined =
    { $kind ->
        [draw] { $asked } recusou o empate.
        [undo] { $asked } não aceitou desfazer o lance.
       *[rematch] { $asked } recusou a revanche.
    }

offer_draw = 🤝 { $asker } propõe empate.
offer_costs_survival = Pelo ranking de sobrevivência, continue: empate pelas regras vale mais que por acordo.
offer_undo = ↩️ { $asker } pede para desfazer o último lance que fez.
offer_undo_two =
    { $captures ->
        [yes] ↩️ { $asker } pede para desfazer dois lances: { $played } e a captura { $reply }.
       *[no] ↩️ { $asker } pede para desfazer dois lances: { $played } e a resposta { $reply }.
    }
offer_rematch = 🔁 { $asker } propõe revanche, trocando de lado.
