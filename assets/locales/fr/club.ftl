daily_post_solvers =
    { $solvers ->
        [0] Personne ici ne l’a encore résolue. Tes essais restent privés.
        [one] ✅ { $solvers } personne ici l’a résolue. Tes essais restent privés.
       *[other] ✅ { $solvers } personnes ici l’ont résolue. Tes essais restent privés.
    }

# Capitalised as a heading. Messages put it first, which also avoids "de avril".
season_month =
    { $month ->
        [1] Janvier
        [2] Février
        [3] Mars
        [4] Avril
        [5] Mai
        [6] Juin
        [7] Juillet
        [8] Août
        [9] Septembre
        [10] Octobre
        [11] Novembre
       *[12] Décembre
    } { $year }

season_title = 🏆 { $month } : le podium
season_champion = 👑 { $player } remporte le titre !
season_no_champion = Personne n’a gagné de manche classée : le titre n’est pas attribué. Le podium montre la tête d’un classement : { $board }.
season_leaders = En tête de chaque classement :
season_leader = - { $board } : { $players } ({ $figures })
season_rule = Le titre revient à qui a le plus de victoires classées ({ $most } au plus contre une même personne), puis le moins de défaites, puis à qui a atteint ce score en premier.
season_alt_text = { $month }, le podium : { $places }.

season_figures =
    { $wins ->
        [one] { $wins } victoire retenue
       *[other] { $wins } victoires retenues
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }

picture_season_score =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }

picture_season_subtitle = Victoires classées

season_board =
    { $ranking ->
        [wins] Victoires
        [rating] Gain de cote
        [computer] Contre l’ordi
        [survival] Survie
       *[puzzles] Énigmes du jour
    }

season_champion_was =
    { $wins ->
        [one] 👑 { $player } remporte le titre, avec { $wins } victoire. On en compte { $most } au plus contre une même personne.
       *[other] 👑 { $player } remporte le titre, avec { $wins } victoires. On en compte { $most } au plus contre une même personne.
    }

season_titles =
    { $titles ->
        [1] 👑 { $month } : titre remporté
       *[other] 👑 { $month } : { $titles }e titre remporté
    }

button_last_month = Classement du mois dernier
server_daily_works = L’énigme du jour est publiée à { $time } UTC. Si celle d’aujourd’hui est en retard, elle arrive tout de suite.
server_daily_needs_home = L’énigme du jour ne sera pas publiée tant que tu n’auras pas choisi un salon avec `channel`.
server_daily_blocked = L’énigme du jour ne sera pas publiée tant que je ne pourrai pas écrire dans le salon de jeu.
server_no_history = Il me manque « Voir les anciens messages » dans le salon de jeu. Si Discord flanche pendant que j’y publie, je ne peux pas voir si le message est arrivé, et je préfère l’omettre que le doubler.
server_role_works = Je peux donner { $role } à qui remporte le titre du mois.
server_role_lacks = Le titre reste acquis, mais sans { $role }, car il me manque :
server_role_untried = Discord ne m’a rien dit des rôles de ce serveur. Vérifie que le bot en est membre, puis réessaie dans un instant.
server_role_refused = Rien n’a été enregistré.
server_role_title_stays = Le titre reste acquis.

server_role_obstacle =
    { $obstacle ->
        [deleted] Le rôle d’honneur a été supprimé. Choisis-en un autre avec `champion-role`.
        [everyone] Tout le monde a ce rôle. Crées-en un nouveau pour le titre.
        [managed] { $role } appartient à une application ou aux boosters : personne ne peut le donner. Crée un nouveau rôle pour le titre.
        [gives_power] { $role } a une permission que `@everyone` n’a pas, or gagner des parties ne doit donner aucun pouvoir. Retire ses permissions, ou choisis un autre rôle.
        [gives_power_in_channel] Un salon permet à { $role } plus que d’y participer, or gagner des parties ne doit donner aucun pouvoir. Retire ce droit dans Modifier le salon, Permissions, ou choisis un autre rôle.
        [above_moderator] { $role } est au-dessus d’un rôle de modération, qui ne pourrait pas agir sur qui le porte. Place-le plus bas dans Paramètres du serveur, Rôles.
        [caller_cannot_manage] Il te faut la permission « Gérer les rôles » pour choisir le rôle d’honneur.
        [above_caller] Tu ne peux choisir qu’un rôle inférieur à ton rôle le plus haut, et { $role } ne l’est pas.
        [above_bot] Je ne peux pas donner { $role } tant que mon propre rôle n’est pas placé au-dessus, dans Paramètres du serveur, Rôles.
        [champion_left] La personne qui détient le titre n’était pas sur ce serveur à mon dernier essai. Elle recevra { $role } au plus tard un jour après son retour.
       *[two_factor] Ce serveur exige l’authentification à deux facteurs pour donner des rôles, et la personne qui possède le bot ne l’a pas activée.
    }

champion_role_name = Titre du Renard et des Oies
server_role_question = Je ne peux pas vérifier ce que { $role } permet dans les salons qui me sont cachés. Dois-je créer un rôle sans pouvoirs, ou donner { $role } ?
server_role_cannot_make = Il me faut « Gérer les rôles » pour le créer. Accorde cette permission, puis touche de nouveau « { button_make_role } ».
button_make_role = Créer un rôle
button_use_role = Utiliser ce rôle
