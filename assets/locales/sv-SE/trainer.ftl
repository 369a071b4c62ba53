trainer_title = Kluringsträning
button_trainer = { trainer_title }
trainer_rating = Kluringsrating: { $rating }
trainer_about_rated = Bara ditt första försök är rankat.
trainer_about_repeat = Du har fått den här kluringen förut, så den är orankad.
trainer_too_hard = Kluringen ligger långt över din rating.
trainer_about_blunder = Från ditt parti { $game }, där { $played } var en tabbe. Den är orankad och kommer tillbaka tills du löser den.
refusal_in_rated_puzzle = Det är för likt din rankade kluring. Försök lösa den först, i kluringsträningen.

trainer_about_finished =
    Teman: { $themes }
    Svårighet: { $difficulty }

trainer_pick_theme = Välj ett tema
trainer_any_theme = Alla teman

theme_name =
    { $theme ->
        [backing-up] Uppbackning
        [wall] Muren
        [waiting-move] Väntedrag
        [corners] Hörnen
        [sacrifice] Offer
        [closing-the-net] Dra åt nätet
        [loose-goose] Lös gås
        [double-attack] Dubbelhot
        [forced-step] Tvunget steg
        [behind-the-line] Bakom linjen
        [out-of-the-arms] Ut ur armarna
       *[escaping-the-net] Ut ur nätet
    }

puzzle_task_defence =
    { $side ->
        [fox] 🦊 Du är räven. Hitta ett drag som gör att du inte kan fångas på { $moves } drag.
       *[geese] 🪿 Du är gässen. Hitta ett drag som håller alla gäss säkra i { $moves } drag.
    }

puzzle_refuted_defence =
    { $side ->
        [fox] ❌ På { $played } svarar gässen { $reply }, och du kommer inte undan. Försök igen.
       *[geese] ❌ På { $played } svarar räven { $reply }, och en gås går förlorad. Försök igen.
    }

picture_goal_save_geese = Förlora ingen gås
picture_goal_escape = Undvik fällan

progress_title = Framsteg
progress_weakest = Svagaste tema: { theme_name } ({ $solved } av { $tried } rätt)
button_train_theme = Träna: { theme_name }
