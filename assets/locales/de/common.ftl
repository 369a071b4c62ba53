language_name = Deutsch
name_anonymous = Anonym

name_hotseat =
    { $seat ->
        [first] Person 1
       *[second] Person 2
    }

# The level follows like a surname, since an adjective would have to inflect after "gegen".
name_computer =
    { $level ->
        [beginner] Computer Neuling
        [easy] Computer Leicht
        [casual] Computer Locker
        [medium] Computer Mittel
        [tricky] Computer Knifflig
        [tough] Computer Zäh
       *[hard] Computer Schwer
    }

name_host = { $name } (Heim)
name_guest = { $name } (Gast)
name_human = { $name } (Mensch)
game_name = Partie { $game }
tally = { $wins } gewonnen, { $losses } verloren, { $draws } remis

rule_set_summary =
    { $rule_set ->
        [sprint] eine kurze Partie ab einer späten Stellung
        [classic] 13 Gänse, keine Diagonalen
        [thirteen] 13 Gänse, die in jede Richtung ziehen; Kettensprünge
        [fifteen] 15 Gänse, die in jede Richtung ziehen; Kettensprünge
       *[seventeen] 17 Gänse; der Fuchs muss springen
    }

rule_set_name =
    { $rule_set ->
        [sprint] Sprint
        [classic] Klassisch
        [thirteen] Dreizehn
        [fifteen] Fünfzehn
       *[seventeen] Siebzehn
    }

level_name =
    { $level ->
        [beginner] Neuling (1)
        [easy] Leicht (2)
        [casual] Locker (3)
        [medium] Mittel (4)
        [tricky] Knifflig (5)
        [tough] Zäh (6)
       *[hard] Schwer (7)
    }

colour_name =
    { $colour ->
        [orange] Orange
        [white] Weiß
        [red] Rot
        [yellow] Gelb
        [green] Grün
        [blue] Blau
        [purple] Lila
        [pink] Pink
       *[black] Schwarz
    }
