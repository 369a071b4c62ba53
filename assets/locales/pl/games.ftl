games_none = Nie masz tu otwartych gier. Zacznij nową przez `/foxgeese play` lub `/foxgeese challenge`.
games_title = Twoje otwarte gry
games_footer = /foxgeese resume przywołuje planszę na ten kanał.

games_left_out =
    { $more ->
        [one] I jeszcze { $more } wyzwanie lub propozycja.
        [few] I jeszcze { $more } wyzwania lub propozycje.
       *[other] I jeszcze { $more } wyzwań lub propozycji.
    }

games_answer_challenge = przyjmij lub odrzuć
games_not_accepted = czeka na przyjęcie
games_answer_rematch = zdecyduj o rewanżu
games_rematch_offered = propozycja rewanżu
games_your_turn = twój ruch
games_answer_offer = rozważ propozycję
games_their_turn = czekasz
games_due = { $state }, termin { $time }
games_private = Gra { $game } (prywatna)
games_hotseat = { $link }, wspólny ekran: { $state }
games_open = { $link }, otwarte wyzwanie: { $state }
games_versus = { $link } vs { $opponent }: { $state }
watching_none = Nikt tu teraz nie gra. Przez `/foxgeese open` rzucisz wyzwanie, które może przyjąć każdy.
watching_title = Dołącz do gry lub kibicuj
watching_footer = Naciśnij numer gry, by przejść do planszy.
watching_challenge = 🙋 { $link }: { $first } szuka kogoś do gry
watching_game = 👀 { $link }: { $first } vs { $second }
watching_hotseat = 👀 { $link }: { $first }, wspólny ekran
