menu_more = Mehr zu Partie { $game }.
menu_resign_or_abandon = Mit „Aufgeben“ verlierst du die Runde; mit „Beenden“ bleibt die Partie ohne Ergebnis.
menu_may_end_later = Zieht die Gegenseite nicht, kannst du die Partie hier { $time } ohne Ergebnis beenden.
menu_watching = Du schaust bei dieser Partie zu. Starte deine eigene mit `/foxgeese play`.
menu_resigned = Du hast aufgegeben.
menu_abandoned = Du hast die Partie ohne Ergebnis beendet.
menu_cancelled = Du hast die Herausforderung abgebrochen.
menu_declined = Du hast die Herausforderung abgelehnt.
menu_withdrawn = Du hast deine Anfrage zurückgezogen.
menu_drawn = Das Remis ist vereinbart.
menu_draw_offered = Du hast Remis angeboten.
menu_board_below = Das Brett steht unten.
menu_dismissed = Alles bleibt, wie es war.

menu_one_tap =
    { $on ->
        [yes] Einmal tippen genügt jetzt, in all deinen Partien. Jeder Zug deiner Gänse hat einen Button wie c3↑.
       *[no] Du tippst jetzt zweimal, in all deinen Partien: Wähle erst eine Gans, dann ihren Pfeil.
    }

confirm_cancel = Diese Herausforderung abbrechen?
confirm_decline = Diese Herausforderung ablehnen?
confirm_accept_draw = Das Angebot der Gegenseite annehmen und die Runde remis beenden?
confirm_agree_draw = Die Runde remis beenden?
confirm_offer_draw = Remis anbieten? Wird es angenommen, endet die Runde.
confirm_abandon = Diese Partie beenden? Die laufende Runde bleibt ohne Ergebnis.
confirm_hotseat = { $link }: Hotseat.

confirm_against =
    { $rated ->
        [yes] { $link }: gewertet, gegen { $opponent }.
       *[no] { $link }: gegen { $opponent }.
    }

confirm_open_challenge = { $link }: deine offene Herausforderung.
confirm_challenge_to = { $link }: deine Herausforderung an { $opponent }.
confirm_challenge_from = { $link }: eine Herausforderung von { $opponent }.

confirm_resign_side =
    { $side ->
        [fox] Diese Runde für den Fuchs aufgeben?
       *[geese] Diese Runde für die Gänse aufgeben?
    }

confirm_resign = Diese Runde aufgeben?
confirm_is_loss = Das zählt als Niederlage.
confirm_round_or_match = Mit „Bestätigen“ ist sie verloren, und die nächste beginnt. Mit „Match aufgeben“ ist das ganze Match verloren.
confirm_match_lost = Dann gewinnt { $winner } das Match.
confirm_match_drawn = Dann endet das Match remis.
