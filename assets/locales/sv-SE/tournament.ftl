tournament_title = 🏆 { $name }

tournament_format =
    { $format ->
        [arena] En arena: gå med eller pausa när du vill, och spela match efter match.
        [knockout] En utslagsturnering: vinn din match så går du vidare till nästa.
        [league] En serie: alla möter alla, och flest poäng vinner.
       *[swiss] En schweizerturnering: ingen slås ut, och du möter spelare med ungefär lika många poäng som du.
    }

tournament_match = En match är två ronder, en som räven och en som gässen.
tournament_starts = Start: { $date } ({ $time })
tournament_starts_by_hand = Start: när arrangören trycker på Starta. Kortet går ut { $time }.
tournament_takes_minutes = Längd: cirka { $minutes } minuter med { $players } spelare
tournament_takes_hours = Längd: cirka { $hours } timmar med { $players } spelare
tournament_takes_weeks = Längd: cirka { $weeks } veckor med { $players } spelare

tournament_entrants =
    { $count ->
        [0] Ingen har gått med än. Det finns { $size } platser.
       *[other] Anmälda ({ $count } av { $size }): { $names }
    }

tournament_and_more = { $names } och { $more } till
tournament_prompt_join = Tryck på Gå med för att spela. Du pingas när din match väntar.
tournament_prompt_full = Alla platser är tagna.
tournament_prompt_late = Du kan fortfarande gå med, från nästa omgång. Länkar till matcherna finns under Ställning.
tournament_prompt_follow = Länkar till matcherna finns under Ställning.
tournament_footer = Turnering { $id }
tournament_result_footer = Resultatet av turnering { $id }
tournament_players = { $entrants } spelare

tournament_terms =
    { $format ->
        [arena] Arena
        [knockout] Utslagning
        [league] Serie
       *[swiss] Schweizer
    } · { $players } · { $pace ->
        [relaxed] lugnt
       *[rapid] snabbt
    } · { $rules } · { $rated }

tournament_opens_until = Den startar { $time }.
tournament_awaits_start = Den startar när arrangören trycker på Starta.
tournament_league_state = Avgjorda matcher: { $done } av { $all }. Pågående: { $playing }.
tournament_stage_state = Omgång { $stage } av { $stages }. Pågående matcher: { $playing }.

tournament_won =
    { $count ->
        [0] Turneringen är slut, och ingen vann den.
        [1] { $names } har vunnit turneringen!
       *[other] { $names } delar på segern!
    }

tournament_cancelled =
    { $why ->
        [by_organiser] En arrangör har blåst av den.
        [too_few] Färre än två spelare gick med i tid.
        [expired] Ingen startade den, så den har gått ut.
        [missed] Jag var offline när den skulle ha spelats.
       *[cannot_post] Jag kunde inte lägga upp brädena på ett helt dygn. `/foxgeese-admin check` i turneringens kanal visar vad jag saknar.
    }

tournament_seed_is = Seedning { $seed } är { $name }.
tournament_page = Turnering { $id } · sida { $page } av { $pages }
tournament_columns = Poäng (särskiljning)
tournament_row_entered = • { $player }
tournament_row = { $place }\. { $player }: { $score } ({ $tiebreak })
tournament_row_knockout = { $place }\. { $player } (seedning { $seed })
tournament_row_plays = [möter]({ $link }) { $opponent }
tournament_row_withdrawn = har utgått
tournament_row_removed = borttagen
tournament_row_no_match = spelade ingen match
tournament_row_out = utslagen
tournament_next_now = Du möter { $opponent } nu.

tournament_next =
    { $format ->
        [arena] Du pingas så fort du och en motståndare är lediga.
        [knockout] Härnäst kan du få möta: { $names }. Du pingas när din match väntar.
        [league] Du har kvar att möta { $names }. Du pingas så snart någon av dem är ledig.
       *[swiss] Du pingas om din nästa motståndare när omgången är slut.
    }

tournament_next_none = Du har inga fler matcher.

tournament_next_withdrawn =
    { $may_rejoin ->
        [yes] Du har utgått. Du kan komma tillbaka en gång, via **Gå med** på kortet.
       *[no] Du har utgått.
    }

tournament_list_title = 🏆 Turneringar
tournament_list_none = Servern har inte haft någon turnering än. `/foxgeese tournament create` skapar en.
tournament_list_line = { $name } (turnering { $id }): { $state }
tournament_is_open = öppen för anmälan
tournament_is_running = pågår
tournament_is_finished = avslutad
tournament_is_cancelled = inställd
tournament_which = Vilken turnering menar du?
tournament_which_to_leave = Vilken turnering vill du lämna?
tournament_which_to_start = Vilken turnering vill du starta?
tournament_which_to_cancel = Vilken turnering vill du ställa in?
tournament_which_to_remove_from = Från vilken turnering ska spelaren tas bort?

