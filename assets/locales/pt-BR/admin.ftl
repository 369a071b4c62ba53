admin_ended = A partida { $game } foi encerrada, sem resultado para a rodada em andamento. As rodadas anteriores continuam valendo.
admin_voided = Os resultados da partida { $game } foram anulados. Os placares e as mudanças de rating que eles geraram foram desfeitos. As mudanças de rating de rodadas posteriores ficam como estavam.
admin_confirm_reset = Zerar o ranking deste servidor? Todos os rankings são esvaziados e todos os ratings recomeçam. As partidas e as estatísticas de cada pessoa são mantidas. Não dá para desfazer.
admin_was_reset = O ranking foi zerado.

admin_check_line =
    { $granted ->
        [yes] ✅ { admin_permission }: concedida
       *[no] ❌ { admin_permission }: faltando
    }

admin_check_passed = O bot tem tudo de que precisa neste canal.
admin_check_failed = Ainda dá para jogar aqui pelos botões, mas o resto depende do que está faltando.
admin_check_title = Permissões neste canal

admin_permission =
    { $permission ->
        [view] **Ver canal**, para atualizar os tabuleiros entre os toques
        [send] **Enviar mensagens**, para avisar de quem é a vez
        [threads] **Enviar mensagens em tópicos**, para avisar de quem é a vez
        [embed] **Inserir links**, para atualizar os tabuleiros entre os toques
        [create] **Criar tópicos públicos**, para abrir um tópico por partida
        [history] **Ver histórico de mensagens**, para saber se uma mensagem chegou
        [roles] **Gerenciar cargos**, para dar o cargo a quem leva o título do mês
       *[attach] **Anexar arquivos**, para mostrar o tabuleiro como imagem
    }

admin_lacking =
    Dá para continuar jogando, mas neste canal eu não tenho:
    { $list }
    A administração do servidor pode conceder isso; `/foxgeese-admin check` mostra a situação.

admin_without_bot = Dá para jogar pelos botões, mas este servidor adicionou meus comandos sem o escopo `bot`, então não faço parte dele: não há prazos nem lembretes. A administração do servidor pode resolver isso com este link.
admin_cannot_attach = Não consigo enviar o arquivo, porque não tenho a permissão Anexar arquivos aqui. Tente em outro canal.
