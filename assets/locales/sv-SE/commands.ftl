command_status = /foxgeese help
command_foxgeese = Spela Räv och gäss
command_admin = Hantera Räv och gäss på den här servern
command_play = Spela mot datorn
command_challenge = Utmana en vän
command_open = Lägg upp en utmaning som alla kan acceptera
command_hotseat = Spela två på samma enhet
command_move = Skriv ett drag i stället för att trycka
command_resume = Hämta ett partis bräde till den här kanalen
command_undo = Ångra ditt senaste drag
command_draw = Erbjud remi
command_resign = Ge upp ett parti
command_hint = Se bästa draget och varför; inte i rankade ronder
command_review = Se var en färdigspelad rond avgjordes
command_replay = Visa en färdigspelad rond som animering
command_analyse = Prova drag på ett privat bräde som visar bästa draget
command_tutorial = Lär dig spelet på en minut
command_puzzle = Lös dagens kluring
command_games = Se dina öppna partier, eller hitta ett att spela eller titta på
command_history = Bläddra bland avslutade partier och se en genomgång eller repris
command_leaderboard = Se vem som är bäst här
command_stats = Se en spelares vinster, förluster och rating
command_settings = Se eller ändra dina inställningar
command_rules = Läs hur man spelar
command_help = Ny här? Börja med det här
command_privacy = Se, ladda ner eller radera dina data
command_admin_settings = Se eller ändra serverns inställningar
command_admin_end = Avsluta ett parti som har fastnat, utan resultat
command_admin_void = Stryk ett partis resultat, poäng och ratingändringar
command_admin_reset = Nollställ serverns topplista och allas rating
command_admin_check = Kontrollera den här kanalen och allt som är påslaget
option_side = Din sida
option_level = Hur bra datorn spelar
option_pace = Hur mycket tid spelarna har
option_board = Vilken topplista
option_period = Totalt, denna månad eller förra månaden (UTC)
option_rules = Vilken variant av spelet
option_rounds = Antal ronder; ni byter sida varje gång
option_rated = Om partiet är rankat; ja om du inte väljer
option_position = Position eller drag att börja från; orankat
option_private = Bara du ser partiet; det räknas ändå
option_opponent = Vem du vill utmana
option_player = Vems statistik; annars din egen
option_whose = Vems partier; annars dina egna
option_whose_history = Vems avslutade partier; annars dina egna
option_move = Som c3-c4, eller d4xd2 för ett hopp
option_round = Vilken rond, om inte din senaste här
option_round_to_analyse = En rond att titta på
option_position_to_analyse = En position, en reprisfil eller drag som c3-c4 d4-d5
option_game = Vilket parti, om inte ditt senaste här
option_colour = Färgen på dina pjäser
option_own_rules = Varianten i partier som du startar
option_one_tap = Flytta en gås med ett tryck: varje drag får en knapp
option_danger = Märk ut hotade gäss i partier mot datorn
option_text_board = Visa brädet även som text, för skärmläsare
option_puzzle_hour = Timmen (UTC) då dagens kluring läggs upp i hemkanalen
option_champion_role = En roll utan befogenheter, för varje månads mästare
option_timezone = Starttidernas tidszon: skriv en stad
option_announce_role = En roll som pingas strax före en turnering
option_notify = Hur du får veta att ett parti väntar
option_challenges = Om andra får utmana dig
option_language = Språket som jag svarar dig på
option_server_language = Språket i meddelanden som alla ser
option_clear = Återställ en inställning till standard
option_home_channel = Kanalen där alla partier spelas
option_threads = Ge varje parti mellan människor en egen tråd
option_any_game = Partiet, efter nummer eller spelare

choice_rule_set =
    { $rule_set ->
        [sprint] sprint: fem minuter
        [classic] klassisk: enklast
        [thirteen] tretton: traditionell
        [fifteen] femton: med tärning
       *[seventeen] sjutton: hopptvång
    }

choice_rules = { rule_set_name }: { $summary }

choice_side =
    { $side ->
        [fox] räven: hoppa över gässen
        [geese] gässen: fånga räven
       *[random] lotta
    }

