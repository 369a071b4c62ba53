board_no_deadlines = Der Bot ist hier kein Mitglied, daher gibt es weder Frist noch Erinnerung.
board_void = annulliert

board_rated =
    { $rated ->
        [yes] gewertet
       *[no] ungewertet
    }

board_set_position = eigene Stellung
board_hotseat = Hotseat
board_level = Stufe { $number }
board_rules = Regeln: { rule_set_name }
board_round = Runde { $round }/{ $rounds }
board_line_up = 🦊 { $fox } (Fuchs) gegen 🪿 { $geese } (Gänse)

board_last_step =
    { $side ->
        [fox] Letzter Zug: Fuchs { $played }.
       *[geese] Letzter Zug: Gans { $played }.
    }

board_last_jump = Letzter Zug: Fuchs { $played }, schlägt die Gans auf { $at }.

board_last_chain =
    { $geese ->
        [one] Letzter Zug: Fuchs { $played }, schlägt { $geese } Gans.
       *[other] Letzter Zug: Fuchs { $played }, schlägt { $geese } Gänse.
    }

board_assisted = Runde mit Hilfe: Sie zählt nicht für die Bestenliste.
board_from_position = Partie aus eigener Stellung: Sie zählt weder für Wertung noch Bestenliste.
board_private = 🔒 Falls dieses private Brett verschwindet, holt `/foxgeese resume` es zurück.
board_hint_used = In dieser Runde wurde ein Tipp genutzt.
board_deadline = ⏳ Die Zeit endet { $time }.

board_clocks =
    { $side ->
        [fox] 🪿 Die Gänse haben noch { $other }.
       *[geese] 🦊 Der Fuchs hat noch { $other }.
    }
    { board_deadline }

board_title =
    { $side ->
        [fox] 🦊 Fuchs am Zug
       *[geese] 🪿 Gänse am Zug
    }

board_last_round = Vorige Runde: { $result }

board_dice =
    { $starter ->
        [fox] 🎲 Der Fuchs würfelt eine { $fox }, die Gänse eine { $geese }: Der Fuchs beginnt.
       *[geese] 🎲 Der Fuchs würfelt eine { $fox }, die Gänse eine { $geese }: Die Gänse beginnen.
    }

board_taken_enough = Der Fuchs hat genug Gänse geschlagen und gewinnt am Ende dieses Zugs.

board_aims =
    { $geese ->
        [one] Der Fuchs gewinnt, wenn er { $geese } Gans überspringt; die Gänse, wenn sie ihn einsperren.
       *[other] Der Fuchs gewinnt, wenn er { $geese } Gänse überspringt; die Gänse, wenn sie ihn einsperren.
    }

board_needs =
    { $geese ->
        [one] Der Fuchs braucht { $geese } Gans.
       *[other] Der Fuchs braucht { $geese } Gänse.
    }

board_needs_more =
    { $geese ->
        [one] Der Fuchs braucht noch { $geese } Gans.
       *[other] Der Fuchs braucht noch { $geese } Gänse.
    }

board_draw_near =
    { $retreat ->
        [yes]
            { $moves ->
                [one] ⚖️ Noch { $moves } Zug ohne Schlagen, dann ist Remis.
               *[other] ⚖️ Noch { $moves } Züge ohne Schlagen, dann ist Remis.
            }
       *[no]
            { $moves ->
                [one] ⚖️ Noch { $moves } Zug ohne Schlagen oder Vorrücken einer Gans, dann ist Remis.
               *[other] ⚖️ Noch { $moves } Züge ohne Schlagen oder Vorrücken einer Gans, dann ist Remis.
            }
    }

prompt_thinking = Der Computer überlegt …
prompt_weighing_draw = Der Computer erwägt das Remis …
prompt_turn = { $player }, du bist am Zug.

prompt_pick_goose =
    { $named ->
        [yes] { $player }, wähle unten eine Gans.
       *[no] Wähle unten eine Gans.
    }

prompt_pick_move =
    { $named ->
        [yes] { $player }, wähle unten einen Gänsezug.
       *[no] Wähle unten einen Gänsezug.
    }

prompt_crowded =
    { $named ->
        [yes] { $player }, wähle einen Zug. +{ $more } zeigt den Rest.
       *[no] Wähle einen Zug. +{ $more } zeigt den Rest.
    }

# Not "zieh die Gans auf a3", which reads as moving it to a3.
prompt_move_goose =
    { $named ->
        [yes] { $player }, wähle einen Pfeil für die Gans auf { $at }.
       *[no] Wähle einen Pfeil für die Gans auf { $at }.
    }

prompt_may_go_on =
    { $named ->
        [yes] { $player }, bisher { $chain }. Spring weiter oder tippe auf „Stopp“.
       *[no] Bisher { $chain }. Spring weiter oder tippe auf „Stopp“.
    }

prompt_must_go_on =
    { $named ->
        [yes] { $player }, nach { $chain } musst du weiterspringen.
       *[no] Nach { $chain } musst du weiterspringen.
    }

prompt_must_jump =
    { $named ->
        [yes] { $player }, du musst schlagen: Wähle „Sprung“.
       *[no] Du musst schlagen: Wähle „Sprung“.
    }

prompt_may_jump =
    { $named ->
        [yes] { $player }, zieh per Pfeil. „Sprung“ schlägt eine Gans.
       *[no] Zieh per Pfeil. „Sprung“ schlägt eine Gans.
    }

prompt_move_fox =
    { $named ->
        [yes] { $player }, zieh den Fuchs per Pfeil.
       *[no] Zieh den Fuchs per Pfeil.
    }

offer_too_early =
    { $kind ->
        [draw] { $asked } lehnt das Remis ab: zu früh.
        [undo] { $asked } lehnt die Rücknahme ab: zu früh.
       *[rematch] { $asked } lehnt die Revanche ab: zu früh.
    }

offer_declined =
    { $kind ->
        [draw] { $asked } lehnt das Remis ab.
        [undo] { $asked } lehnt die Rücknahme ab.
       *[rematch] { $asked } lehnt die Revanche ab.
    }

offer_draw = 🤝 { $asker } bietet Remis an.
offer_costs_survival = Spiel für die Liste „Überleben“ weiter: Remis nach Regeln zählt mehr als vereinbartes.
offer_undo = ↩️ { $asker } will den eigenen letzten Zug zurücknehmen.
offer_undo_two =
    { $captures ->
        [yes] ↩️ { $asker } will zwei Züge zurücknehmen: { $played } und den Schlagzug { $reply }.
       *[no] ↩️ { $asker } will zwei Züge zurücknehmen: { $played } und die Antwort { $reply }.
    }
offer_rematch = 🔁 { $asker } bietet Revanche mit Seitentausch.
