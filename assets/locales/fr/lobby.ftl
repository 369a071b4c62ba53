button_play = Jouer
button_choose_game = Camp, niveau, variante
button_quick_game = Partie rapide
button_challenge = Défier
button_puzzles = Énigmes
button_learn = Apprendre
button_commands = Commandes
button_play_computer = Contre l’ordi
button_challenge_anyone = Défi ouvert
button_previous_level = Niveau précédent
lobby_footer = « Jouer » lance une partie contre l’ordi. « Partie rapide » te trouve quelqu’un.
lobby_more = Règles, statistiques et plus
lobby_shortcut =
    { $to ->
        [rules] { button_how_to_play }
        [games] { games_title }
        [watch] { watching_title }
        [tournaments] Tournois
        [leaderboard] Classement
        [stats] { stats_title }
        [history] Parties terminées
        [analyse] Plateau d’analyse
        [hotseat] À deux sur un téléphone
        [settings] Paramètres
       *[privacy] { privacy_title }
    }
lobby_start_alerts = Préviens-moi quand quelqu’un attend
lobby_challenge = Le défi part dès que tu choisis quelqu’un.
lobby_pick_member = Choisis quelqu’un
