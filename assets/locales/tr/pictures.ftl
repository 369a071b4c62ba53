picture_title = Tilki ve Kazlar
picture_rule_set = { rule_set_name }

picture_to_move =
    { $side ->
        [fox] Sıra tilkide
       *[geese] Sıra kazlarda
    }

picture_won =
    { $side ->
        [fox] Tilki kazandı
       *[geese] Kazlar kazandı
    }

picture_drawn = Berabere
picture_no_result = Sonuçsuz
picture_taken = Yediği kaz: { $taken }/{ $needed }
picture_taken_more = Yediği kaz: { $taken }
picture_last_move = Son hamle
picture_opening_roll = Açılış zarı
picture_to_win = Amaç
picture_fox_aim = { $needed } kaz ye
# "Surround the fox": "Tilkiyi kıstır" is too long for the corner.
picture_geese_aim = Tilkiyi sar

picture_your_goal = Hedefin
picture_goal_step_up = { $to } noktasına çık
picture_goal_jump_goose = Bir kazın üstünden atla
picture_goal_close_gap = Boşluğu kapat
picture_goal_trap_fox = Tilkiyi { $moves } hamlede kıstır
picture_goal_win_goose = { $moves } hamlede bir kaz ye

picture_played = Oynanan
picture_better = Daha iyisi
picture_who_stood_better = Kim üstündü
picture_start = Başlangıç
picture_after_move = Hamle { $number }
picture_moves = { $moves } hamle

picture_rating = Reyting { $rating }
picture_rating_gained = toplam +{ $points }
picture_rating_lost = toplam −{ $points }

picture_rated_rounds =
    { $rounds ->
        [0] Henüz dereceli raunt yok
       *[other] { $rounds } dereceli raunt
    }
