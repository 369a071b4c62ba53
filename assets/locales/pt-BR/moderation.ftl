bar_done = { $player } fica fora das partidas com pessoas, dos torneios e dos rankings deste servidor até { $time }.
bar_told =
    { $was_told ->
        [yes] Avisei a pessoa por DM.
       *[no] Não consegui enviar uma DM, então aviso quando a pessoa tentar jogar.
    }
bar_lifted = A suspensão de { $player } foi retirada.

bar_notice = A moderação suspendeu você das partidas com pessoas, dos torneios e dos rankings de { $server } até { $time }.
bar_notice_lifted = Sua suspensão em { $server } foi retirada.
bar_reason = O motivo informado:
bar_still_open = Você ainda pode jogar contra o computador e resolver enigmas.

refusal_barred = A moderação suspendeu você das partidas com pessoas, dos torneios e dos rankings deste servidor até { $time }.
refusal_opponent_barred = Por enquanto, essa pessoa não pode jogar contra outras aqui. Desafie outra pessoa.
refusal_not_moderator = Isso exige Moderar membros, Gerenciar mensagens ou Gerenciar servidor. Peça a alguém que tenha uma dessas permissões.
refusal_moderating_own_game = Você joga nessa partida. Peça a outra pessoa da moderação ou a alguém com Gerenciar servidor.
refusal_barring_own_opponent = A suspensão encerraria a sua própria partida com essa pessoa. Peça a outra pessoa da moderação ou a alguém com Gerenciar servidor.
refusal_moderating_own_tournament = Isso afeta um torneio do qual você participa. Peça a outra pessoa da moderação ou a alguém com Gerenciar servidor.
refusal_moderating_oneself = Você não pode aplicar isso a si. Peça a outra pessoa com Gerenciar servidor.
refusal_moderating_manager = Isso envolve alguém com Gerenciar servidor, então exige a mesma permissão. Peça a alguém que a tenha.
refusal_managers_unknown = O Discord não me disse quem gerencia este servidor. Tente de novo ou peça a alguém com Gerenciar servidor.
refusal_channels_unknown = O Discord não me disse quais canais você pode ver. Tente de novo em um minuto.
refusal_barring_bot = Um bot não joga, então não precisa de suspensão. Escolha uma pessoa.
refusal_not_barred = Essa pessoa não está suspensa. `/foxgeese-admin unbar` sem indicar ninguém lista as suspensões.

server_how_to_add_moderators = Para a moderação usar `end`, `void`, `bar` e `unbar`, libere `/foxgeese-admin` para o cargo dela em Configurações do servidor, Integrações. É preciso ter Moderar membros ou Gerenciar mensagens.

button_log = Registro
log_title = Registro da moderação
log_empty = No último ano, ninguém encerrou, anulou, suspendeu nem zerou nada aqui.
bars_title = Suspensões em vigor
bars_empty = Não há nenhuma suspensão em vigor aqui.

log_end = { $moderator } encerrou a partida { $game }
log_void = { $moderator } anulou a partida { $game }
log_bar = { $moderator } suspendeu { $player } até { $time }
log_unbar = { $moderator } retirou a suspensão de { $player }
log_reset = { $moderator } zerou o ranking
