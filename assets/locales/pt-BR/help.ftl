help_title = 🦊 Raposa e Gansos

help_intro = Um antigo jogo de tabuleiro para duas pessoas. A **raposa** vence saltando sobre os gansos. Os **gansos** vencem encurralando a raposa.

help_play_title = Jogar

help_play =
    `/foxgeese challenge` desafia alguém
    `/foxgeese open` abre um desafio a qualquer pessoa
    `/foxgeese play` é contra o computador
    `/foxgeese hotseat` é o modo local: duas pessoas, um celular
    `/foxgeese tournament list` acha um torneio para você entrar

help_during_title = Durante a partida

help_during =
    `/foxgeese games` lista as suas, e `resume` traz um tabuleiro para cá
    `/foxgeese move` aceita um lance digitado, como `c3-c4`
    `/foxgeese undo` (desfazer), `draw` (empate) e `resign` (desistir) também estão no tabuleiro

help_learn_title = Para melhorar

help_learn =
    `/foxgeese hint` mostra o melhor lance
    `/foxgeese review` e `replay` revisitam uma rodada concluída
    `/foxgeese analyse` deixa você testar lances dos dois lados
    `/foxgeese puzzle` traz um enigma novo por dia

help_more_title = E mais
help_more = `/foxgeese leaderboard` (ranking), `stats` (estatísticas), `rules` (regras), `settings` (configurações) e `privacy` (seus dados)

rules_aim =
    Uma raposa enfrenta { $geese } gansos. As peças ficam nos pontos e andam pelas linhas, um lado de cada vez.

    🪿 **Os gansos vencem** ao encurralar a raposa, de modo que ela não possa andar nem saltar.
    🦊 **A raposa vence** ao capturar { $needed } gansos, ou quando eles ficam sem lance.

rules_draws =
    { $retreat ->
        [yes]
            { $repetition ->
                [yes] A rodada empata após { $moves } lances ({ $each } de cada lado) sem captura, ou quando a mesma posição aparece três vezes.
               *[no] A rodada empata após { $moves } lances ({ $each } de cada lado) sem captura.
            }
       *[no]
            { $repetition ->
                [yes] A rodada empata após { $moves } lances ({ $each } de cada lado) sem captura nem avanço de ganso, ou quando a mesma posição aparece três vezes.
               *[no] A rodada empata após { $moves } lances ({ $each } de cada lado) sem captura nem avanço de ganso.
            }
    }

rules_advice =
    {""}**Gansos:** avancem como uma muralha. Um ganso com um ponto vazio atrás pode ser capturado.
    {""}**Raposa:** fique perto do bando e espere algum se desgarrar.

rules_forced_win =
    { $rule_set ->
        [seventeen] Com jogo perfeito, os gansos vencem em até 13 lances deles, então a raposa é o lado mais difícil. Comece no fácil; no difícil, veja quanto tempo você aguenta.
       *[classic] Com jogo perfeito, os gansos vencem, então a raposa é o lado mais difícil. Comece no fácil; no difícil, até empatar é uma façanha.
    }

rules_title = Como jogar: variante { rule_set_name }
rules_moving_title = Movimentos
rules_draws_title = Empates
rules_advice_title = Conselhos
rules_history_title = História
rules_history = Nos jogos de raposa, um caçador enfrenta muitas peças mais fracas. A saga de Grettir, do século XIV, cita um deles, o Halatafl. Eduardo IV da Inglaterra comprou duas raposas e 26 cães para montar dois jogos, e a rainha Vitória adorava jogar.

rules_our_reading =
    { $rule_set ->
        [classic] O jogo tem muitas versões. Aqui, os 60 lances somam os dois lados.
        [thirteen] O jogo tem muitas versões, e esta é a mais comum. Aqui, a raposa vence quando restam menos de quatro gansos, o mínimo para encurralá-la; e incluímos os empates, para que toda partida termine.
        [fifteen] O jogo tem muitas versões. Aqui, o tabuleiro tem as diagonais tradicionais; a raposa vence quando restam menos de quatro gansos, o mínimo para encurralá-la; e incluímos os empates, para que toda partida termine.
       *[seventeen] O jogo tem muitas versões. Aqui, incluímos o empate, para que toda partida termine.
    }

rules_first_move =
    { $dice ->
        [yes] Cada lado rola um dado, e começa quem tirar mais. Ninguém pode passar a vez.
       *[no] Os gansos começam. Ninguém pode passar a vez.
    }

rules_goose =
    { $rule_set ->
        [classic] O ganso anda um ponto para a frente (para cima no tabuleiro) ou para o lado, nunca para trás. Gansos nunca saltam.
        [thirteen] O ganso anda um ponto por qualquer linha, em qualquer direção. Gansos nunca saltam.
        [fifteen] O ganso anda um ponto por qualquer linha, em qualquer direção. Gansos nunca saltam.
       *[seventeen] O ganso anda um ponto para a frente (para cima no tabuleiro), para a frente na diagonal ou para o lado, nunca para trás. Gansos nunca saltam.
    }

rules_fox = A raposa anda um ponto por qualquer linha. Ou salta sobre um ganso até o ponto vazio logo atrás dele, e captura esse ganso.
rules_one_jump = É só um salto por lance, e ela nunca é obrigada a saltar.
rules_may_chain = Ela pode saltar várias vezes no mesmo lance e parar após qualquer salto. Nunca é obrigada a saltar.
rules_must_chain = Se houver salto, ela é obrigada a saltar e a continuar saltando enquanto puder.
