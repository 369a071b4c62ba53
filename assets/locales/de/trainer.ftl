trainer_title = Rätseltraining
button_trainer = { trainer_title }
trainer_rating = Rätselwertung: { $rating }
trainer_about_rated = Nur dein erster Versuch wird gewertet.
trainer_about_repeat = Dieses Rätsel hattest du schon, daher ist es ungewertet.
trainer_too_hard = Das liegt weit über deiner Wertung.
trainer_about_blunder = Aus deiner Partie { $game }, in der { $played } ein Patzer war. Es ist ungewertet und kommt wieder, bis du es löst.
refusal_in_rated_puzzle = Das ähnelt zu sehr deinem gewerteten Rätsel. Versuch erst, es im Rätseltraining zu lösen.

trainer_about_finished =
    Themen: { $themes }
    Schwierigkeit: { $difficulty }

trainer_pick_theme = Thema wählen
trainer_any_theme = Alle Themen

theme_name =
    { $theme ->
        [backing-up] Rückendeckung
        [wall] Die Mauer
        [waiting-move] Wartezug
        [corners] Ecken
        [sacrifice] Opfer
        [closing-the-net] Das Netz zuziehen
        [loose-goose] Lose Gans
        [double-attack] Doppelangriff
        [forced-step] Erzwungener Schritt
        [behind-the-line] Hinter der Linie
        [out-of-the-arms] Raus aus den Armen
       *[escaping-the-net] Dem Netz entkommen
    }

puzzle_task_defence =
    { $side ->
        [fox] 🦊 Du bist der Fuchs. Finde einen Zug, nach dem du in den nächsten { $moves } Zügen nicht eingesperrt wirst.
       *[geese] 🪿 Du spielst die Gänse. Finde einen Zug, nach dem alle Gänse für die nächsten { $moves } Züge sicher sind.
    }

puzzle_refuted_defence =
    { $side ->
        [fox] ❌ Auf { $played } folgt { $reply }, und du entkommst der Falle nicht mehr. Noch mal!
       *[geese] ❌ Auf { $played } folgt { $reply }, und eine Gans ist verloren. Noch mal!
    }

picture_goal_save_geese = Verlier keine Gans
picture_goal_escape = Entgeh der Falle

progress_title = Fortschritt
progress_weakest = Schwächstes Thema: { theme_name } ({ $solved } von { $tried } gelöst)
button_train_theme = Üben: { theme_name }
