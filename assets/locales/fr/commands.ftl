command_status = /foxgeese help
command_foxgeese = Le Renard et les Oies
command_admin = Gérer Le Renard et les Oies sur ce serveur
command_play = Jouer contre l’ordi
command_challenge = Défier quelqu’un
command_open = Lancer un défi ouvert à tout le monde
command_hotseat = Jouer à deux sur un seul appareil
command_move = Écrire un coup au clavier
command_resume = Ramener un plateau dans ce salon
command_undo = Reprendre ton dernier coup
command_draw = Proposer la nulle
command_resign = Abandonner la partie
command_hint = Voir le meilleur coup, et pourquoi ; hors manches classées
command_review = Voir où s’est jouée une manche terminée
command_replay = Revoir une manche terminée en animation
command_analyse = Tester des coups sur un plateau privé qui montre le meilleur
command_tutorial = Apprendre le jeu en une minute
command_puzzle = Résoudre l’énigme du jour
command_games = Voir tes parties en cours, ou celles à rejoindre ou à suivre
command_history = Parcourir les parties terminées, avec bilan et replay
command_leaderboard = Voir qui est en tête ici
command_stats = Voir victoires, défaites et cote de quelqu’un
command_settings = Voir ou modifier tes paramètres
command_rules = Apprendre à jouer
command_help = Tu débutes ? Commence ici
command_privacy = Voir, télécharger ou supprimer tes données
command_admin_settings = Voir ou modifier les paramètres de ce serveur
command_admin_end = Arrêter une partie figée, sans résultat
command_admin_void = Invalider le résultat d’une partie, ses scores et ses variations de cote
command_admin_reset = Effacer le classement et les cotes de ce serveur
command_admin_check = Vérifier ce salon et tout ce qui est activé
option_side = Ton camp
option_level = La force de l’ordi
option_pace = Le temps accordé pour jouer
option_board = Quel classement
option_period = Depuis toujours, ce mois-ci ou le mois dernier (UTC)
option_rules = La variante du jeu
option_rounds = Nombre de manches ; les camps alternent
option_rated = Partie classée ou non ; oui par défaut
option_position = Position ou coups de départ ; non classé
option_private = Partie visible de toi seulement ; elle compte
option_opponent = Qui défier
option_player = Les stats de qui ; par défaut, toi
option_whose = Parties de qui ; par défaut, toi
option_whose_history = L’historique de qui ; par défaut, le tien
option_move = Comme c3-c4, ou d4xd2 pour un saut
option_round = Quelle manche, sinon ta dernière ici
option_round_to_analyse = Une manche à étudier
option_position_to_analyse = Position, fichier de replay ou coups comme c3-c4 d4-d5
option_game = Quelle partie, sinon ta dernière ici
option_colour = La couleur de tes pions
option_own_rules = La variante des parties que tu lances
option_one_tap = Jouer une oie en un appui, avec un bouton par coup
option_danger = Contre l’ordi, marquer les oies menacées
option_text_board = Ajouter le plateau en texte, pour lecteurs d’écran
option_puzzle_hour = L’heure (UTC) à laquelle l’énigme du jour est publiée dans le salon de jeu
option_champion_role = Un rôle d’honneur, sans pouvoirs, pour le titre du mois
option_timezone = Le fuseau des heures de début : tape une ville
option_announce_role = Un rôle à mentionner peu avant un tournoi
option_notify = Comment te dire qu’une partie t’attend
option_challenges = Autoriser les autres à te défier
option_language = La langue de mes réponses
option_server_language = La langue des messages publics
option_clear = Remettre un paramètre par défaut
option_home_channel = Le salon où se jouent toutes les parties
option_threads = Donner son propre fil à chaque partie entre membres
option_any_game = La partie, par son numéro ou un pseudo

choice_rule_set =
    { $rule_set ->
        [sprint] sprint : cinq minutes
        [classic] classique : la plus simple
        [thirteen] treize : traditionnelle
        [fifteen] quinze : avec des dés
       *[seventeen] dix-sept : prise forcée
    }

choice_rules = { rule_set_name } : { $summary }

choice_side =
    { $side ->
        [fox] renard : prends les oies
        [geese] oies : bloque le renard
       *[random] au hasard
    }