tournament_joined =
    { $pace ->
        [relaxed] Du är med i { $name }. När jag pingar dig om en match: tryck på **Redo** inom { $days } dagar, annars förlorar du på walkover.
       *[rapid] Du är med i { $name }. När jag pingar dig om en match: tryck på **Redo** inom { $minutes } minuter, annars förlorar du på walkover.
    }

tournament_ask_to_leave = Lämna { $name }? Du förlorar dina återstående matcher på walkover, och en pågående rond räknas som uppgiven.
tournament_ask_to_start = { $name } ska starta { $time }. Starta nu? De som inte är här förlorar på walkover.
tournament_ask_to_cancel = Ställa in { $name } (turnering { $id })? Ingen vinner den, och deltagarna får besked. Det går inte att ångra.
tournament_ask_to_remove = Ta bort { $player } från { $name } (turnering { $id })? Spelaren mister placering, medalj och titel där och kan inte komma tillbaka.

tournament_left =
    { $has_begun ->
        [yes] Du har lämnat { $name }. Dina resultat hittills gäller.
       *[no] Du har lämnat { $name }.
    }

tournament_may_rejoin = Du kan komma tillbaka en gång, via **Gå med** på kortet.
tournament_started = { $name } har startat. Matcherna läggs upp och spelarna pingas.
tournament_you_cancelled = { $name } har ställts in. Färdigspelade ronder gäller.
tournament_removed = { $player } har tagits bort från { $name } och kan inte gå med igen.
tournament_played_again = Matchen spelas om i turneringen.
tournament_replay_forfeited = En av spelarna är inte längre med i turneringen, så den andra vinner matchen på walkover.
tournament_replay_forfeited_by_both = Ingen av spelarna är kvar i turneringen, så ingen vinner matchen.
tournament_result_stands = Turneringen har redan byggt vidare på den matchen, så där står resultatet kvar.
tournament_reminder = { $name } startar { $time }. Håll utkik efter en ping om din första match.
tournament_called_off = { $name } (turnering { $id }) har ställts in. { $reason }

tournament_place =
    { $place ->
        [1] 🥇 { $player } (seedning { $seed })
        [2] 🥈 { $player } (seedning { $seed })
       *[other] 🥉 { $player } (seedning { $seed })
    }
tournament_medal_needs_match = Det krävs en spelad match för att få medalj.
tournament_removed_have_no_place = Den som en arrangör har tagit bort får ingen placering.

stats_tournament_count = 🏆 Vunna turneringar: { $count }
stats_tournaments_won =
    { $count ->
        [one] 🏆 Har vunnit en turnering: { $names }
       *[other] 🏆 Har vunnit { $count } turneringar, senast: { $names }
    }

pairing_title = 🏆 Er match väntar
pairing_closed_title = Matchen spelades inte
pairing_heading = { $name }: { $fox } mot { $geese }
pairing_sides = { $fox } är räven först, sedan byter ni. Om ni vinner var sin rond går matchen till den bästa räven: i första hand den som tog flest gäss.
pairing_ready_by = Den som inte har tryckt på **Redo** förlorar på walkover { $time }.

pairing_ready_within =
    { $pace ->
        [relaxed] Den som inte har tryckt på **Redo** inom { $days } dagar från det här meddelandet förlorar på walkover.
       *[rapid] Den som inte har tryckt på **Redo** inom { $minutes } minuter från det här meddelandet förlorar på walkover.
    }

pairing_prompt_both = Tryck på Redo, båda två. Klockorna står still tills dess.
pairing_prompt_one = Väntar på att { $player } trycker på Redo.
pairing_awaits_ready = Matchen börjar när båda har tryckt på **Redo**.
pairing_not_ready = { $player } var inte redo i tid, förlorar på walkover och utgår.
pairing_neither_ready = Ingen var redo i tid, så båda förlorar på walkover och utgår.
pairing_left = { $player } har lämnat turneringen och förlorar på walkover.
pairing_called_off = Matchen har ställts in. Turneringens kort visar läget.
pairing_won_by_forfeit = { $winner } vinner matchen på walkover.
pairing_may_rejoin = { $player } kan komma tillbaka en gång, via **Gå med** på turneringens kort.

pairing_beat_loss =
    { $geese ->
        [one] Första räven tog { $geese } gås och förlorade efter { $moves } rävdrag. { $fox } vinner matchen genom att inte förlora, ta fler, eller ta lika många och hålla ut längre.
       *[other] Första räven tog { $geese } gäss och förlorade efter { $moves } rävdrag. { $fox } vinner matchen genom att inte förlora, ta fler, eller ta lika många och hålla ut längre.
    }
pairing_beat_loss_unmoved = Första räven förlorade utan att göra något drag. { $fox } vinner matchen genom att göra ett, eller genom att inte förlora.

pairing_beat_win = Första räven vann efter { $moves } rävdrag. { $fox } tar matchen bara genom att vinna snabbare.
pairing_beat_win_unmoved = Första räven vann utan att behöva göra något drag. Det kan { $fox } inte slå, men ronden går fortfarande att vinna.

