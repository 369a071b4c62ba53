trainer_title = Bulmaca antrenmanı
button_trainer = { trainer_title }
trainer_rating = Bulmaca reytingi: { $rating }
trainer_about_rated = Yalnızca ilk denemen derecelidir.
trainer_about_repeat = Bu bulmacayı daha önce gördün, bu yüzden derecesiz.
trainer_too_hard = Bu bulmaca reytinginin çok üstünde.
trainer_about_blunder = { $game } numaralı oyunundan; orada { $played } hamlesi büyük hataydı. Derecesizdir ve çözene kadar yeniden gelir.
refusal_in_rated_puzzle = Bu konum dereceli bulmacana çok yakın. Önce bulmaca antrenmanında onu dene.

trainer_about_finished =
    Temalar: { $themes }
    Zorluk: { $difficulty }

trainer_pick_theme = Tema seç
trainer_any_theme = Bütün temalar

theme_name =
    { $theme ->
        [backing-up] Arka çıkma
        [wall] Duvar
        [waiting-move] Bekleme hamlesi
        [corners] Köşeler
        [sacrifice] Feda
        [closing-the-net] Ağı kapatma
        [loose-goose] Başıboş kaz
        [double-attack] Çifte saldırı
        [forced-step] Zorunlu adım
        [behind-the-line] Hattın gerisi
        [out-of-the-arms] Kollardan uzak
       *[escaping-the-net] Ağdan kaçış
    }

puzzle_task_defence =
    { $side ->
        [fox] 🦊 Tilki sensin. Sonraki { $moves } hamlede kıstırılmayacağın bir hamle bul.
       *[geese] 🪿 Kazlar sende. Sonraki { $moves } hamlede kaz kaybetmeyeceğin bir hamle bul.
    }

puzzle_refuted_defence =
    { $side ->
        [fox] ❌ { $played } oynarsan kazlar { $reply } oynar; tuzaktan kaçamazsın. Yine dene.
       *[geese] ❌ { $played } oynarsan tilki { $reply } oynar; bir kaz kaybedersin. Yine dene.
    }

picture_goal_save_geese = Kaz kaybetme
picture_goal_escape = Tuzaktan kaç

progress_title = İlerleme
progress_weakest = En zayıf tema: { theme_name } ({ $tried } bulmacada { $solved } doğru)
button_train_theme = Çalış: { theme_name }
