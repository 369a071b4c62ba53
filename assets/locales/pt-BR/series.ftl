series_repeats =
    { $repeat ->
        [daily] 🔁 Todo dia, horário: { $time } ({ $zone })
       *[weekly] 🔁 Toda semana, horário: { $time } ({ $zone })
    }
series_over = Ele não se repete mais.
series_ask_to_cancel = O torneio { $id }, { $name }, se repete. Cancelar só este, ou também todos os seguintes? Quem participa recebe um aviso. Não dá para desfazer.
button_cancel_this_one = Só este
button_cancel_all = Todos
series_goes_on = O painel do próximo vem a seguir.
series_stopped =
    O torneio { $id }, { $name }, não vai mais se repetir. { $why ->
        [too_few] Faltaram participantes três vezes seguidas. Crie-o de novo com `/foxgeese tournament create`.
        [not_allowed] Você não pode mais organizar torneios nesse servidor. Quem tiver permissão pode criá-lo de novo.
       *[no_channel] Não consigo mais postar no canal dele. Crie-o de novo com `/foxgeese tournament create`.
    }
refusal_repeat_needs_start = Um torneio que se repete precisa de um horário de início. Acrescente algo como `starts:friday 7pm`.
refusal_repeat_needs_zone = Um torneio que se repete precisa de um fuso horário. { $add_zone }

tournament_invitation = O torneio { $id }, { $name }, começa { $time }. Toque em **Entrar** para jogar.
server_announce_role = `announce-role`, o cargo avisado antes de um torneio: { $role }
server_no_announce_role = `announce-role`, o cargo avisado antes de um torneio: **desligado**
server_announce_works = Posso avisar { $role } pouco antes de um torneio.
server_announce_silent = Minha menção a { $role } não notificaria ninguém neste canal. Em Configurações do servidor, Cargos, permita que qualquer pessoa mencione esse cargo, ou me deixe mencionar todos os cargos aqui.
server_announce_deleted = O cargo de `announce-role` foi excluído, então ninguém é avisado. Escolha outro ou limpe essa opção.
refusal_announce_everyone = Nunca menciono `@everyone`, então nada mudou. Escolha um cargo para quem quer saber dos torneios.
