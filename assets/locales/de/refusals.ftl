refusal_apology = Entschuldige, bei mir ist etwas schiefgegangen. Deine Partien sind sicher. Bitte versuch es gleich noch einmal.
refusal_no_such_game = Diese Partie gibt es hier nicht. `/foxgeese games` zeigt deine.
refusal_no_open_game = Du hast hier keine laufende Partie. { refusal_start_one }
refusal_in_game = { $link }: { $cause }
refusal_round_for_game = Dieser Befehl gilt für eine ganze Partie, nicht für eine Runde. Gib unter `game` nur die Zahl vor dem Punkt an.
refusal_unknown_button = Diesen Button kenne ich nicht. `/foxgeese resume` postet ein neues Brett.
refusal_unknown_command = Diesen Befehl kenne ich nicht. `/foxgeese help` zeigt, was ich kann.
refusal_bad_option = Mit diesem Wert für `{ $option }` kann ich nichts anfangen. Wähle einen der Vorschläge von Discord.
refusal_set_and_cleared = Ich kann `{ $option }` nicht zugleich festlegen und zurücksetzen, daher bleibt alles, wie es war. Lass eins von beiden weg.
refusal_challenged_self = Du kannst dich nicht selbst herausfordern. Mit `/foxgeese hotseat` ziehst du für beide Seiten.
refusal_challenged_bot = Das ist ein Bot-Account, er kann nicht annehmen. Fordere einen Menschen heraus oder nutze `/foxgeese play`.
refusal_challenged_this_bot = Gern! Um gegen mich zu spielen, nutze `/foxgeese play` und wähle Seite und Stufe.
refusal_challenges_off = Diese Person hat Herausforderungen ausgeschaltet. Bei `/foxgeese open` dürfen alle annehmen.
refusal_rematches_off = Diese Person hat Herausforderungen ausgeschaltet und damit auch Revancheangebote. Sie kann dir aber selbst eins machen.
refusal_already_challenged = Deine Herausforderung an diese Person wartet noch, als Partie { $game }. Warte auf die Antwort oder brich die Herausforderung zuerst ab.
refusal_nobody_here = In diese DM kommt sonst niemand. Fordere jemanden auf einem Server oder in eurem Chat heraus, oder nutze `/foxgeese play`.
refusal_rapid_needs_bot = Ich bin hier kein Mitglied und kann daher die Uhren einer schnellen Partie nicht führen. Versuch es mit einem anderen Tempo unter `pace` oder auf einem Server, der mich hinzugefügt hat.
refusal_unseen_challenge = Niemand sonst würde deine Partie sehen, weil dir hier die Berechtigung „Externe Apps verwenden“ fehlt. Bitte die Serverleitung, sie dir zu geben oder den Bot hinzuzufügen, oder fordere die Person per DM heraus.
refusal_too_many_games = Du hast hier { $limit } offene Partien, mehr geht nicht. `/foxgeese games` zeigt sie. Schließ eine mit `/foxgeese resign` oder an einem Solo-Brett mit „Mehr“ und dann „Beenden“.
refusal_opponent_full = Die Gegenseite hat { $limit } offene Partien. Versuch es wieder, wenn sie eine beendet hat.
refusal_own_challenge = Das ist deine eigene Herausforderung. Warte auf eine Antwort oder tippe auf „Abbrechen“.
refusal_not_your_challenge = Diese Herausforderung gilt jemand anderem. Poste deine eigene mit `/foxgeese open`.
refusal_not_the_challenger = Abbrechen kann nur, wer herausgefordert hat. Wenn du gemeint bist, tippe auf „Ablehnen“.
refusal_already_accepted = Diese Herausforderung wurde schon angenommen. Poste eine neue mit `/foxgeese open`.
refusal_sequel_begun = Du hast schon weitergespielt, in Partie { $game }. `/foxgeese games` verlinkt deine offenen Partien.
refusal_no_rematch = Diese Partie lässt sich nicht wiederholen. { refusal_start_one }
refusal_not_your_game = In dieser Partie spielst du nicht mit. Starte deine eigene mit `/foxgeese play`.
refusal_not_begun = Diese Herausforderung wurde noch nicht angenommen. Erst dann erscheint das Brett. Meinst du eine andere Partie, wähle sie unter `game`.

refusal_not_your_turn =
    { $side ->
        [fox] Du bist nicht am Zug. Du spielst den Fuchs; warte, bis die Gänse gezogen haben.
       *[geese] Du bist nicht am Zug. Du spielst die Gänse; warte, bis der Fuchs gezogen hat.
    }