choice_level =
    { $level ->
        [beginner] 1 · débutant : très distrait
        [easy] 2 · facile : pour débuter
        [casual] 3 · amateur : voit les menaces simples
        [medium] 4 · moyen : punit les erreurs
        [tricky] 5 · rusé : a un plan
        [tough] 6 · coriace : rate peu
       *[hard] 7 · difficile : redoutable
    }

choice_pace =
    { $pace ->
        [relaxed]
            { $days ->
                [one] détendu : { $days } jour par coup
               *[other] détendu : { $days } jours par coup
            }
        [rapid] rapide : { $minutes } min par camp et par manche (sprint : { $sprint }), plus { $seconds } s par coup
       *[live]
            { $minutes ->
                [one] direct : { $minutes } minute par coup
               *[other] direct : { $minutes } minutes par coup
            }
    }

choice_ranking =
    { $ranking ->
        [wins] victoires
        [rating] cote
        [computer] ordi
        [survival] survie
       *[puzzles] énigmes
    }

choice_whose =
    { $whose ->
        [mine] à moi
       *[server] serveur : toutes, à rejoindre ou à suivre
    }

choice_period =
    { $period ->
        [all] toujours
        [month] ce mois-ci
       *[last-month] mois dernier
    }

choice_notify =
    { $notify ->
        [ping] mention : dans le salon de la partie
        [dm] MP : un message privé avec un lien
       *[off] non : jamais
    }

choice_clear =
    { $setting ->
        [colour] colour : renard orange, oies blanches
        [danger] danger : aux niveaux 1 à 3
        [language] language : celle de ton appli Discord
       *[rules] rules : la variante du serveur
    }

choice_admin_clear =
    { $setting ->
        [channel] channel : les parties restent où elles commencent
        [puzzle-hour] puzzle-hour : pas de publication quotidienne
        [champion-role] champion-role : pas de rôle d’honneur
        [timezone] timezone : pas de fuseau horaire
        [announce-role] announce-role : personne n’est mentionné
        [language] language : celle du serveur dans Discord
       *[rules] rules : retour à la variante classique
    }

suggestion_takes =
    { $geese ->
        [one] prend { $geese } oie
       *[other] prend { $geese } oies
    }

suggestion_anyone = n’importe qui
suggestion_players = { $first } contre { $second }
suggestion_challenge = défi

command_tournament = Créer, suivre et gérer des tournois
command_tournament_create = Publier un tournoi ouvert aux membres
command_tournament_list = Lister les tournois de ce serveur
command_tournament_show = Le classement, qui tu affrontes ensuite et les matchs en cours
command_tournament_leave = Quitter un tournoi
command_tournament_start = Lancer un tournoi maintenant
command_tournament_cancel = Annuler un tournoi
command_tournament_remove = Exclure quelqu’un d’un tournoi
option_tournament = Lequel, s’il y en a plusieurs
option_tournament_name = Le nom du tournoi
option_format = Qui affronte qui
option_starts = Quand, comme 30m, 19:00 ou vendredi 19h
option_repeat = Le répéter à la même heure
choice_repeat =
    { $repeat ->
        [daily] daily : chaque jour
       *[weekly] weekly : chaque semaine
    }
option_size = Le nombre de places
option_entrant = Qui exclure
option_organisers = Qui peut créer des tournois
choice_format =
    { $format ->
        [arena] arène : durée fixe, entrée libre
        [knockout] élimination : tu perds, tu sors
        [league] championnat : tout le monde s’affronte
       *[swiss] suisse : quelques phases, sans élimination
    }
choice_organisers =
    { $organisers ->
        [managers] responsables : avec « Gérer les événements » ou « Gérer le serveur »
       *[everyone] tout le monde
    }
option_minutes = Durée d’une arène (45 par défaut)

command_admin_bar = Suspendre quelqu’un des parties entre membres, des tournois et des classements
command_admin_unbar = Lever une suspension, ou en voir la liste
command_admin_export = Obtenir les parties, le classement ou un tournoi pour un tableur
option_barred = Qui suspendre
option_days = Pour combien de jours ; { $days } par défaut
option_reason = Le motif, qui lui est communiqué
option_unbarred = Qui rétablir ; sans nom, la liste s’affiche
option_what = Ce que tu exportes
option_exported = Seulement ce tournoi
choice_export =
    { $what ->
        [games] parties : chaque manche terminée, avec ses coups
        [leaderboard] classement : tout le monde, depuis le début
       *[tournament] tournoi : son classement
    }
