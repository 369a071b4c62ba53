server_title =
    { $changed ->
        [yes] Servereinstellungen gespeichert
       *[no] Servereinstellungen
    }

server_footer = Zum Ändern oder Zurücksetzen häng eine Option an /foxgeese-admin settings an.
server_rules = `rules` – Regeln, sofern keine anderen gewählt werden: **{ rule_set_name }** ({ $summary })
server_channel = `channel` – wo Partien laufen: { $channel }
server_no_channel = `channel` – wo Partien laufen: **dort, wo sie beginnen**

server_threads =
    { $on ->
        [yes] `threads` – einer pro Partie zwischen Menschen: **an**
       *[no] `threads` – einer pro Partie zwischen Menschen: **aus**
    }

server_puzzle_hour = `puzzle-hour` – wann das Tagesrätsel erscheint: **{ $time } UTC**
server_no_puzzle_hour = `puzzle-hour` – wann das Tagesrätsel erscheint: **aus**
server_champion_role = `champion-role` – Rolle zum Champion-Titel des Monats: { $role }
server_no_champion_role = `champion-role` – Rolle zum Champion-Titel des Monats: **aus**

server_organisers =
    { $organisers ->
        [everyone] `organisers` – wer Turniere erstellen darf: **alle**
       *[managers] `organisers` – wer Turniere erstellen darf: **alle mit „Events verwalten“ oder „Server verwalten“**
    }

server_language = `language` – Sprache neuer öffentlicher Nachrichten: **{ $name }**
server_own_language = `language` – Sprache neuer öffentlicher Nachrichten: **{ $name }**, wie für den Server in Discord eingestellt
server_home_works = Ich kann in { $channel } posten. Neue Partien und das Podest jedes Monats kommen also dorthin.
server_home_lacks = Partien bleiben, wo sie beginnen, denn in { $channel } fehlt mir:
server_home_gone = Partien bleiben, wo sie beginnen, denn der Spielkanal wurde gelöscht. Leg mit `channel` einen anderen fest.
server_home_hidden = Nicht alle können { $channel } sehen. Eine Partie bleibt, wo sie begonnen hat, wenn eine der beiden Seiten den Kanal nicht sieht.
server_threads_work = Ich kann in { $channel } Threads erstellen.
server_threads_lack = Partien bekommen keinen Thread, denn in { $channel } fehlt mir:
server_no_threads_here = Hier begonnene Partien bekommen keinen Thread, denn das geht nur in Textkanälen.
server_untried = Discord hat mir nicht gesagt, was ich in { $channel } darf. Führe gleich `/foxgeese-admin check` aus.
server_how_to_grant = Der Button unten erteilt, was fehlt. Verbietet es der Kanal selbst, erlaube es meiner Rolle unter „Kanal bearbeiten“ > „Berechtigungen“.
server_how_to_bar = Für einen Kanal sperren kannst du meine Befehle in Discord unter „Servereinstellungen“ > „Integrationen“.