refusal_computer_thinking = Du bist nicht am Zug: Der Computer überlegt. Er zieht gleich.
refusal_outdated = Das Brett war nicht mehr aktuell, daher wurde nichts gezogen. Sieh es dir noch einmal an und zieh dann.
refusal_round_over = Diese Runde ist vorbei. Das Match geht auf einem neueren Brett weiter; `/foxgeese resume` holt es hierher.
refusal_typed_undo = Es wurde nichts gezogen. Mit `/foxgeese undo` nimmst du einen Zug zurück. Zum Ziehen gib so etwas wie `{ $example }` ein.
refusal_nothing_to_undo = In dieser Runde gibt es keinen Zug von dir, den du zurücknehmen könntest.

refusal_offer_waiting =
    { $kind ->
        [draw] Dein Remisangebot wartet noch auf Antwort.
        [undo] Deine Bitte um Rücknahme wartet noch auf Antwort.
       *[rematch] Dein Revancheangebot wartet noch auf Antwort.
    }

refusal_answer_first =
    { $kind ->
        [draw] Beantworte erst das Remisangebot der Gegenseite, mit „Annehmen“ oder „Ablehnen“.
        [undo] Beantworte erst die Bitte der Gegenseite, mit „Erlauben“ oder „Ablehnen“.
       *[rematch] Beantworte erst das Revancheangebot der Gegenseite, mit „Revanche annehmen“ oder „Ablehnen“.
    }

refusal_already_asked =
    { $kind ->
        [draw] Dein Remisangebot wurde abgelehnt oder zurückgezogen. Nach dem nächsten Zug kannst du wieder fragen.
        [undo] Deine Bitte um Rücknahme wurde abgelehnt oder zurückgezogen. Nach dem nächsten Zug kannst du wieder fragen.
       *[rematch] Dein Revancheangebot wurde schon abgelehnt oder zurückgezogen. Die Gegenseite kann aber noch eins machen.
    }

refusal_draw_too_soon =
    { $moves ->
        [one] Du hast erst vor Kurzem Remis angeboten. In { $moves } Zug geht es wieder.
       *[other] Du hast erst vor Kurzem Remis angeboten. In { $moves } Zügen geht es wieder.
    }

refusal_own_offer =
    { $kind ->
        [rematch] Das ist dein eigenes Angebot. Warte auf eine Antwort oder tippe auf „Zurückziehen“.
       *[other] Das ist dein eigenes Angebot. Warte auf eine Antwort oder zieh es unter „Mehr“ zurück.
    }

refusal_offer_gone = Dieses Angebot gilt nicht mehr. Mach am aktuellen Brett weiter.
refusal_cannot_abandon = Eine Partie zwischen Menschen lässt sich nicht einfach beenden. Biete Remis an oder gib auf.
refusal_may_return = Die Gegenseite hat eine Woche Zeit für ihren Zug. Du kannst die Partie { $time } ohne Ergebnis beenden.
refusal_no_hints = In einer gewerteten Runde gibt es keine Tipps. Danach zeigt `/foxgeese review` die besseren Züge.
refusal_no_finished_round = Du hast hier noch keine Runde beendet. { refusal_start_one }
refusal_which_round = Welche Runde? Du hast mehrere in anderen Kanälen beendet.
refusal_no_such_round = Diese Runde gibt es in der Partie nicht. Wähle unter `game` einen der Vorschläge von Discord.
refusal_round_not_over = Diese Runde läuft noch. Frag wieder, wenn sie vorbei ist.
refusal_no_moves_played = In dieser Runde wurde nicht gezogen, es gibt also nichts zu zeigen. Wähle unter `game` eine andere.
refusal_private_game = Außerhalb eines Servers kann eine Partie nur ansehen, wer mitgespielt hat. { refusal_start_one }
refusal_played_privately = Diese Partie ist privat: Ansehen kann sie nur, wer sie gespielt hat. Deine eigenen zeigt `/foxgeese history`.
refusal_puzzle_shared = Dieses Rätsel hast du schon geteilt. Löse das vom nächsten Tag, dann kannst du wieder teilen.
refusal_puzzle_gone = Dieses Rätsel ist nicht mehr offen. `/foxgeese puzzle` zeigt das heutige.
refusal_in_rated_round = Das ähnelt zu sehr der Stellung in deiner gewerteten Partie { $game }, die noch läuft. Frag wieder, wenn die Runde vorbei ist.
refusal_in_open_puzzle = Das ähnelt zu sehr dem Tagesrätsel. Löse es zuerst mit `/foxgeese puzzle` oder gib es dort auf.
refusal_game_with_other_options = Eine Partie hat ihre eigenen Züge und Regeln. Gib nur `game` an, oder lass es weg und nutze `position` oder `rules`.
refusal_analysis_gone = Dieses Analysebrett gibt es nicht mehr: Nur deine { $limit } zuletzt genutzten bleiben erhalten. Öffne ein neues mit `/foxgeese analyse`.
refusal_analysis_moved_on = Das Analysebrett hat sich inzwischen geändert, daher wurde keine Partie gestartet. „Zurück“ zeigt den aktuellen Stand.
refusal_not_admin = Dafür ist die Berechtigung „Server verwalten“ nötig. Frag ein Mitglied, das sie hat.
refusal_nothing_to_void = Diese Partie hat kein Ergebnis zum Annullieren. Eine laufende Partie beendest du mit `/foxgeese-admin end`.
refusal_busy = Ich habe gerade zu viel zu tun, daher ist nichts passiert. Bitte versuch es in einer Minute noch einmal.
refusal_restarting = Ich starte gerade neu und konnte das nicht abschließen. Deine Partien sind sicher. Bitte versuch es in einer Minute noch einmal.
refusal_slow_down = Nicht so schnell, bitte. Warte eine Sekunde und versuch es dann noch einmal.
refusal_export_under_way = Deine Daten sind schon unterwegs. Die Datei kommt gleich.