choice_level =
    { $level ->
        [beginner] 1 · nybörjare: missar mycket
        [easy] 2 · lätt: börja här
        [casual] 3 · avslappnad: ser enkla hot
        [medium] 4 · medel: straffar misstag
        [tricky] 5 · listig: har en plan
        [tough] 6 · tuff: gör sällan fel
       *[hard] 7 · svår: nästan perfekt
    }

choice_pace =
    { $pace ->
        [relaxed]
            { $days ->
                [one] lugnt: { $days } dag per drag
               *[other] lugnt: { $days } dagar per drag
            }
        [rapid] snabbt: { $minutes } min var per rond (sprint: { $sprint }), plus { $seconds } s per drag
       *[live]
            { $minutes ->
                [one] live: { $minutes } minut per drag
               *[other] live: { $minutes } minuter per drag
            }
    }

choice_ranking =
    { $ranking ->
        [wins] vinster
        [rating] rating
        [computer] mot datorn
        [survival] överlevnad
       *[puzzles] kluringar
    }

choice_whose =
    { $whose ->
        [mine] mina
       *[server] servern: allas, att gå med i eller titta på
    }

choice_period =
    { $period ->
        [all] totalt
        [month] denna månad
       *[last-month] förra månaden
    }

choice_notify =
    { $notify ->
        [ping] ping: i partiets kanal
        [dm] DM: ett direktmeddelande med länk
       *[off] av: aldrig
    }

choice_clear =
    { $setting ->
        [colour] colour: orange räv, vita gäss
        [danger] danger: på nivå 1 till 3
        [language] language: samma som i din Discord-app
       *[rules] rules: serverns standard
    }

choice_admin_clear =
    { $setting ->
        [channel] channel: partier stannar där de börjar
        [puzzle-hour] puzzle-hour: inget dagligt inlägg
        [champion-role] champion-role: ingen roll åt mästaren
        [timezone] timezone: ingen tidszon
        [announce-role] announce-role: ingen pingas
        [language] language: serverns eget i Discord
       *[rules] rules: tillbaka till klassisk
    }

suggestion_takes =
    { $geese ->
        [one] tar { $geese } gås
       *[other] tar { $geese } gäss
    }

suggestion_anyone = vem som helst
suggestion_players = { $first } mot { $second }
suggestion_challenge = utmaning

command_tournament = Skapa, följ och ordna turneringar
command_tournament_create = Lägg upp en turnering som medlemmar kan gå med i
command_tournament_list = Visa serverns turneringar
command_tournament_show = Ställningen, din nästa motståndare och pågående matcher
command_tournament_leave = Lämna en turnering
command_tournament_start = Starta en turnering nu
command_tournament_cancel = Ställ in en turnering
command_tournament_remove = Ta bort en spelare från en turnering
option_tournament = Vilken, om det finns flera
option_tournament_name = Vad den heter
option_format = Hur spelarna paras ihop
option_starts = När, som 30m, 19:00 eller fredag 19:00
option_repeat = Upprepa vid samma tid
choice_repeat =
    { $repeat ->
        [daily] daily: varje dag
       *[weekly] weekly: varje vecka
    }
option_size = Högsta antal spelare
option_entrant = Vem som ska tas bort
option_organisers = Vilka som får skapa turneringar
choice_format =
    { $format ->
        [arena] arena: fast tid, kom och gå
        [knockout] utslagning: förlorar du åker du ut
        [league] serie: alla möter alla
       *[swiss] schweizer: några omgångar, och ingen åker ut
    }
choice_organisers =
    { $organisers ->
        [managers] ansvariga: de som har Hantera event eller Hantera server
       *[everyone] alla
    }
option_minutes = En arenas längd (annars 45)

command_admin_bar = Stäng av en medlem från partier mot andra, turneringar och topplistor
command_admin_unbar = Häv en avstängning, eller visa vilka som är avstängda
command_admin_export = Hämta partier, topplistan eller en turnering som kalkylark
option_barred = Vem som ska stängas av
option_days = Hur många dagar; { $days } om du inte anger något
option_reason = Varför; medlemmen får veta det
option_unbarred = Vems avstängning som hävs; utelämna för att se listan
option_what = Vad som ska exporteras
option_exported = Bara den här turneringen
choice_export =
    { $what ->
        [games] partier: varje avslutad rond, med dragen
        [leaderboard] topplista: alla spelare, genom tiderna
       *[tournament] turnering: ställningen
    }
