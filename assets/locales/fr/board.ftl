board_no_deadlines = Le bot n’est pas membre ici : il n’y a donc ni délai ni rappel.
board_void = invalidée

# Masculine as the name of a mode, since it also describes a tournament.
board_rated =
    { $rated ->
        [yes] classé
       *[no] non classé
    }

board_set_position = position choisie
board_hotseat = duel local
board_level = niveau { $number }
board_rules = variante { rule_set_name }
board_round = manche { $round }/{ $rounds }
board_line_up = 🦊 { $fox } (renard) contre 🪿 { $geese } (oies)

board_last_step =
    { $side ->
        [fox] Dernier coup : renard { $played }.
       *[geese] Dernier coup : oie { $played }.
    }

board_last_jump = Dernier coup : renard { $played }, qui prend l’oie en { $at }.

board_last_chain =
    { $geese ->
        [one] Dernier coup : renard { $played }, qui prend { $geese } oie.
       *[other] Dernier coup : renard { $played }, qui prend { $geese } oies.
    }

board_assisted = Cette manche est assistée : elle ne compte pas pour le classement.
board_from_position = Cette partie démarre d’une position choisie : elle ne compte ni pour la cote ni pour le classement.
board_private = 🔒 Si ce plateau privé disparaît, `/foxgeese resume` le fait revenir.
board_hint_used = Un indice a été utilisé dans cette manche.
board_deadline = ⏳ Fin du temps { $time }.

board_clocks =
    { $side ->
        [fox] 🪿 Il reste { $other } aux oies.
       *[geese] 🦊 Il reste { $other } au renard.
    }
    { board_deadline }

board_title =
    { $side ->
        [fox] 🦊 Au renard de jouer
       *[geese] 🪿 Aux oies de jouer
    }

board_last_round = Manche précédente : { $result }

board_dice =
    { $starter ->
        [fox] 🎲 Le renard a fait { $fox } et les oies { $geese } : le renard commence.
       *[geese] 🎲 Le renard a fait { $fox } et les oies { $geese } : les oies commencent.
    }

board_taken_enough = Le renard a pris assez d’oies : il gagne à la fin de ce tour.

board_aims =
    { $geese ->
        [one] Le renard gagne en sautant par-dessus { $geese } oie ; les oies gagnent en le bloquant.
       *[other] Le renard gagne en sautant par-dessus { $geese } oies ; les oies gagnent en le bloquant.
    }

board_needs =
    { $geese ->
        [one] Le renard doit prendre { $geese } oie.
       *[other] Le renard doit prendre { $geese } oies.
    }

board_needs_more =
    { $geese ->
        [one] Le renard doit encore prendre { $geese } oie.
       *[other] Le renard doit encore prendre { $geese } oies.
    }

board_draw_near =
    { $retreat ->
        [yes]
            { $moves ->
                [one] ⚖️ Nulle dans { $moves } coup sans prise.
               *[other] ⚖️ Nulle dans { $moves } coups sans prise.
            }
       *[no]
            { $moves ->
                [one] ⚖️ Nulle dans { $moves } coup sans prise ni oie qui avance.
               *[other] ⚖️ Nulle dans { $moves } coups sans prise ni oie qui avance.
            }
    }

prompt_thinking = L’ordi réfléchit…
prompt_weighing_draw = L’ordi réfléchit à la nulle…
prompt_turn = { $player }, à toi de jouer.

prompt_pick_goose =
    { $named ->
        [yes] { $player }, choisis une oie avec les boutons.
       *[no] Choisis une oie avec les boutons.
    }

prompt_pick_move =
    { $named ->
        [yes] { $player }, choisis le coup d’une de tes oies.
       *[no] Choisis le coup d’une de tes oies.
    }

prompt_crowded =
    { $named ->
        [yes] { $player }, choisis un coup. +{ $more } montre le reste.
       *[no] Choisis un coup. +{ $more } montre le reste.
    }

prompt_move_goose =
    { $named ->
        [yes] { $player }, touche une flèche pour jouer l’oie en { $at }.
       *[no] Touche une flèche pour jouer l’oie en { $at }.
    }

prompt_may_go_on =
    { $named ->
        [yes] { $player }, tu as joué { $chain }. Saute encore ou touche « Stop ».
       *[no] Tu as joué { $chain }. Saute encore ou touche « Stop ».
    }

prompt_must_go_on =
    { $named ->
        [yes] { $player }, tu as joué { $chain } et tu dois encore sauter.
       *[no] Tu as joué { $chain } et tu dois encore sauter.
    }

prompt_must_jump =
    { $named ->
        [yes] { $player }, prise forcée : touche « Saut ».
       *[no] Prise forcée : touche « Saut ».
    }

prompt_may_jump =
    { $named ->
        [yes] { $player }, touche une flèche. « Saut » prend une oie.
       *[no] Touche une flèche. « Saut » prend une oie.
    }

prompt_move_fox =
    { $named ->
        [yes] { $player }, joue le renard avec les flèches.
       *[no] Joue le renard avec les flèches.
    }

offer_too_early =
    { $kind ->
        [draw] { $asked } refuse la nulle : c’est trop tôt.
        [undo] { $asked } refuse la reprise du coup : c’est trop tôt.
       *[rematch] { $asked } refuse la revanche : c’est trop tôt.
    }

offer_declined =
    { $kind ->
        [draw] { $asked } refuse la nulle.
        [undo] { $asked } refuse la reprise du coup.
       *[rematch] { $asked } refuse la revanche.
    }

offer_draw = 🤝 { $asker } propose la nulle.
offer_costs_survival = Pour le classement de survie, continue : une nulle par les règles bat une nulle convenue.
offer_undo = ↩️ { $asker } veut reprendre son dernier coup.
offer_undo_two =
    { $captures ->
        [yes] ↩️ { $asker } veut reprendre deux coups : { $played } et la prise { $reply }.
       *[no] ↩️ { $asker } veut reprendre deux coups : { $played } et la réponse { $reply }.
    }
offer_rematch = 🔁 { $asker } propose une revanche, camps inversés.
