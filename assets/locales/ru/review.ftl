review_mistake_heading =
    { $decides ->
        [yes] Ошибка { $rank } из { $count }: ход { $number }, решающий
       *[no] Ошибка { $rank } из { $count }: ход { $number }
    }

review_move_heading = Ошибка на ходу { $number }
review_loss_heading = Потеря { $rank } из { $count }: { $at }, на ходу { $number }
review_offered = Ход { $number }, { $played }, отдал гуся, и компьютер не находит хода лучше, который его спасает.
review_unavoidable = С хода { $number } спасти всех гусей было уже нельзя.
review_line = Смотри: { $line }.
review_same_mistake = Та же ошибка, что на ходу { $number }.

review_no_mistake =
    { $side ->
        [fox] Компьютер не видит ошибок лисы.
       *[geese] Компьютер не видит ошибок гусей.
    }

alt_line = Анимация этих ходов, которая кончается так: { $position }
retry_title = 🔁 Ход { $number } заново
retry_task = Найдёшь ход лучше, чем { $played }?
retry_better = ✅ { $tried } лучше, чем { $played }.
retry_no_better = { $tried } не лучше, чем { $played }.
retry_worse = ❌ { $tried } хуже, чем { $played }.
retry_same = { $played } — снова тот же ход.
button_show = Показ
button_play_on = Доиграть
button_mistakes = Ошибки
button_lost_geese = Потери гусей
