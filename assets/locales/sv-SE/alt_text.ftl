alt_rating =
    { $rounds ->
        [one] En ratingkurva, från { $first } till { $last } under { $rounds } rankad rond.
       *[other] En ratingkurva, från { $first } till { $last } under { $rounds } rankade ronder.
    }

alt_fox = Räv på { $at }.
alt_no_geese = Inga gäss.
alt_geese = Gäss på { $points }.

alt_to_move =
    { $side ->
        [fox] Rävens tur.
       *[geese] Gässens tur.
    }

alt_won =
    { $side ->
        [fox] Räven vinner.
       *[geese] Gässen vinner.
    }

alt_drawn = Remi.
alt_stopped = Slut utan resultat.
alt_danger = Räven hotar: { $points }.
alt_goal = Ditt mål: { $goal }.
alt_arrow = En pil visar { $arrow }.
alt_mistake = Det är bättre än { $played }, som spelades och har en prickad linje till en fyrkant.

alt_letter =
    { $side ->
        [fox] R
       *[geese] G
    }

alt_replay = En animering av rondens { $moves } drag, som slutar så här: { $position }
alt_graph = Nedanför visar en kurva vem som stod bäst under { $moves } drag.
alt_stand_in_title = Bild (jag saknar Bifoga filer här)
alt_board_title = Bräde
