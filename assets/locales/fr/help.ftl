help_title = 🦊 Le Renard et les Oies

help_intro = Un vieux jeu de plateau pour deux. Le **renard** gagne en sautant par-dessus les oies. Les **oies** gagnent en l’encerclant.

help_play_title = Jouer

help_play =
    `/foxgeese challenge` pour défier quelqu’un
    `/foxgeese open` pour un défi ouvert à tout le monde
    `/foxgeese play` contre l’ordi
    `/foxgeese hotseat` à deux sur un téléphone
    `/foxgeese tournament list` pour trouver un tournoi

help_during_title = Pendant une partie

help_during =
    `/foxgeese games` liste tes parties, et `resume` ramène un plateau ici
    `/foxgeese move` joue un coup écrit, comme `c3-c4`
    `/foxgeese undo`, `draw` et `resign` sont aussi sur le plateau

help_learn_title = Progresser

help_learn =
    `/foxgeese hint` montre le meilleur coup
    `/foxgeese review` et `replay` reviennent sur une manche terminée
    `/foxgeese analyse` te laisse tester des coups pour les deux camps
    `/foxgeese puzzle` propose une énigme par jour

help_more_title = Et aussi
help_more = `/foxgeese leaderboard`, `stats`, `rules`, `settings` et `privacy`

rules_aim =
    Un renard affronte { $geese } oies. Les pions sont posés sur des points et se déplacent le long des lignes, chaque camp à son tour.

    🪿 **Les oies gagnent** en bloquant le renard, qui ne peut alors ni faire un pas ni sauter.
    🦊 **Le renard gagne** en prenant { $needed } oies, ou quand les oies ne peuvent plus jouer.

rules_draws =
    { $retreat ->
        [yes]
            { $repetition ->
                [yes] La manche est nulle après { $moves } coups ({ $each } par camp) sans prise, ou quand la même position apparaît trois fois.
               *[no] La manche est nulle après { $moves } coups ({ $each } par camp) sans prise.
            }
       *[no]
            { $repetition ->
                [yes] La manche est nulle après { $moves } coups ({ $each } par camp) sans prise ni oie qui avance, ou quand la même position apparaît trois fois.
               *[no] La manche est nulle après { $moves } coups ({ $each } par camp) sans prise ni oie qui avance.
            }
    }

rules_advice =
    {""}**Oies :** avance en formant un mur. Une oie qui a un point libre derrière elle peut être prise.
    {""}**Renard :** reste près du troupeau, et guette une traînarde.

rules_forced_win =
    { $rule_set ->
        [seventeen] Avec un jeu parfait, les oies gagnent en 13 de leurs coups au plus : le renard est donc le camp le plus dur. Commence en facile ; en difficile, vois combien de temps tu tiens.
       *[classic] Avec un jeu parfait, les oies gagnent : le renard est donc le camp le plus dur. Commence en facile ; en difficile, même une nulle est un exploit.
    }

rules_title = Comment jouer : variante { rule_set_name }
rules_moving_title = Déplacements
rules_draws_title = Manches nulles
rules_advice_title = Conseils
rules_history_title = Histoire
rules_history = Dans les jeux du renard, un seul chasseur affronte de nombreux pions plus faibles. La saga de Grettir, au XIVe siècle, en cite un nommé Halatafl. Édouard IV d’Angleterre acheta deux renards et 26 chiens pour en faire deux jeux, et la reine Victoria aimait beaucoup y jouer.

rules_our_reading =
    { $rule_set ->
        [classic] Le jeu a bien des variantes. Dans notre version, les 60 coups sont ceux des deux camps réunis.
        [thirteen] Le jeu a bien des variantes, et voici la plus courante. Dans notre version, le renard gagne s’il reste moins de quatre oies, le minimum pour le bloquer ; et nous avons ajouté les nulles, pour que toute partie ait une fin.
        [fifteen] Le jeu a bien des variantes. Dans notre version, le plateau a les diagonales traditionnelles ; le renard gagne s’il reste moins de quatre oies, le minimum pour le bloquer ; et nous avons ajouté les nulles, pour que toute partie ait une fin.
       *[seventeen] Le jeu a bien des variantes. Dans notre version, nous avons ajouté la nulle, pour que toute partie ait une fin.
    }

rules_first_move =
    { $dice ->
        [yes] Chaque camp lance un dé, et le plus haut commence. On ne peut pas passer son tour.
       *[no] Les oies commencent. On ne peut pas passer son tour.
    }

rules_goose =
    { $rule_set ->
        [classic] Une oie se déplace d’un point, en avant (vers le haut) ou de côté, jamais en arrière. Les oies ne sautent jamais.
        [thirteen] Une oie se déplace d’un point le long d’une ligne, dans n’importe quel sens. Les oies ne sautent jamais.
        [fifteen] Une oie se déplace d’un point le long d’une ligne, dans n’importe quel sens. Les oies ne sautent jamais.
       *[seventeen] Une oie se déplace d’un point, en avant (vers le haut), en diagonale vers l’avant ou de côté, jamais en arrière. Les oies ne sautent jamais.
    }

rules_fox = Le renard se déplace d’un point le long de n’importe quelle ligne. Ou bien il saute par-dessus une oie, jusqu’au point libre juste derrière elle, et la prend.
rules_one_jump = Un seul saut par tour, et il n’est jamais obligé de sauter.
rules_may_chain = Il peut enchaîner les sauts dans un même tour, et s’arrêter après chacun d’eux. Il n’est jamais obligé de sauter.
rules_must_chain = S’il peut sauter, il doit le faire, et il enchaîne les sauts tant que c’est possible.
