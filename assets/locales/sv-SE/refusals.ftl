refusal_apology = Förlåt, något gick fel hos mig. Dina partier finns kvar. Försök igen om en stund.
refusal_no_such_game = Det partiet finns inte här. `/foxgeese games` visar dina.
refusal_no_open_game = Du har inget pågående parti här. { refusal_start_one }
refusal_in_game = { $link }: { $cause }
refusal_round_for_game = Det här kommandot gäller ett helt parti, inte en rond. Ange bara talet före punkten under `game`.
refusal_unknown_button = Den knappen känner jag inte igen. `/foxgeese resume` lägger upp ett nytt bräde.
refusal_unknown_command = Det kommandot känner jag inte igen. `/foxgeese help` visar vad jag kan.
refusal_bad_option = Det värdet kan jag inte använda för `{ $option }`. Välj något av Discords förslag.
refusal_set_and_cleared = Jag kan inte både ställa in och återställa `{ $option }`, så inget har ändrats. Utelämna det ena.
refusal_challenged_self = Du kan inte utmana dig själv. Använd `/foxgeese hotseat` för att spela båda sidor.
refusal_challenged_bot = Det där är ett botkonto, som inte kan acceptera. Utmana en människa eller använd `/foxgeese play`.
refusal_challenged_this_bot = Gärna! För att möta mig använder du `/foxgeese play` och väljer sida och nivå.
refusal_challenges_off = Den spelaren har stängt av utmaningar. Med `/foxgeese open` kan vem som helst acceptera.
refusal_rematches_off = Den spelaren har stängt av utmaningar, och därmed revanschbud, men kan fortfarande erbjuda dig revansch.
refusal_already_challenged = Din utmaning till den spelaren väntar fortfarande, som parti { $game }. Vänta på svar eller avbryt den först.
refusal_nobody_here = Ingen annan kommer in i det här direktmeddelandet. Utmana en vän på en server eller i er chatt, eller använd `/foxgeese play`.
refusal_rapid_needs_bot = Jag är inte medlem här, så jag kan inte sköta klockorna i snabbt tempo. Utmana igen med ett annat `pace`, eller på en server som har lagt till mig.
refusal_unseen_challenge = Ingen annan skulle se ditt parti, för du saknar behörigheten Använd externa appar här. Be en admin ge dig den eller lägga till boten, eller utmana din vän i ett DM.
refusal_too_many_games = Du har { $limit } öppna partier här, och fler går inte. `/foxgeese games` visar dem. Avsluta ett med `/foxgeese resign`, eller med Mer och sedan Lägg ner i ett soloparti.
refusal_opponent_full = Din motståndare har { $limit } öppna partier. Försök igen när något av dem är avslutat.
refusal_own_challenge = Det här är din egen utmaning. Vänta på svar eller tryck på Avbryt.
refusal_not_your_challenge = Utmaningen gäller någon annan. Gör en egen med `/foxgeese open`.
refusal_not_the_challenger = Bara utmanaren kan avbryta. Om utmaningen gäller dig kan du trycka på Avböj.
refusal_already_accepted = Utmaningen är redan accepterad. Gör en ny med `/foxgeese open`.
refusal_sequel_begun = Du har redan gått vidare, i parti { $game }. `/foxgeese games` länkar till dina öppna partier.
refusal_no_rematch = Det här partiet kan inte spelas igen. { refusal_start_one }
refusal_not_your_game = Du är inte med i det här partiet. Starta ett eget med `/foxgeese play`.
refusal_not_begun = Utmaningen är inte accepterad än. Brädet visas när den är det. Menar du ett annat parti väljer du det under `game`.

refusal_not_your_turn =
    { $side ->
        [fox] Det är inte din tur. Du spelar räven; vänta på gässens drag.
       *[geese] Det är inte din tur. Du spelar gässen; vänta på rävens drag.
    }

refusal_computer_thinking = Det är inte din tur: datorn tänker. Draget kommer strax.
refusal_outdated = Brädet var inaktuellt, så inget spelades. Titta på det igen och flytta sedan.
refusal_round_over = Den ronden är slut. Matchen fortsätter på ett nyare bräde; `/foxgeese resume` hämtar hit det.
refusal_typed_undo = Inget spelades. Använd `/foxgeese undo` för att ångra ett drag. För att göra ett skriver du till exempel `{ $example }`.
refusal_nothing_to_undo = Du har inget drag att ångra i den här ronden.

refusal_offer_waiting =
    { $kind ->
        [draw] Ditt remibud väntar fortfarande på svar.
        [undo] Din fråga om att få ångra väntar fortfarande på svar.
       *[rematch] Ditt revanschbud väntar fortfarande på svar.
    }

refusal_answer_first =
    { $kind ->
        [draw] Svara först på motståndarens remibud, med Acceptera eller Avböj.
        [undo] Svara först på om motståndaren får ångra, med Acceptera eller Avböj.
       *[rematch] Svara först på motståndarens revanschbud, med Acceptera eller Avböj.
    }

refusal_already_asked =
    { $kind ->
        [draw] Ditt remibud avböjdes eller drogs tillbaka. Du kan fråga igen efter nästa drag.
        [undo] Din fråga om att få ångra avböjdes eller drogs tillbaka. Du kan fråga igen efter nästa drag.
       *[rematch] Du har redan erbjudit revansch, och budet avböjdes eller drogs tillbaka. Motståndaren kan fortfarande erbjuda en.
    }

refusal_draw_too_soon = Du erbjöd remi nyligen. Du kan göra det igen om { $moves } drag.

