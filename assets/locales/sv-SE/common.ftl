language_name = Svenska
name_anonymous = Anonym

name_hotseat =
    { $seat ->
        [first] Spelare 1
       *[second] Spelare 2
    }

name_computer =
    { $level ->
        [beginner] Nybörjardator
        [easy] Lätt dator
        [casual] Avslappnad dator
        [medium] Medelsvår dator
        [tricky] Listig dator
        [tough] Tuff dator
       *[hard] Svår dator
    }

name_host = Utmanaren { $name }
name_guest = Gästen { $name }
name_human = Människan { $name }
game_name = Parti { $game }

tally =
    { $wins ->
        [one] { $wins } vinst
       *[other] { $wins } vinster
    }, { $losses ->
        [one] { $losses } förlust
       *[other] { $losses } förluster
    }, { $draws ->
        [one] { $draws } remi
       *[other] { $draws } remier
    }

rule_set_summary =
    { $rule_set ->
        [sprint] ett kort parti från en sen position
        [classic] 13 gäss, inga diagonaler
        [thirteen] 13 gäss som går åt alla håll; kedjehopp
        [fifteen] 15 gäss som går åt alla håll; kedjehopp
       *[seventeen] 17 gäss; räven måste hoppa
    }

rule_set_name =
    { $rule_set ->
        [sprint] sprint
        [classic] klassisk
        [thirteen] tretton
        [fifteen] femton
       *[seventeen] sjutton
    }

level_name =
    { $level ->
        [beginner] nybörjare (1)
        [easy] lätt (2)
        [casual] avslappnad (3)
        [medium] medel (4)
        [tricky] listig (5)
        [tough] tuff (6)
       *[hard] svår (7)
    }

colour_name =
    { $colour ->
        [orange] orange
        [white] vit
        [red] röd
        [yellow] gul
        [green] grön
        [blue] blå
        [purple] lila
        [pink] rosa
       *[black] svart
    }
