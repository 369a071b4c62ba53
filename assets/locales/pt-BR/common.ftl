language_name = Português do Brasil
name_anonymous = Sem nome

# "Jogador" is masculine.
name_hotseat =
    { $seat ->
        [first] Pessoa 1
       *[second] Pessoa 2
    }

name_computer =
    { $level ->
        [beginner] Computador iniciante
        [easy] Computador fácil
        [casual] Computador casual
        [medium] Computador médio
        [tricky] Computador astuto
        [tough] Computador forte
       *[hard] Computador difícil
    }

name_host = { $name } desafiante
name_guest = { $name } visitante
name_human = { $name } em pessoa
game_name = Partida { $game }

# CLDR's "one" includes 0 in Portuguese, but zero takes the plural. Hence [0], here and elsewhere.
tally =
    { $wins } { $wins ->
        [0] vitórias
        [one] vitória
       *[other] vitórias
    }, { $losses } { $losses ->
        [0] derrotas
        [one] derrota
       *[other] derrotas
    }, { $draws } { $draws ->
        [0] empates
        [one] empate
       *[other] empates
    }

rule_set_summary =
    { $rule_set ->
        [sprint] partida curta a partir de uma posição avançada
        [classic] 13 gansos, sem diagonais
        [thirteen] 13 gansos que andam em qualquer direção; saltos em série
        [fifteen] 15 gansos que andam em qualquer direção; saltos em série
       *[seventeen] 17 gansos; a raposa é obrigada a saltar
    }

# Agrees with "variante".
rule_set_name =
    { $rule_set ->
        [sprint] sprint
        [classic] clássica
        [thirteen] treze
        [fifteen] quinze
       *[seventeen] dezessete
    }

level_name =
    { $level ->
        [beginner] iniciante (1)
        [easy] fácil (2)
        [casual] casual (3)
        [medium] médio (4)
        [tricky] astuto (5)
        [tough] forte (6)
       *[hard] difícil (7)
    }

colour_name =
    { $colour ->
        [orange] laranja
        [white] branco
        [red] vermelho
        [yellow] amarelo
        [green] verde
        [blue] azul
        [purple] roxo
        [pink] rosa
       *[black] preto
    }