pairing_beat_draw =
    { $geese ->
        [one] Första räven tog { $geese } gås. Blir det remi igen vinner { $fox } matchen genom att ta fler.
       *[other] Första räven tog { $geese } gäss. Blir det remi igen vinner { $fox } matchen genom att ta fler.
    }

pairing_better_fox = Det står lika i ronder, så { $winner } vinner matchen som bästa räv.
pairing_drawn = Det står lika både i ronder och mellan rävarna: matchen är oavgjord.
pairing_higher_seed = Det står lika både i ronder och mellan rävarna: { $winner } vinner som högst seedad.
result_called_off = Inget resultat: turneringen har ställt in matchen.
games_pairing = { $link } 🏆 mot { $opponent }: { $state }
games_get_ready = tryck på Redo
games_not_ready = motståndaren är inte redo
watching_pairing = 🏆 { $link }: { $first } mot { $second }
suggestion_pairing = turneringsmatch
button_join = Gå med
button_leave = Lämna
button_start = Starta
button_ready = Redo
button_stay = Stanna kvar
button_standings = Ställning
button_your_match = Din match
button_go_to_card = Till turneringen
picture_table = Ställning
picture_table_top = Topp { $shown } av { $all }
picture_points = Poäng
picture_tiebreak = Särskiljning
picture_seed = Seedning { $seed }
picture_bye = står över
picture_score = Poäng: { $score }
picture_tournament = Turnering { $id }
picture_entrants = { $entrants } spelare
picture_and_more = och { $more } till
picture_bracket_top = Toppen av spelträdet

picture_stage =
    { $left ->
        [1] Final
        [2] Semifinaler
        [3] Kvartsfinaler
       *[other] Omgång { $stage }
    }

alt_table = Ställningen. { $rows }
alt_table_row = Plats { $place }: { $player }, med { $score } poäng.
alt_table_row_unplaced = Utan placering: { $player }.
alt_bracket = Spelträdet, med motståndare bredvid varandra. { $stages }
alt_bracket_stage = { $stage }: { $players }.
alt_tournament_podium = En prispall. { $places }.
refusal_tournament_needs_bot = Turneringar kräver en server som har lagt till mig. Försök på en sådan, eller utmana en vän med `/foxgeese challenge`.
refusal_tournament_needs_permissions = Jag kan inte lägga upp en turnerings bräden i den här kanalen. Försök i en annan, eller be en admin köra `/foxgeese-admin check` här.
refusal_not_organiser = För att skapa en turnering krävs Hantera event eller Hantera server. En admin kan tillåta det för alla med `/foxgeese-admin settings organisers:everyone`.
refusal_too_many_tournaments = Servern har redan { $limit } aktiva turneringar. Vänta tills en är slut, eller ställ in en.
refusal_tournament_name = En turnering behöver ett namn på högst { $limit } tecken, till exempel `Fredagscupen`.
refusal_league_size = En serie har högst { $limit } spelare, eftersom alla möter alla. Välj ett lägre värde för `size`, eller formatet schweizer (`swiss`).


refusal_no_such_tournament = Den turneringen finns inte på servern. `/foxgeese tournament list` visar dem som finns.
refusal_no_current_tournament = Ingen turnering är öppen eller pågår här. `/foxgeese tournament create` skapar en.
refusal_tournament_over = Den turneringen är slut. `/foxgeese tournament list` visar de andra.
refusal_tournament_started = Turneringen har redan startat. Du kan följa den med `/foxgeese tournament show`.
refusal_tournament_full = Alla platser i turneringen är tagna. Försök igen om någon lämnar den.
refusal_removed = En arrangör har tagit bort dig från turneringen, så du kan inte gå med igen.
refusal_already_joined = Du är redan med i turneringen. Jag pingar dig när din match väntar.
refusal_rejoined_before = Du har redan kommit tillbaka till turneringen en gång och kan inte göra det igen.
refusal_nothing_remains = Det finns ingen match kvar för dig i turneringen. Du kan följa den med `/foxgeese tournament show`.
refusal_not_joined = Du är inte med i turneringen, så det finns inget att lämna.
refusal_not_your_tournament = Det kan bara turneringens skapare göra, eller någon med Hantera event eller Hantera server.
refusal_no_such_entrant = Den spelaren är inte med i turneringen. `/foxgeese tournament show` visar vilka som är det.
refusal_too_few_entrants = En turnering behöver minst två spelare. Starta den när de har tryckt på **Gå med**.
refusal_already_ready = Du är redo. Matchen börjar när motståndaren också är det.
refusal_ready_or_leave = Turneringsmatchen börjar när båda har tryckt på **Redo**. Vill du ge upp den använder du `/foxgeese tournament leave`.
refusal_match_over = Den matchen är slut. `/foxgeese tournament show` visar vad som händer härnäst.
refusal_no_undo_in_tournament = Det går inte att ångra drag i en turnering.
refusal_no_advice_in_tournament = Under en turneringsmatch ges inga råd. Du kan se en genomgång av varje rond när den är slut.
