alt_rating = Reyting grafiği: { $rounds } dereceli raunt; başta { $first }, sonda { $last }.
alt_fox = Tilki: { $at }.
alt_no_geese = Kaz yok.
alt_geese = Kazlar: { $points }.

alt_to_move =
    { $side ->
        [fox] Sıra tilkide.
       *[geese] Sıra kazlarda.
    }

alt_won =
    { $side ->
        [fox] Tilki kazandı.
       *[geese] Kazlar kazandı.
    }

alt_drawn = Berabere.
alt_stopped = Sonuçsuz bitti.
alt_danger = Tilkinin tehdit ettikleri: { $points }.
alt_goal = Hedefin: { $goal }.
alt_arrow = Okun gösterdiği: { $arrow }.
alt_mistake = Bu, oynanan ve bir kareye giden noktalı çizgiyle gösterilen { $played } hamlesinden daha iyi.

alt_letter =
    { $side ->
        [fox] T
       *[geese] K
    }

alt_replay = { $moves } hamlelik raundun animasyonu. Şöyle bitiyor: { $position }
alt_graph = Alttaki grafik, { $moves } hamle boyunca kimin üstün olduğunu gösteriyor.
alt_stand_in_title = Resim (burada Dosya Ekle iznim yok)
alt_board_title = Tahta