refusal_own_offer =
    { $kind ->
        [rematch] Det är ditt eget förslag. Vänta på svar eller tryck på Dra tillbaka.
       *[other] Det är ditt eget förslag. Vänta på svar eller dra tillbaka det under Mer.
    }

refusal_offer_gone = Det förslaget gäller inte längre. Fortsätt från brädet som det ser ut nu.
refusal_cannot_abandon = Ett parti mellan människor kan inte läggas ner. Erbjud remi eller ge upp.
refusal_may_return = Motståndaren har en vecka på sig att flytta. Du kan avsluta partiet utan resultat { $time }.
refusal_no_hints = Det finns inga tips i en rankad rond. Efteråt visar `/foxgeese review` de bättre dragen.
refusal_no_finished_round = Du har inte spelat klart någon rond här än. { refusal_start_one }
refusal_which_round = Vilken rond? Du har spelat klart flera i andra kanaler.
refusal_no_such_round = Den ronden finns inte i partiet. Välj något av Discords förslag under `game`.
refusal_round_not_over = Den ronden pågår fortfarande. Fråga igen när den är slut.
refusal_no_moves_played = Inget drag spelades i den ronden, så det finns inget att visa. Välj en annan under `game`.
refusal_private_game = Utanför en server kan bara de som spelade ett parti se det i efterhand. { refusal_start_one }
refusal_played_privately = Partiet är privat, så bara den som spelade det kan se det. Dina egna finns i `/foxgeese history`.
refusal_puzzle_shared = Du har redan delat den här kluringen. Lös nästa dags kluring, så kan du dela igen.
refusal_puzzle_gone = Den kluringen är inte öppen längre. Dagens finns i `/foxgeese puzzle`.
refusal_in_rated_round = Det är för likt positionen i ditt rankade parti { $game }, som fortfarande pågår. Fråga igen när ronden är slut.
refusal_in_open_puzzle = Det är för likt dagens kluring. Lös den eller ge upp först, med `/foxgeese puzzle`.
refusal_game_with_other_options = Ett parti har sina egna drag och regler. Ange bara `game`, eller utelämna det för att använda `position` eller `rules`.
refusal_analysis_gone = Det analysbrädet finns inte kvar: jag sparar de { $limit } som du använde senast. Öppna ett nytt med `/foxgeese analyse`.
refusal_analysis_moved_on = Analysbrädet har ändrats sedan dess, så inget parti startades. Tryck på Tillbaka för att se hur det står.
refusal_not_admin = Det kräver behörigheten Hantera server. Fråga någon som har den.
refusal_nothing_to_void = Partiet har inget resultat att stryka. Använd `/foxgeese-admin end` för att stoppa ett pågående parti.
refusal_busy = Jag har för mycket att göra just nu, så inget blev gjort. Fråga igen om en minut.
refusal_restarting = Jag startar om och hann inte bli klar. Dina partier finns kvar. Fråga igen om en minut.
refusal_slow_down = Ta det lite lugnare. Vänta en sekund och försök igen.
refusal_export_under_way = Dina data är redan på väg. Filen kommer strax.

refusal_game_over =
    { $closure ->
        [declined] Den utmaningen avböjdes.
        [withdrawn] Den utmaningen avbröts.
        [expired] Den utmaningen har gått ut.
        [unplayable] Partiet slutade utan resultat, för jag kunde inte nå spelarna.
        [ended_by_admin] Partiet är slut: en serveradmin avslutade det.
       *[other] Partiet är slut.
    }

refusal_start_one = Starta ett parti med `/foxgeese play` eller `/foxgeese challenge`.
illegal_not_a_move = Det där kan jag inte läsa som ett drag. Skriv till exempel `{ $example }`, eller använd knapparna.
illegal_must_capture = I den här varianten måste räven ta när den kan. Hoppa över en gås, till exempel med `{ $example }`.
illegal_must_continue = Kedjan måste fortsätta: räven kan hoppa igen från { $at }. Ange varje landning, som i `{ $example }`.
illegal_ambiguous = Mer än en gås kan gå till { $to }: { $from }. Ange vilken, som i `{ $example }`.
illegal_too_long = Ett drag får ha högst { $limit } tecken.
illegal_not_a_point = { $at } är ingen punkt på brädet.
illegal_off_board = Brädet tar slut åt det hållet från { $from }.
illegal_unreachable = Ingen gås når { $to } med ett steg.
illegal_that_is_the_fox = På { $at } står räven, och det är gässens tur.
illegal_that_is_a_goose = På { $at } står en gås, och det är rävens tur.
illegal_no_goose = Det står ingen gås på { $at }.
illegal_no_fox = Räven står på { $fox }, inte på { $at }.
illegal_occupied = Punkten { $at } är upptagen, och en pjäs måste landa på en tom punkt.
illegal_no_diagonals = Den här varianten har inga diagonaler.
illegal_no_line = Det går ingen linje mellan { $from } och { $to }.
illegal_backward = I den här varianten går gässen inte bakåt, bara framåt eller åt sidan.
illegal_goose_too_far = En gås går en punkt och hoppar aldrig.
illegal_fox_too_far = Räven kommer inte från { $from } till { $to } med ett steg eller ett hopp.
illegal_nothing_to_jump = Det står ingen gås på { $over } att hoppa över.
illegal_no_landing = Gåsen på { $over } har ingen tom punkt bakom sig, så den går inte att hoppa över.
illegal_one_jump = I den här varianten hoppar räven bara en gång per drag.
illegal_step_in_chain = Ett steg är ett helt drag; bara hopp kan bilda en kedja.
illegal_try_typing = Skriv ett drag som `{ $example }`, eller använd knapparna.
illegal_try_buttons = Använd knapparna under brädet.
