trainer_title = Treino de enigmas
button_trainer = { trainer_title }
trainer_rating = Rating de enigmas: { $rating }
trainer_about_rated = Só a primeira tentativa vale rating.
trainer_about_repeat = Você já viu este enigma, então ele não vale rating.
trainer_too_hard = Este enigma está bem acima do seu rating.
trainer_about_blunder = Da sua partida { $game }, em que { $played } foi um erro grave. Não vale rating e volta até você resolver.
refusal_in_rated_puzzle = Essa posição é parecida demais com a do seu enigma que vale rating. Tente-o primeiro, no treino de enigmas.

trainer_about_finished =
    Temas: { $themes }
    Dificuldade: { $difficulty }

trainer_pick_theme = Escolha um tema
trainer_any_theme = Todos os temas

theme_name =
    { $theme ->
        [backing-up] Cobertura
        [wall] A muralha
        [waiting-move] Lance de espera
        [corners] Cantos
        [sacrifice] Sacrifício
        [closing-the-net] Fechar a rede
        [loose-goose] Ganso solto
        [double-attack] Ataque duplo
        [forced-step] Passo forçado
        [behind-the-line] Atrás da linha
        [out-of-the-arms] Fora dos braços
       *[escaping-the-net] Escapar da rede
    }

puzzle_task_defence =
    { $side ->
        [fox] 🦊 Você é a raposa. Ache um lance que evite o cerco pelos próximos { $moves } lances.
       *[geese] 🪿 Os gansos são seus. Ache um lance que deixe todos a salvo pelos próximos { $moves } lances.
    }

puzzle_refuted_defence =
    { $side ->
        [fox] ❌ Após { $played }, os gansos jogam { $reply }, e não dá mais para escapar. Tente de novo.
       *[geese] ❌ Após { $played }, a raposa joga { $reply }, e você perde um ganso. Tente de novo.
    }

picture_goal_save_geese = Não perca gansos
picture_goal_escape = Evite o cerco

progress_title = Progresso
progress_weakest = Tema mais fraco: { theme_name } (acertos: { $solved } de { $tried })
button_train_theme = Treinar: { theme_name }
