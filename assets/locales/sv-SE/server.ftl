server_title =
    { $changed ->
        [yes] Serverinställningarna är sparade
       *[no] Serverinställningar
    }

server_footer = Lägg till ett alternativ i /foxgeese-admin settings för att ändra eller återställa något.
server_rules = `rules`, varianten om spelaren inte väljer en annan: **{ rule_set_name }** ({ $summary })
server_channel = `channel`, där partierna spelas: { $channel }
server_no_channel = `channel`, där partierna spelas: **där de börjar**

server_threads =
    { $on ->
        [yes] `threads`, en tråd för varje parti mellan människor: **på**
       *[no] `threads`, en tråd för varje parti mellan människor: **av**
    }

server_puzzle_hour = `puzzle-hour`, när dagens kluring läggs upp: **{ $time } UTC**
server_no_puzzle_hour = `puzzle-hour`, när dagens kluring läggs upp: **av**
server_champion_role = `champion-role`, rollen för varje månads mästare: { $role }
server_no_champion_role = `champion-role`, rollen för varje månads mästare: **av**

server_organisers =
    { $organisers ->
        [everyone] `organisers`, vilka som får skapa turneringar: **alla**
       *[managers] `organisers`, vilka som får skapa turneringar: **de som har Hantera event eller Hantera server**
    }

server_language = `language`, språket i nya offentliga meddelanden: **{ $name }**
server_own_language = `language`, språket i nya offentliga meddelanden: **{ $name }**, enligt serverns eget språk i Discord
server_home_works = Jag kan skriva i { $channel }, så nya partier och varje månads prispall hamnar där.
server_home_lacks = Partierna stannar där de börjar, för i { $channel } saknar jag:
server_home_gone = Partierna stannar där de börjar, för hemkanalen har raderats. Välj en annan `channel`.
server_home_hidden = Alla kan inte se { $channel }. Ett parti stannar där det började om någon av spelarna inte kan det.
server_threads_work = Jag kan skapa trådar i { $channel }.
server_threads_lack = Partierna får ingen tråd, för i { $channel } saknar jag:
server_no_threads_here = Ett parti som börjar här får ingen tråd, för bara textkanaler kan ha trådar.
server_untried = Discord gav mig inget besked om vad jag får göra i { $channel }. Kör `/foxgeese-admin check` om en stund.
server_how_to_grant = Knappen nedan ger mig det som saknas. Om själva kanalen nekar det tillåter du det för min roll under Redigera kanal, Behörigheter.
server_how_to_bar = Vill du spärra mina kommandon i en kanal gör du det i Discords egna Serverinställningar, Integrationer.
