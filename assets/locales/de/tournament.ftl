tournament_title = 🏆 { $name }

tournament_format =
    { $format ->
        [arena] Eine Arena: Mach jederzeit mit oder pausiere, und spiele Match um Match.
        [knockout] Ein Turnier im K.-o.-System: Gewinne dein Match, um weiterzukommen.
        [league] Eine Liga: Alle spielen gegen alle, und die meisten Punkte gewinnen.
       *[swiss] Ein Turnier im Schweizer System: Niemand scheidet aus, und du triffst auf Leute mit ähnlich vielen Punkten.
    }

tournament_match = Ein Match hat zwei Runden: eine als Fuchs, eine als Gänse.
tournament_starts = Beginn: { $date } ({ $time })
tournament_starts_by_hand = Beginn: sobald die Turnierleitung auf „Starten“ tippt. Diese Karte läuft { $time } ab.

tournament_takes_minutes =
    { $minutes ->
        [one] Dauer: etwa { $minutes } Minute bei { $players } Personen
       *[other] Dauer: etwa { $minutes } Minuten bei { $players } Personen
    }

tournament_takes_hours =
    { $hours ->
        [one] Dauer: etwa { $hours } Stunde bei { $players } Personen
       *[other] Dauer: etwa { $hours } Stunden bei { $players } Personen
    }

tournament_takes_weeks =
    { $weeks ->
        [one] Dauer: etwa { $weeks } Woche bei { $players } Personen
       *[other] Dauer: etwa { $weeks } Wochen bei { $players } Personen
    }

tournament_entrants =
    { $count ->
        [0] Noch ist niemand dabei. Es gibt { $size } Plätze.
       *[other] Dabei ({ $count } von { $size }): { $names }
    }

tournament_and_more = { $names } und { $more } weitere
tournament_prompt_join = Tippe auf „Mitmachen“. Du bekommst einen Ping, wenn dein Match wartet.
tournament_prompt_full = Alle Plätze sind vergeben.
tournament_prompt_late = Du kannst ab der nächsten Etappe noch mitmachen. „Tabelle“ verlinkt die Matches.
tournament_prompt_follow = „Tabelle“ verlinkt die Matches.
tournament_footer = Turnier { $id }
tournament_result_footer = Das Ergebnis von Turnier { $id }

tournament_players =
    { $entrants ->
        [one] { $entrants } Person
       *[other] { $entrants } Personen
    }

tournament_terms =
    { $format ->
        [arena] Arena
        [knockout] K.-o.-System
        [league] Liga
       *[swiss] Schweizer System
    } · { $players } · { $pace ->
        [relaxed] gemütlich
       *[rapid] schnell
    } · { $rules } · { $rated }

tournament_opens_until = Es beginnt { $time }.
tournament_awaits_start = Es beginnt, sobald die Turnierleitung auf „Starten“ tippt.
tournament_league_state = Entschiedene Matches: { $done } von { $all }. Laufende: { $playing }.
tournament_stage_state = Etappe { $stage } von { $stages }. Laufende Matches: { $playing }.

tournament_won =
    { $count ->
        [0] Das Turnier ist vorbei, und niemand hat es gewonnen.
        [1] { $names } hat das Turnier gewonnen!
       *[other] Den Titel teilen sich { $names }!
    }

tournament_cancelled =
    { $why ->
        [by_organiser] Die Turnierleitung hat es abgesagt.
        [too_few] Weniger als zwei Personen waren rechtzeitig dabei.
        [expired] Niemand hat es gestartet, daher ist es abgelaufen.
        [missed] Ich war offline, als es hätte stattfinden sollen.
       *[cannot_post] Ich konnte einen ganzen Tag lang keine Bretter dafür posten. `/foxgeese-admin check` im Kanal des Turniers zeigt, was mir fehlt.
    }

tournament_seed_is = Auf Setzplatz { $seed } steht { $name }.
tournament_page = Turnier { $id } · Seite { $page } von { $pages }
tournament_columns = Punkte (Tiebreak)
tournament_row_entered = • { $player }
tournament_row = { $place }\. { $player }: { $score } ({ $tiebreak })
tournament_row_knockout = { $place }\. { $player } (Setzplatz { $seed })
tournament_row_plays = [spielt]({ $link }) gegen { $opponent }
tournament_row_withdrawn = abgemeldet
tournament_row_removed = ausgeschlossen
tournament_row_no_match = kein Match gespielt
tournament_row_out = ausgeschieden
tournament_next_now = Du spielst gerade gegen { $opponent }.

