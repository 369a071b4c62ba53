result_title_void = Annulliert
result_title_taken_back = Zurückgenommen

result_title_won =
    { $side ->
        [fox] 🦊 Der Fuchs gewinnt
       *[geese] 🪿 Die Gänse gewinnen
    }

result_title_none = Kein Ergebnis
result_title_draw = Remis
result_voided = Die Serverleitung hat dieses Ergebnis annulliert, es zählt nicht.
result_taken_back = Der letzte Zug wurde zurückgenommen, die Runde geht auf dem nächsten Brett weiter.
result_trapped = { $winner } gewinnt: Der Fuchs ist eingesperrt.

result_geese_taken =
    { $geese ->
        [one] { $winner } gewinnt: Der Fuchs hat { $geese } Gans geschlagen.
       *[other] { $winner } gewinnt: Der Fuchs hat { $geese } Gänse geschlagen.
    }

result_geese_stuck = { $winner } gewinnt: Die Gänse können nicht mehr ziehen.

result_move_limit =
    { $retreat ->
        [yes] Remis: { $moves } Züge lang ({ $each } pro Seite) wurde keine Gans geschlagen.
       *[no] Remis: { $moves } Züge lang ({ $each } pro Seite) wurde keine Gans geschlagen, und keine rückte vor.
    }

result_repetition = Remis: Dieselbe Stellung kam dreimal vor.
result_resigned = { $winner } gewinnt: { $loser } hat aufgegeben.
result_timed_out = { $winner } gewinnt: { $loser } hat die Zeit überschritten.
result_draw_agreed = Remis: Beide Seiten haben sich geeinigt.
result_never_started = Abgebrochen: Die Zeit lief ab, bevor beide gezogen hatten.
result_unplayable = Die Zeit lief ab, als das Brett nicht erreichbar war, also verliert niemand.
result_ended_by_admin = Die Serverleitung hat diese Partie beendet.
result_opponent_left = Ohne Ergebnis beendet: { $player } hat eine Woche lang nicht gezogen.
result_abandoned = Die Partie wurde vorzeitig beendet.
result_record = { $player }: { $tally }
result_rated_record = { $player }: { $tally } · Wertung { $rating } ({ $gain })
result_solo_record = { $player } auf Stufe { level_name }: { $tally }
result_hotseat_record = Hotseat bisher – Siege der Gänse: { $geese }, des Fuchses: { $fox }, Remis: { $draws }
result_over_limit = Ungewertet: Ihr hattet heute schon eure { $limit } gewerteten Runden.
result_too_short = Ungewertet und nicht in der Bestenliste: Die Runde hatte weniger als { $moves } Züge.
result_provisional = Eine Wertung mit ? ist noch vorläufig.

result_lasted =
    { $finish ->
        [won]
            { $moves ->
                [one] Der Fuchs hat in { $moves } Zug gewonnen.
               *[other] Der Fuchs hat in { $moves } Zügen gewonnen.
            }
       *[other]
            { $moves ->
                [one] Der Fuchs hat { $moves } Zug durchgehalten.
               *[other] Der Fuchs hat { $moves } Züge durchgehalten.
            }
    }

result_first_best = Neuer persönlicher Rekord!
result_best_beaten = Neuer persönlicher Rekord! Bisher: { $best }.
result_best_stands = Persönlicher Rekord vor dieser Runde: { $best }.

result_survival_left_out =
    { $reason ->
        [rules] Für die Liste „Überleben“ zählt nur die Variante Klassisch.
        [start] Für die Liste „Überleben“ zählen nur Runden aus der Grundstellung.
        [assisted] Für die Liste „Überleben“ zählen Runden mit Hilfe nicht.
       *[no_result] Für die Liste „Überleben“ zählen nur Runden mit Ergebnis.
    }

result_survival_agreed = In der Liste „Überleben“ zählt bei vereinbartem Remis nur die Länge.

match_level =
    { $void ->
        [0] Match: Gleichstand, { $wins }:{ $wins }
        [one] Match: Gleichstand, { $wins }:{ $wins } ({ $void } Runde annulliert)
       *[other] Match: Gleichstand, { $wins }:{ $wins } ({ $void } Runden annulliert)
    }

match_led =
    { $void ->
        [0] Match: { $wins }:{ $losses } für { $leader }
        [one] Match: { $wins }:{ $losses } für { $leader } ({ $void } Runde annulliert)
       *[other] Match: { $wins }:{ $losses } für { $leader } ({ $void } Runden annulliert)
    }

match_goes_on = Das Match geht auf dem nächsten Brett weiter, mit getauschten Seiten.
match_void = Das ganze Match ist annulliert.
match_won = 🏆 { $winner } gewinnt das Match.
match_drawn = Das Match endet remis.