refusal_game_over =
    { $closure ->
        [declined] Diese Herausforderung wurde abgelehnt.
        [withdrawn] Diese Herausforderung wurde abgebrochen.
        [expired] Diese Herausforderung ist abgelaufen.
        [unplayable] Diese Partie endete ohne Ergebnis, weil ich die Beteiligten nicht erreichen konnte.
        [ended_by_admin] Diese Partie ist vorbei: Die Serverleitung hat sie beendet.
       *[other] Diese Partie ist vorbei.
    }

refusal_start_one = Starte eine Partie mit `/foxgeese play` oder `/foxgeese challenge`.
illegal_not_a_move = Das kann ich nicht als Zug lesen. Gib einen wie `{ $example }` ein oder nutze die Buttons.
illegal_must_capture = In dieser Variante ist Schlagen Pflicht. Spring über eine Gans, etwa mit `{ $example }`.
illegal_must_continue = Die Kette muss weitergehen: Der Fuchs kann von { $at } noch einmal springen. Nenne jeden Landepunkt, etwa `{ $example }`.
illegal_ambiguous = Mehrere Gänse können nach { $to } ziehen: { $from }. Sag, welche, etwa mit `{ $example }`.
illegal_too_long = Ein Zug hat höchstens { $limit } Zeichen.
illegal_not_a_point = { $at } ist kein Punkt auf dem Brett.
illegal_off_board = In dieser Richtung ist das Brett bei { $from } zu Ende.
illegal_unreachable = Keine Gans erreicht { $to } mit einem Schritt.
illegal_that_is_the_fox = Auf { $at } steht der Fuchs, aber die Gänse sind am Zug.
illegal_that_is_a_goose = Auf { $at } steht eine Gans, aber der Fuchs ist am Zug.
illegal_no_goose = Auf { $at } steht keine Gans.
illegal_no_fox = Der Fuchs steht auf { $fox }, nicht auf { $at }.
illegal_occupied = Der Punkt { $at } ist besetzt, und eine Figur muss auf einem freien landen.
illegal_no_diagonals = In dieser Variante gibt es keine Diagonalen.
illegal_no_line = Zwischen { $from } und { $to } verläuft keine Linie.
illegal_backward = In dieser Variante ziehen Gänse nicht rückwärts, nur vorwärts oder seitwärts.
illegal_goose_too_far = Eine Gans zieht einen Punkt weit und springt nie.
illegal_fox_too_far = Der Fuchs kommt nicht mit einem Schritt oder Sprung von { $from } nach { $to }.
illegal_nothing_to_jump = Auf { $over } steht keine Gans zum Überspringen.
illegal_no_landing = Hinter der Gans auf { $over } ist kein Punkt frei, daher lässt sie sich nicht überspringen.
illegal_one_jump = In dieser Variante springt der Fuchs nur einmal pro Zug.
illegal_step_in_chain = Ein Schritt ist ein ganzer Zug; nur Sprünge bilden eine Kette.
illegal_try_typing = Gib einen Zug wie `{ $example }` ein oder nutze die Buttons.
illegal_try_buttons = Nutze die Buttons unter dem Brett.
