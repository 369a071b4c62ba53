button_play = Spela
button_choose_game = Sida, nivå, variant
button_quick_game = Snabbparti
button_challenge = Utmana
button_puzzles = Kluringar
button_learn = Lär dig
button_commands = Kommandon
button_play_computer = Möt datorn
button_challenge_anyone = Öppen utmaning
button_previous_level = Lägre nivå
lobby_footer = Spela startar ett parti mot datorn. Snabbparti hittar en person åt dig.
lobby_more = Regler, statistik och mer
lobby_shortcut =
    { $to ->
        [rules] { button_how_to_play }
        [games] { games_title }
        [watch] { watching_title }
        [tournaments] Turneringar
        [leaderboard] Topplista
        [stats] { stats_title }
        [history] Avslutade partier
        [analyse] Analysbräde
        [hotseat] Två på samma mobil
        [settings] Inställningar
       *[privacy] { privacy_title }
    }
lobby_start_alerts = Säg till när någon väntar
lobby_challenge = Utmaningen skickas så fort du väljer en medlem.
lobby_pick_member = Välj en medlem
