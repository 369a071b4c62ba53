language_name = Español
name_anonymous = Sin nombre

# "Jugador" has a gender.
name_hotseat =
    { $seat ->
        [first] Persona 1
       *[second] Persona 2
    }

name_computer =
    { $level ->
        [beginner] Máquina principiante
        [easy] Máquina fácil
        [casual] Máquina casual
        [medium] Máquina normal
        [tricky] Máquina hábil
        [tough] Máquina fuerte
       *[hard] Máquina difícil
    }

# Home and away, as in sport: neither word has a gender.
name_host = { $name } local

name_guest = { $name } visitante
name_human = { $name } en persona
game_name = Partida { $game }

tally =
    { $wins ->
        [one] { $wins } ganada
       *[other] { $wins } ganadas
    }, { $losses ->
        [one] { $losses } perdida
       *[other] { $losses } perdidas
    }, { $draws ->
        [one] { $draws } empate
       *[other] { $draws } empates
    }

rule_set_summary =
    { $rule_set ->
        [sprint] partida corta desde una posición avanzada
        [classic] 13 gansos, sin diagonales
        [thirteen] 13 gansos que van en cualquier dirección; saltos en cadena
        [fifteen] 15 gansos que van en cualquier dirección; saltos en cadena
       *[seventeen] 17 gansos; el zorro debe saltar
    }

rule_set_name =
    { $rule_set ->
        [sprint] sprint
        [classic] clásicas
        [thirteen] trece
        [fifteen] quince
       *[seventeen] diecisiete
    }

level_name =
    { $level ->
        [beginner] principiante (1)
        [easy] fácil (2)
        [casual] casual (3)
        [medium] normal (4)
        [tricky] hábil (5)
        [tough] fuerte (6)
       *[hard] difícil (7)
    }

colour_name =
    { $colour ->
        [orange] naranja
        [white] blanco
        [red] rojo
        [yellow] amarillo
        [green] verde
        [blue] azul
        [purple] morado
        [pink] rosa
       *[black] negro
    }
