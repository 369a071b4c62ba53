daily_post_solvers =
    { $solvers ->
        [0] Hier hat es noch niemand gelöst. Deine Versuche siehst nur du.
        [one] ✅ { $solvers } Person hier hat es gelöst. Deine Versuche siehst nur du.
       *[other] ✅ { $solvers } Leute hier haben es gelöst. Deine Versuche siehst nur du.
    }

season_month =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }

season_title = 🏆 Das Podest im { $month }
season_champion = 👑 { $player } ist Champion!
season_no_champion = Niemand hat eine gewertete Runde gewonnen, also ist niemand Champion. Das Podest zeigt die Spitze der Liste „{ $board }“.
season_leaders = An der Spitze der Bestenlisten:
season_leader = - { $board }: { $players } ({ $figures })
season_rule = Champion wird, wer die meisten gewerteten Siege hat (höchstens { $most } gegen dieselbe Person). Bei Gleichstand zählt, wer seltener verloren hat, dann, wer es zuerst geschafft hat.
season_alt_text = Das Podest im { $month }: { $places }.

season_figures =
    { $wins ->
        [one] { $wins } gezählter Sieg
       *[other] { $wins } gezählte Siege
    }, { $losses ->
        [one] { $losses } Niederlage
       *[other] { $losses } Niederlagen
    }

picture_season_score =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }

picture_season_subtitle = Meiste gewertete Siege

season_board =
    { $ranking ->
        [wins] Siege
        [rating] Wertungsplus
        [computer] Gegen den Computer
        [survival] Überleben
       *[puzzles] Tagesrätsel
    }

season_champion_was =
    { $wins ->
        [one] 👑 { $player } ist Champion, mit { $wins } Sieg. Gegen dieselbe Person zählen höchstens { $most }.
       *[other] 👑 { $player } ist Champion, mit { $wins } Siegen. Gegen dieselbe Person zählen höchstens { $most }.
    }

season_titles =
    { $titles ->
        [1] 👑 Champion im { $month }
       *[other] 👑 { $titles }-mal Champion, zuletzt im { $month }
    }

button_last_month = Bestenliste des Vormonats
server_daily_works = Das Tagesrätsel erscheint um { $time } UTC. Ist das heutige überfällig, kommt es jetzt.
server_daily_needs_home = Das Tagesrätsel erscheint erst, wenn du dafür einen `channel` festlegst.
server_daily_blocked = Das Tagesrätsel erscheint erst, wenn ich im Spielkanal posten kann.
server_no_history = Im Spielkanal fehlt mir „Nachrichtenverlauf anzeigen“. Fällt Discord aus, während ich dort poste, sehe ich nicht, ob der Beitrag ankam. Dann lasse ich ihn lieber weg, als ihn doppelt zu senden.
server_role_works = Ich kann { $role } jeden Monat mit dem Champion-Titel vergeben.
server_role_lacks = Der Champion-Titel gilt, aber { $role } gibt es nicht dazu, denn mir fehlt:
server_role_untried = Discord hat mir nichts über die Rollen dieses Servers gesagt. Prüfe, ob der Bot Mitglied ist, und versuch es gleich noch einmal.
server_role_refused = Es wurde nichts gespeichert.
server_role_title_stays = Der Champion-Titel gilt trotzdem.

server_role_obstacle =
    { $obstacle ->
        [deleted] Die Champion-Rolle wurde gelöscht. Leg mit `champion-role` eine andere fest.
        [everyone] Diese Rolle haben alle. Erstelle eine eigene Champion-Rolle.
        [managed] { $role } gehört zu einer App oder zu Server-Boosts, daher kann niemand sie vergeben. Erstelle eine eigene Champion-Rolle.
        [gives_power] { $role } hat eine Berechtigung, die `@everyone` nicht hat, und Siege sollen niemandem Macht geben. Entferne ihre Berechtigungen oder wähle eine andere Rolle.
        [gives_power_in_channel] Ein Kanal erlaubt { $role } mehr als nur die Teilnahme, und Siege sollen niemandem Macht geben. Entferne das unter „Kanal bearbeiten“ > „Berechtigungen“ oder wähle eine andere Rolle.
        [above_moderator] { $role } steht über einer Moderationsrolle, die Champions dann nichts anhaben könnte. Schiebe sie unter „Servereinstellungen“ > „Rollen“ nach unten.
        [caller_cannot_manage] Um die Champion-Rolle zu wählen, brauchst du „Rollen verwalten“.
        [above_caller] Du kannst nur eine Rolle wählen, die unter deiner höchsten steht, und { $role } tut das nicht.
        [above_bot] Ich kann { $role } erst vergeben, wenn meine eigene Rolle unter „Servereinstellungen“ > „Rollen“ darüber steht.
        [champion_left] Das Mitglied mit dem Champion-Titel war bei meinem letzten Versuch nicht auf diesem Server. Es bekommt { $role } spätestens einen Tag nach der Rückkehr.
       *[two_factor] Auf diesem Server dürfen nur Accounts mit Zwei-Faktor-Authentifizierung Rollen vergeben, und der Account, dem der Bot gehört, hat sie nicht eingerichtet.
    }

champion_role_name = Champion in Fuchs und Gänse
server_role_question = Ich kann nicht prüfen, was { $role } in Kanälen darf, die ich nicht sehe. Soll ich eine neue Rolle ohne Rechte erstellen oder { $role } vergeben?
server_role_cannot_make = Zum Erstellen brauche ich „Rollen verwalten“. Erteile die Berechtigung und tippe dann erneut auf „{ button_make_role }“.
button_make_role = Neue Rolle erstellen
button_use_role = Diese Rolle nutzen
