language_name = Polski
name_anonymous = Anonim

name_hotseat =
    { $seat ->
        [first] Gracz 1
       *[second] Gracz 2
    }

name_computer =
    { $level ->
        [beginner] Początkujący komputer
        [easy] Łatwy komputer
        [casual] Amatorski komputer
        [medium] Średni komputer
        [tricky] Sprytny komputer
        [tough] Mocny komputer
       *[hard] Trudny komputer
    }

# "At home" and "visiting", since the nouns for host and guest have a gender.
name_host = { $name } u siebie

name_guest = { $name } w gościach
name_human = { $name } (człowiek)
game_name = Gra { $game }

tally =
    { $wins ->
        [one] { $wins } wygrana
        [few] { $wins } wygrane
       *[other] { $wins } wygranych
    }, { $losses ->
        [one] { $losses } porażka
        [few] { $losses } porażki
       *[other] { $losses } porażek
    }, { $draws ->
        [one] { $draws } remis
        [few] { $draws } remisy
       *[other] { $draws } remisów
    }

rule_set_summary =
    { $rule_set ->
        [sprint] krótka gra od późnej pozycji
        [classic] 13 gęsi, bez ruchów na ukos
        [thirteen] 13 gęsi chodzących w każdą stronę; skoki wielokrotne
        [fifteen] 15 gęsi chodzących w każdą stronę; skoki wielokrotne
       *[seventeen] 17 gęsi; lis musi bić
    }

# Follows "wariant" in the nominative or accusative, so that it needs no inflection.
rule_set_name =
    { $rule_set ->
        [sprint] sprint
        [classic] klasyczny
        [thirteen] trzynastka
        [fifteen] piętnastka
       *[seventeen] siedemnastka
    }

level_name =
    { $level ->
        [beginner] początkujący (1)
        [easy] łatwy (2)
        [casual] amatorski (3)
        [medium] średni (4)
        [tricky] sprytny (5)
        [tough] mocny (6)
       *[hard] trudny (7)
    }

colour_name =
    { $colour ->
        [orange] pomarańczowy
        [white] biały
        [red] czerwony
        [yellow] żółty
        [green] zielony
        [blue] niebieski
        [purple] fioletowy
        [pink] różowy
       *[black] czarny
    }
