games_none = Du har inga öppna partier här. Starta ett med `/foxgeese play` eller `/foxgeese challenge`.
games_title = Dina öppna partier
games_footer = /foxgeese resume hämtar ett bräde till den här kanalen.

games_left_out =
    { $more ->
        [one] Och { $more } utmaning eller förfrågan till.
       *[other] Och { $more } utmaningar eller förfrågningar till.
    }

games_answer_challenge = acceptera eller avböj
games_not_accepted = inte accepterad än
games_answer_rematch = svara om revansch
games_rematch_offered = revansch erbjuden
games_your_turn = din tur
games_answer_offer = svara på ett förslag
games_their_turn = inte din tur
games_due = { $state }, går ut { $time }
games_private = Parti { $game } (privat)
games_hotseat = { $link } samma enhet: { $state }
games_open = { $link } öppen utmaning: { $state }
games_versus = { $link } mot { $opponent }: { $state }
watching_none = Ingen spelar här just nu. `/foxgeese open` lägger upp en utmaning som alla kan acceptera.
watching_title = Partier att gå med i eller titta på
watching_footer = Tryck på ett partis nummer för att se brädet.
watching_challenge = 🙋 { $link }: { $first } söker en motståndare
watching_game = 👀 { $link }: { $first } mot { $second }
watching_hotseat = 👀 { $link }: { $first }, samma enhet