tournament_next =
    { $format ->
        [arena] Du bekommst einen Ping, sobald du und eine Gegenseite frei seid.
        [knockout] Auf wen du als Nächstes treffen kannst: { $names }. Du bekommst einen Ping, wenn dein Match wartet.
        [league] Du spielst noch gegen { $names }. Du bekommst einen Ping, sobald jemand davon frei ist.
       *[swiss] Wenn diese Etappe endet, erfährst du per Ping, gegen wen du als Nächstes spielst.
    }

tournament_next_none = Du hast keine Matches mehr.

tournament_next_withdrawn =
    { $may_rejoin ->
        [yes] Du bist abgemeldet. Mit **Mitmachen** auf der Turnierkarte kannst du zurückkommen, aber nur einmal.
       *[no] Du bist abgemeldet.
    }

tournament_list_title = 🏆 Turniere
tournament_list_none = Auf diesem Server gab es noch kein Turnier. `/foxgeese tournament create` erstellt eins.
tournament_list_line = { $name } (Turnier { $id }): { $state }
tournament_is_open = Anmeldung offen
tournament_is_running = läuft
tournament_is_finished = beendet
tournament_is_cancelled = abgesagt
tournament_which = Welches Turnier meinst du?
tournament_which_to_leave = Welches Turnier möchtest du verlassen?
tournament_which_to_start = Welches Turnier möchtest du starten?
tournament_which_to_cancel = Welches Turnier möchtest du absagen?
tournament_which_to_remove_from = Aus welchem Turnier soll diese Person entfernt werden?

tournament_joined =
    { $pace ->
        [relaxed]
            { $days ->
                [one] Du bist bei { $name } dabei. Wenn ich dich für ein Match anpinge, tippe innerhalb von { $days } Tag auf **Bereit**, sonst verlierst du es kampflos.
               *[other] Du bist bei { $name } dabei. Wenn ich dich für ein Match anpinge, tippe innerhalb von { $days } Tagen auf **Bereit**, sonst verlierst du es kampflos.
            }
       *[rapid]
            { $minutes ->
                [one] Du bist bei { $name } dabei. Wenn ich dich für ein Match anpinge, tippe innerhalb von { $minutes } Minute auf **Bereit**, sonst verlierst du es kampflos.
               *[other] Du bist bei { $name } dabei. Wenn ich dich für ein Match anpinge, tippe innerhalb von { $minutes } Minuten auf **Bereit**, sonst verlierst du es kampflos.
            }
    }

tournament_ask_to_leave = { $name } verlassen? Du verlierst deine restlichen Matches kampflos, und eine laufende Runde gilt als aufgegeben.
tournament_ask_to_start = { $name } soll { $time } beginnen. Jetzt schon starten? Wer nicht da ist, verliert kampflos.
tournament_ask_to_cancel = { $name } (Turnier { $id }) absagen? Es endet ohne Titel, und die Teilnehmenden werden benachrichtigt. Das lässt sich nicht rückgängig machen.
tournament_ask_to_remove = { $player } aus { $name } (Turnier { $id }) entfernen? Platz, Medaille und Titel verfallen, und eine Rückkehr ist nicht möglich.

tournament_left =
    { $has_begun ->
        [yes] Du hast { $name } verlassen. Deine bisherigen Ergebnisse zählen weiter.
       *[no] Du hast { $name } verlassen.
    }

tournament_may_rejoin = Mit **Mitmachen** auf der Turnierkarte kannst du zurückkommen, aber nur einmal.
tournament_started = { $name } hat begonnen. Die Matches werden gepostet und die Beteiligten angepingt.
tournament_you_cancelled = { $name } ist abgesagt. Beendete Runden zählen weiter.
tournament_removed = { $player } wurde aus { $name } entfernt und kann dort nicht wieder mitmachen.
tournament_played_again = Dieses Match wird im Turnier wiederholt.
tournament_replay_forfeited = Eine der beiden Personen ist nicht mehr im Turnier, daher gewinnt die andere das Match kampflos.
tournament_replay_forfeited_by_both = Beide sind nicht mehr im Turnier, daher gewinnt niemand dieses Match.
tournament_result_stands = Das Turnier baut schon auf diesem Match auf, daher bleibt das Ergebnis dort bestehen.
tournament_reminder = { $name } beginnt { $time }. Achte auf den Ping zu deinem ersten Match.
tournament_called_off = { $name } (Turnier { $id }) fällt aus. { $reason }

tournament_place =
    { $place ->
        [1] 🥇 { $player } (Setzplatz { $seed })
        [2] 🥈 { $player } (Setzplatz { $seed })
       *[other] 🥉 { $player } (Setzplatz { $seed })
    }
tournament_medal_needs_match = Für Freilose und kampflose Siege allein gibt es keine Medaille.
tournament_removed_have_no_place = Wen die Turnierleitung entfernt hat, bleibt ohne Platz.

