trainer_title = Entraînement
button_trainer = { trainer_title }
trainer_rating = Cote d’énigmes : { $rating }
trainer_about_rated = Seul ton premier essai compte pour ta cote.
trainer_about_repeat = Tu as déjà vu cette énigme, elle n’est donc pas classée.
trainer_too_hard = Cette énigme dépasse de loin ta cote.
trainer_about_blunder = Tirée de ta partie { $game }, où { $played } était une gaffe. Non classée, elle revient jusqu’à ce que tu la résolves.
refusal_in_rated_puzzle = Cette position est trop proche de ton énigme classée. Tente-la d’abord, dans l’entraînement.

trainer_about_finished =
    Thèmes : { $themes }
    Difficulté : { $difficulty }

trainer_pick_theme = Choisir un thème
trainer_any_theme = Tous les thèmes

theme_name =
    { $theme ->
        [backing-up] Le soutien
        [wall] Le mur
        [waiting-move] Coup d’attente
        [corners] Les coins
        [sacrifice] Le sacrifice
        [closing-the-net] Fermer le filet
        [loose-goose] Oie isolée
        [double-attack] Attaque double
        [forced-step] Pas forcé
        [behind-the-line] Derrière la ligne
        [out-of-the-arms] Hors des bras
       *[escaping-the-net] Échapper au filet
    }

puzzle_task_defence =
    { $side ->
        [fox] 🦊 Tu joues le renard. Trouve un coup qui évite le blocage pendant les { $moves } prochains coups.
       *[geese] 🪿 Tu joues les oies. Trouve un coup qui les met toutes à l’abri pour les { $moves } prochains coups.
    }

puzzle_refuted_defence =
    { $side ->
        [fox] ❌ Après { $played }, les oies répondent { $reply } : le blocage est inévitable. Réessaie.
       *[geese] ❌ Après { $played }, le renard répond { $reply } et une oie est perdue. Réessaie.
    }

picture_goal_save_geese = Ne perds aucune oie
picture_goal_escape = Évite le piège

progress_title = Progrès
progress_weakest = Thème le plus faible : { theme_name } (réussite : { $solved } sur { $tried })
button_train_theme = S’entraîner : { theme_name }
