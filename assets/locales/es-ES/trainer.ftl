trainer_title = Entrenar acertijos
button_trainer = { trainer_title }
trainer_rating = Puntuación en acertijos: { $rating }
trainer_about_rated = Solo puntúa tu primer intento.
trainer_about_repeat = Ya viste este acertijo, así que no puntúa.
trainer_too_hard = Este acertijo supera con mucho tu puntuación.
trainer_about_blunder = De tu partida { $game }, donde { $played } fue un error grave. No puntúa y volverá hasta que lo resuelvas.
refusal_in_rated_puzzle = Se parece demasiado a tu acertijo puntuable. Inténtalo primero en «Entrenar acertijos».

trainer_about_finished =
    Temas: { $themes }
    Dificultad: { $difficulty }

trainer_pick_theme = Elegir un tema
trainer_any_theme = Todos los temas

theme_name =
    { $theme ->
        [backing-up] Respaldo
        [wall] El muro
        [waiting-move] Jugada de espera
        [corners] Esquinas
        [sacrifice] Sacrificio
        [closing-the-net] Cerrar la red
        [loose-goose] Ganso suelto
        [double-attack] Ataque doble
        [forced-step] Paso forzado
        [behind-the-line] Tras la línea
        [out-of-the-arms] Fuera de los brazos
       *[escaping-the-net] Escapar de la red
    }

puzzle_task_defence =
    { $side ->
        [fox] 🦊 Eres el zorro. Busca una jugada con la que no te acorralen en las próximas { $moves } jugadas.
       *[geese] 🪿 Llevas los gansos. Busca una jugada que los deje a todos a salvo las próximas { $moves } jugadas.
    }

puzzle_refuted_defence =
    { $side ->
        [fox] ❌ Tras { $played }, los gansos responden { $reply } y ya no puedes escapar. Prueba otra vez.
       *[geese] ❌ Tras { $played }, el zorro responde { $reply } y pierdes un ganso. Prueba otra vez.
    }

picture_goal_save_geese = No pierdas gansos
picture_goal_escape = Evita la trampa

progress_title = Progreso
progress_weakest = Tema más flojo: { theme_name } (aciertos: { $solved } de { $tried })
button_train_theme = Entrenar: { theme_name }