stats_tournament_count = 🏆 Turniersiege: { $count }
stats_tournaments_won =
    { $count ->
        [1] 🏆 Ein Turniersieg: { $names }
       *[other] 🏆 { $count } Turniersiege, zuletzt: { $names }
    }

pairing_title = 🏆 Euer Match wartet
pairing_closed_title = Match nicht gespielt
pairing_heading = { $name }: { $fox } gegen { $geese }
pairing_sides = { $fox } spielt zuerst den Fuchs, dann tauscht ihr. Gewinnt ihr je eine Runde, geht das Match an den besseren Fuchs: Zuerst zählt, wer mehr Gänse geschlagen hat.
pairing_ready_by = Wer nicht auf **Bereit** tippt, verliert { $time } kampflos.

pairing_ready_within =
    { $pace ->
        [relaxed]
            { $days ->
                [one] Wer nicht innerhalb von { $days } Tag nach dieser Nachricht auf **Bereit** tippt, verliert kampflos.
               *[other] Wer nicht innerhalb von { $days } Tagen nach dieser Nachricht auf **Bereit** tippt, verliert kampflos.
            }
       *[rapid]
            { $minutes ->
                [one] Wer nicht innerhalb von { $minutes } Minute nach dieser Nachricht auf **Bereit** tippt, verliert kampflos.
               *[other] Wer nicht innerhalb von { $minutes } Minuten nach dieser Nachricht auf **Bereit** tippt, verliert kampflos.
            }
    }

pairing_prompt_both = Tippt beide auf „Bereit“. Bis dahin läuft keine Uhr.
pairing_prompt_one = { $player } muss noch auf „Bereit“ tippen.
pairing_awaits_ready = Das Match beginnt, sobald beide auf **Bereit** tippen.
pairing_not_ready = { $player } war nicht rechtzeitig bereit, verliert kampflos und wird abgemeldet.
pairing_neither_ready = Niemand war rechtzeitig bereit. Beide verlieren kampflos und werden abgemeldet.
pairing_left = { $player } hat das Turnier verlassen und verliert kampflos.
pairing_called_off = Dieses Match wurde abgesagt. Die Turnierkarte zeigt den Stand.
pairing_won_by_forfeit = { $winner } gewinnt das Match kampflos.
pairing_may_rejoin = { $player } kann mit **Mitmachen** auf der Turnierkarte einmal zurückkommen.

pairing_beat_loss =
    { $geese ->
        [one] Der erste Fuchs schlug { $geese } Gans und verlor nach seinem { $moves }. Zug. Für den Matchsieg muss { $fox } eine Niederlage vermeiden, mehr schlagen oder bei gleich vielen länger durchhalten.
       *[other] Der erste Fuchs schlug { $geese } Gänse und verlor nach seinem { $moves }. Zug. Für den Matchsieg muss { $fox } eine Niederlage vermeiden, mehr schlagen oder bei gleich vielen länger durchhalten.
    }
pairing_beat_loss_unmoved = Der erste Fuchs verlor, ohne zu ziehen. Für den Matchsieg muss { $fox } einmal ziehen oder eine Niederlage vermeiden.

pairing_beat_win = Der erste Fuchs gewann nach seinem { $moves }. Zug. Für den Matchsieg muss { $fox } schneller gewinnen.
pairing_beat_win_unmoved = Der erste Fuchs gewann, ohne ziehen zu müssen. Das kann { $fox } nicht übertreffen, aber diese Runde noch gewinnen.

pairing_beat_draw =
    { $geese ->
        [one] Der erste Fuchs schlug { $geese } Gans. Endet auch diese Runde remis, muss { $fox } für den Matchsieg mehr schlagen.
       *[other] Der erste Fuchs schlug { $geese } Gänse. Endet auch diese Runde remis, muss { $fox } für den Matchsieg mehr schlagen.
    }

pairing_better_fox = Gleichstand nach Runden: { $winner } gewinnt das Match mit dem besseren Fuchs.
pairing_drawn = Gleichstand nach Runden und bei den Füchsen: Das Match endet remis.
pairing_higher_seed = Gleichstand nach Runden und bei den Füchsen: { $winner } gewinnt dank besserem Setzplatz.
result_called_off = Kein Ergebnis: Dieses Match wurde im Turnier abgesagt.
games_pairing = { $link } 🏆 vs. { $opponent }: { $state }
games_get_ready = tippe auf „Bereit“
games_not_ready = Gegenseite noch nicht bereit
watching_pairing = 🏆 { $link }: { $first } vs. { $second }
suggestion_pairing = Turniermatch
button_join = Mitmachen
button_leave = Verlassen
button_start = Starten
button_ready = Bereit
button_stay = Dabeibleiben
button_standings = Tabelle
button_your_match = Dein Match
button_go_to_card = Zum Turnier
picture_table = Tabelle
picture_table_top = Top { $shown } von { $all }
picture_points = Punkte
picture_tiebreak = Tiebreak
picture_seed = Setzplatz { $seed }
picture_bye = Freilos
picture_score = Punkte: { $score }
picture_tournament = Turnier { $id }
picture_entrants = { $entrants } Personen
picture_and_more = und { $more } weitere
picture_bracket_top = Spitze des Turnierbaums

