daily_post_solvers =
    { $solvers ->
        [0] Ingen här har löst den än. Bara du ser dina försök.
        [one] ✅ { $solvers } person här har löst den. Bara du ser dina försök.
       *[other] ✅ { $solvers } personer här har löst den. Bara du ser dina försök.
    }

season_month =
    { $month ->
        [1] januari
        [2] februari
        [3] mars
        [4] april
        [5] maj
        [6] juni
        [7] juli
        [8] augusti
        [9] september
        [10] oktober
        [11] november
       *[12] december
    } { $year }

season_title = 🏆 Prispallen för { $month }
season_champion = 👑 { $player } är mästare!
season_no_champion = Ingen vann någon rankad rond, så ingen blir mästare. Prispallen visar toppen av en lista: { $board }.
season_leaders = Ettorna på varje lista:
season_leader = - { $board }: { $players } ({ $figures })
season_rule = Mästare blir den med flest rankade vinster, varav högst { $most } räknas mot samma motståndare. Därefter avgör minst antal förluster, och sist vem som kom dit först.
season_alt_text = Prispallen för { $month }: { $places }.

season_figures =
    { $wins ->
        [one] { $wins } vinst som räknas
       *[other] { $wins } vinster som räknas
    }, { $losses ->
        [one] { $losses } förlust
       *[other] { $losses } förluster
    }

picture_season_score =
    { $wins ->
        [one] { $wins } vinst
       *[other] { $wins } vinster
    }

picture_season_subtitle = Flest rankade vinster

season_board =
    { $ranking ->
        [wins] Vinster
        [rating] Ratingökning
        [computer] Mot datorn
        [survival] Överlevnad
       *[puzzles] Dagens kluring
    }

season_champion_was =
    { $wins ->
        [one] 👑 { $player } är mästare med { $wins } vinst. Högst { $most } räknas mot samma motståndare.
       *[other] 👑 { $player } är mästare med { $wins } vinster. Högst { $most } räknas mot samma motståndare.
    }

season_titles =
    { $titles ->
        [one] 👑 Mästare i { $month }
       *[other] 👑 Mästare { $titles } gånger, senast i { $month }
    }

button_last_month = Förra månadens topplista
server_daily_works = Dagens kluring läggs upp kl. { $time } UTC. Om dagens är försenad kommer den nu.
server_daily_needs_home = Dagens kluring läggs inte upp förrän du har valt en `channel` för den.
server_daily_blocked = Dagens kluring läggs inte upp förrän jag kan skriva i hemkanalen.
server_no_history = Jag saknar Läs meddelandehistorik i hemkanalen. Om Discord krånglar just när jag skriver där ser jag inte om inlägget kom fram, och då avstår jag hellre än att skicka det två gånger.
server_role_works = Jag kan ge { $role } till varje månads mästare.
server_role_lacks = Mästaren behåller titeln men får inte { $role }, för jag saknar:
server_role_untried = Discord gav mig inget besked om serverns roller. Kontrollera att boten är medlem och försök igen om en stund.
server_role_refused = Inget sparades.
server_role_title_stays = Mästaren behåller titeln.

server_role_obstacle =
    { $obstacle ->
        [deleted] Mästarrollen har raderats. Välj en annan `champion-role`.
        [everyone] Alla har den rollen. Skapa en ny åt mästaren.
        [managed] { $role } tillhör en app eller serverns boostare, så ingen kan dela ut den. Skapa en ny roll åt mästaren.
        [gives_power] { $role } har en behörighet som `@everyone` saknar, och vinster ska inte ge någon makt. Rensa rollens behörigheter eller välj en annan roll.
        [gives_power_in_channel] I en kanal får { $role } göra mer än att delta, och vinster ska inte ge någon makt. Ta bort det under Redigera kanal, Behörigheter, eller välj en annan roll.
        [above_moderator] { $role } ligger ovanför en moderatorroll, som då inte kan ingripa mot mästaren. Flytta ner den i Serverinställningar, Roller.
        [caller_cannot_manage] Du behöver Hantera roller för att välja mästarrollen.
        [above_caller] Du kan bara välja en roll som ligger under din egen högsta, och det gör inte { $role }.
        [above_bot] Jag kan inte dela ut { $role } förrän min egen roll ligger ovanför den i Serverinställningar, Roller.
        [champion_left] Mästaren var inte med i servern när jag senast försökte, och får { $role } inom ett dygn efter att ha kommit tillbaka.
       *[two_factor] På den här servern får bara konton med tvåfaktorsautentisering dela ut roller, och botens ägare har inte aktiverat det.
    }

champion_role_name = Mästare i Räv och gäss
server_role_question = Jag kan inte kontrollera vad { $role } får göra i kanaler som är dolda för mig. Ska jag skapa en ny roll utan behörigheter eller dela ut { $role }?
server_role_cannot_make = Jag behöver Hantera roller för att skapa rollen. Ge mig den behörigheten och tryck på { button_make_role } igen.
button_make_role = Skapa en ny roll
button_use_role = Använd den här rollen
