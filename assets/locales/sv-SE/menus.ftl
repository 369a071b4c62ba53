menu_more = Mer för parti { $game }.
menu_resign_or_abandon = Med Ge upp förlorar du ronden; Lägg ner avslutar partiet utan resultat.
menu_may_end_later = Om motståndaren inte flyttar kan du avsluta partiet här utan resultat { $time }.
menu_watching = Du tittar på det här partiet. Starta ett eget med `/foxgeese play`.
menu_resigned = Du gav upp.
menu_abandoned = Du lade ner partiet.
menu_cancelled = Du avbröt utmaningen.
menu_declined = Du avböjde utmaningen.
menu_withdrawn = Du har dragit tillbaka förslaget.
menu_drawn = Ni är överens om remi.
menu_draw_offered = Du erbjöd remi.
menu_board_below = Brädet finns nedanför.
menu_dismissed = Inget har ändrats.

menu_one_tap =
    { $on ->
        [yes] Nu flyttar du med ett tryck i alla dina partier. Varje gåsdrag får en knapp, som c3↑.
       *[no] Nu flyttar du med två tryck i alla dina partier. Välj en gås och sedan en pil.
    }

confirm_cancel = Avbryta utmaningen?
confirm_decline = Avböja utmaningen?
confirm_accept_draw = Acceptera motståndarens bud och avsluta ronden med remi?
confirm_agree_draw = Avsluta ronden med remi?
confirm_offer_draw = Erbjuda remi? Om budet accepteras är ronden slut.
confirm_abandon = Lägga ner partiet? Den pågående ronden får inget resultat.
confirm_hotseat = { $link }: samma enhet.

confirm_against =
    { $rated ->
        [yes] { $link }: rankat, mot { $opponent }.
       *[no] { $link }: mot { $opponent }.
    }

confirm_open_challenge = { $link }: din öppna utmaning.
confirm_challenge_to = { $link }: din utmaning till { $opponent }.
confirm_challenge_from = { $link }: en utmaning från { $opponent }.

confirm_resign_side =
    { $side ->
        [fox] Ge upp ronden för räven?
       *[geese] Ge upp ronden för gässen?
    }

confirm_resign = Ge upp ronden?
confirm_is_loss = Det räknas som en förlust.
confirm_round_or_match = Med Bekräfta förlorar du den, och nästa rond börjar. Med Ge upp matchen förlorar du hela matchen.
confirm_match_lost = Då vinner { $winner } matchen.
confirm_match_drawn = Då slutar matchen oavgjort.