picture_stage =
    { $left ->
        [1] Finale
        [2] Halbfinale
        [3] Viertelfinale
       *[other] Etappe { $stage }
    }

alt_table = Die Tabelle. { $rows }
alt_table_row = Platz { $place }: { $player }, Punkte: { $score }.
alt_table_row_unplaced = Ohne Platz: { $player }.
alt_bracket = Der Turnierbaum, Paarungen nebeneinander. { $stages }
alt_bracket_stage = { $stage }: { $players }.
alt_tournament_podium = Ein Podest. { $places }.
refusal_tournament_needs_bot = Turniere gibt es nur auf Servern, die mich hinzugefügt haben. Versuch es dort oder fordere jemanden mit `/foxgeese challenge` heraus.
refusal_tournament_needs_permissions = In diesem Kanal kann ich keine Turnierbretter posten. Nimm einen anderen oder bitte die Serverleitung, hier `/foxgeese-admin check` auszuführen.
refusal_not_organiser = Um ein Turnier zu erstellen, brauchst du „Events verwalten“ oder „Server verwalten“. Die Serverleitung kann es mit `/foxgeese-admin settings organisers:everyone` allen erlauben.
refusal_too_many_tournaments = Dieser Server hat schon { $limit } aktuelle Turniere. Warte, bis eins endet, oder sag eins ab.
refusal_tournament_name = Ein Turnier braucht einen Namen mit höchstens { $limit } Zeichen, etwa `Freitagspokal`.
refusal_league_size = Eine Liga hat höchstens { $limit } Plätze, weil alle gegen alle spielen. Wähle unter `size` weniger oder nimm das Schweizer System (`swiss`).


refusal_no_such_tournament = Dieses Turnier gibt es auf diesem Server nicht. `/foxgeese tournament list` zeigt, welche es gibt.
refusal_no_current_tournament = Hier ist gerade kein Turnier offen oder im Gang. `/foxgeese tournament create` erstellt eins.
refusal_tournament_over = Dieses Turnier ist vorbei. `/foxgeese tournament list` zeigt die anderen.
refusal_tournament_started = Dieses Turnier hat schon begonnen. Du kannst es mit `/foxgeese tournament show` verfolgen.
refusal_tournament_full = In diesem Turnier sind alle Plätze vergeben. Versuch es wieder, wenn einer frei wird.
refusal_removed = Die Turnierleitung hat dich aus diesem Turnier entfernt, daher kannst du nicht wieder mitmachen.
refusal_already_joined = Du bist bei diesem Turnier schon dabei. Ich pinge dich an, wenn dein Match wartet.
refusal_rejoined_before = Du bist schon einmal in dieses Turnier zurückgekommen, ein zweites Mal geht das nicht.
refusal_nothing_remains = In diesem Turnier bleibt kein Match mehr für dich. Du kannst es mit `/foxgeese tournament show` verfolgen.
refusal_not_joined = Du bist bei diesem Turnier nicht dabei, kannst es also auch nicht verlassen.
refusal_not_your_tournament = Das darf nur, wer das Turnier erstellt hat oder die Berechtigung „Events verwalten“ oder „Server verwalten“ besitzt.
refusal_no_such_entrant = Diese Person ist nicht im Turnier. `/foxgeese tournament show` zeigt, wer dabei ist.
refusal_too_few_entrants = Ein Turnier braucht mindestens zwei Personen. Starte es, sobald sie auf **Mitmachen** getippt haben.
refusal_already_ready = Du bist bereit. Das Match beginnt, sobald die Gegenseite es auch ist.
refusal_ready_or_leave = Dieses Turniermatch beginnt, sobald beide auf **Bereit** getippt haben. Aufgeben kannst du es mit `/foxgeese tournament leave`.
refusal_match_over = Dieses Match ist vorbei. `/foxgeese tournament show` zeigt, wie es weitergeht.
refusal_no_undo_in_tournament = Im Turnier lassen sich Züge nicht zurücknehmen.
refusal_no_advice_in_tournament = Während eines Turniermatches gibt es keine Hilfe. Den Rückblick auf eine Runde kannst du ansehen, sobald sie vorbei ist.
