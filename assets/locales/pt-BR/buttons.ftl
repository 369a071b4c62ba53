button_how_to_play = Como jogar

button_play_as =
    { $side ->
        [fox] Ser a raposa
       *[geese] Ser os gansos
    }

button_accept = Aceitar
button_decline = Recusar
button_cancel = Cancelar
button_refresh = Atualizar
button_hint = Dica
button_undo = Desfazer
button_more = Mais

button_accept_offer =
    { $kind ->
        [draw] Aceitar empate
        [undo] Permitir
       *[rematch] Aceitar revanche
    }

button_next_level = Próximo nível
button_play_again = Jogar de novo
button_rematch_begun = Revanche iniciada
button_no_rematch = Sem revanche
button_rematch = Revanche
button_withdraw = Retirar
button_review = Revisão
button_replay = Replay
button_go_to_game = Ir para a partida
button_go_to_board = Ir para o tabuleiro
button_share = Compartilhar
button_previous_page = Anterior
button_next_page = Próxima
button_agree_draw = Combinar empate
button_offer_draw = Propor empate
button_resign = Desistir
button_abandon = Abandonar
button_bring_down = Trazer tabuleiro

button_one_tap =
    { $on ->
        [yes] Mover gansos com um toque
       *[no] Mover gansos com dois toques
    }

button_withdraw_offer =
    { $kind ->
        [draw] Retirar proposta de empate
        [undo] Retirar pedido de desfazer
       *[rematch] Retirar proposta de revanche
    }

button_send_data = Enviar meus dados
button_delete_data = Apagar meus dados
button_confirm = Confirmar
button_keep_data = Manter meus dados
button_keep_challenge = Manter
button_keep_playing = Seguir jogando
button_resign_match = Desistir do duelo
button_keep_leaderboard = Manter
button_grant = Conceder permissões
button_add_bot = Adicionar o bot
button_play_hint = Jogar este lance
button_give_up = Desistir
button_shared = Compartilhado
button_next_round = Próxima rodada
button_next_puzzle = Próximo enigma
button_keep_trying = Seguir tentando
button_try_puzzle = Tentar o enigma de hoje
button_tutorial = Tutorial
button_next_lesson = Próxima
button_first_move = Início
button_previous_move = Antes
button_next_move = Depois
button_last_move = Fim
button_retry = Rejogar
button_analyse = Analisar
button_next_mistake = Outro erro
button_summary = Resumo
button_best_move = Melhor
button_to_record = Voltar à partida
button_back = Voltar
button_stop = Parar
button_jump = Saltar { $to }
button_restart_jump = Recomeçar
