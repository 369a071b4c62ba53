games_none = Du hast hier keine offenen Partien. Starte eine mit `/foxgeese play` oder `/foxgeese challenge`.
games_title = Deine offenen Partien
games_footer = /foxgeese resume holt ein Brett in diesen Kanal.

games_left_out =
    { $more ->
        [one] Und { $more } weitere Anfrage.
       *[other] Und { $more } weitere Anfragen.
    }

games_answer_challenge = nimm an oder lehn ab
games_not_accepted = noch ohne Antwort
games_answer_rematch = Revanche beantworten
games_rematch_offered = Revanche angeboten
games_your_turn = du bist dran
games_answer_offer = Angebot wartet
games_their_turn = du wartest
games_due = { $state }, Frist { $time }
games_private = Partie { $game } (privat)
games_hotseat = { $link } Hotseat: { $state }
games_open = { $link } offen für alle: { $state }
games_versus = { $link } vs. { $opponent }: { $state }
watching_none = Hier spielt gerade niemand. `/foxgeese open` postet eine Herausforderung, die alle annehmen dürfen.
watching_title = Mitspielen oder zuschauen
watching_footer = Tippe auf eine Partienummer, um zum Brett zu kommen.
watching_challenge = 🙋 { $link }: { $first } sucht jemanden zum Spielen
watching_game = 👀 { $link }: { $first } vs. { $second }
watching_hotseat = 👀 { $link }: { $first }, Hotseat
