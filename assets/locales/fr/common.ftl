language_name = Français
name_anonymous = Anonyme

# "Joueur" would assume a gender.
name_hotseat =
    { $seat ->
        [first] J1
       *[second] J2
    }

name_computer =
    { $level ->
        [beginner] Ordi débutant
        [easy] Ordi facile
        [casual] Ordi amateur
        [medium] Ordi moyen
        [tricky] Ordi rusé
        [tough] Ordi coriace
       *[hard] Ordi difficile
    }

name_host = { $name } (hôte)
name_guest = { $name } (adversaire)
name_human = { $name } (être humain)
game_name = Partie { $game }

tally =
    { $wins ->
        [one] { $wins } gagnée
       *[other] { $wins } gagnées
    }, { $losses ->
        [one] { $losses } perdue
       *[other] { $losses } perdues
    }, { $draws ->
        [one] { $draws } nulle
       *[other] { $draws } nulles
    }

rule_set_summary =
    { $rule_set ->
        [sprint] partie courte depuis une position avancée
        [classic] 13 oies, sans diagonales
        [thirteen] 13 oies qui vont en tous sens ; sauts enchaînés
        [fifteen] 15 oies qui vont en tous sens ; sauts enchaînés
       *[seventeen] 17 oies ; le renard doit sauter
    }

rule_set_name =
    { $rule_set ->
        [sprint] sprint
        [classic] classique
        [thirteen] treize
        [fifteen] quinze
       *[seventeen] dix-sept
    }

level_name =
    { $level ->
        [beginner] débutant (1)
        [easy] facile (2)
        [casual] amateur (3)
        [medium] moyen (4)
        [tricky] rusé (5)
        [tough] coriace (6)
       *[hard] difficile (7)
    }

colour_name =
    { $colour ->
        [orange] orange
        [white] blanc
        [red] rouge
        [yellow] jaune
        [green] vert
        [blue] bleu
        [purple] violet
        [pink] rose
       *[black] noir
    }
