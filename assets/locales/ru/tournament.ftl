tournament_title = 🏆 { $name }

tournament_format =
    { $format ->
        [arena] Арена: вступай и бери паузу когда угодно, играй матч за матчем.
        [knockout] Турнир на вылет: выиграй матч, чтобы пройти дальше.
        [league] Круговой турнир: каждый играет с каждым, решает сумма очков.
       *[swiss] Швейцарка: никто не вылетает, а твои соперники — те, у кого примерно столько же очков.
    }

tournament_match = Матч — это две партии: одна за лису, другая за гусей.
tournament_starts = Начало: { $date } ({ $time })
tournament_starts_by_hand = Начало: когда организатор нажмёт «Начать». Срок этой карточки истечёт { $time }.

tournament_takes_minutes =
    Длительность: около { $minutes ->
        [one] { $minutes } минуты
        [few] { $minutes } минут
       *[other] { $minutes } минут
    } при { $players ->
        [one] { $players } игроке
        [few] { $players } игроках
       *[other] { $players } игроках
    }

tournament_takes_hours =
    Длительность: около { $hours ->
        [one] { $hours } часа
        [few] { $hours } часов
       *[other] { $hours } часов
    } при { $players ->
        [one] { $players } игроке
        [few] { $players } игроках
       *[other] { $players } игроках
    }

tournament_takes_weeks =
    Длительность: около { $weeks ->
        [one] { $weeks } недели
        [few] { $weeks } недель
       *[other] { $weeks } недель
    } при { $players ->
        [one] { $players } игроке
        [few] { $players } игроках
       *[other] { $players } игроках
    }

tournament_entrants =
    { $count ->
        [0] Участников пока нет. Всего мест: { $size }.
       *[other] Участники ({ $count } из { $size }): { $names }
    }

tournament_and_more = { $names } и ещё { $more }
tournament_prompt_join = Нажми «Вступить», чтобы сыграть. Я позову тебя, когда матч будет готов.
tournament_prompt_full = Все места заняты.
tournament_prompt_late = Ещё можно вступить со следующего тура. Ссылки на матчи — по кнопке «Таблица».
tournament_prompt_follow = Ссылки на матчи — по кнопке «Таблица».
tournament_footer = Турнир { $id }
tournament_result_footer = Итоги турнира { $id }

tournament_players =
    { $entrants ->
        [one] { $entrants } игрок
        [few] { $entrants } игрока
       *[other] { $entrants } игроков
    }

tournament_terms =
    { $format ->
        [arena] Арена
        [knockout] На вылет
        [league] Круговой
       *[swiss] Швейцарка
    } · { $players } · { $pace ->
        [relaxed] неспешный
       *[rapid] быстрый
    } · { $rules } · { $rated }

tournament_opens_until = Начнётся { $time }.
tournament_awaits_start = Начнётся, когда организатор нажмёт «Начать».
tournament_league_state = Завершено матчей: { $done } из { $all }. Идёт сейчас: { $playing }.
tournament_stage_state = Тур { $stage } из { $stages }. Идёт матчей: { $playing }.

tournament_won =
    { $count ->
        [0] Турнир окончен, победителя нет.
        [1] { $names } выигрывает турнир!
       *[other] Титул делят { $names }!
    }

tournament_cancelled =
    { $why ->
        [by_organiser] Отмена по решению организатора.
        [too_few] К сроку не набралось и двух игроков.
        [expired] Его никто не начал, и срок истёк.
        [missed] Когда он должен был пройти, меня не было в сети.
       *[cannot_post] Целые сутки мне не удавалось отправить его доски. `/foxgeese-admin check` в канале турнира покажет, чего мне не хватает.
    }

tournament_seed_is = Посев { $seed } — { $name }.
tournament_page = Турнир { $id } · стр. { $page } из { $pages }
tournament_columns = Очки (тай-брейк)
tournament_row_entered = • { $player }
tournament_row = { $place }\. { $player }: { $score } ({ $tiebreak })
tournament_row_knockout = { $place }\. { $player } (посев { $seed })
tournament_row_plays = [идёт матч]({ $link }): { $opponent }
tournament_row_withdrawn = вне турнира
tournament_row_removed = исключение
tournament_row_no_match = нет сыгранных матчей
tournament_row_out = вылет
tournament_next_now = Сейчас против тебя играет { $opponent }.

tournament_next =
    { $format ->
        [arena] Я позову тебя, как только ты и соперник будете свободны.
        [knockout] Кто может попасться дальше: { $names }. Я позову тебя, когда матч будет готов.
        [league] С кем ещё предстоит сыграть: { $names }. Я позову тебя, как только кто-то освободится.
       *[swiss] Когда тур закончится, я позову тебя и назову следующего соперника.
    }

tournament_next_none = У тебя больше нет матчей.

tournament_next_withdrawn =
    { $may_rejoin ->
        [yes] Ты вне турнира. Вернуться можно один раз: нажми **Вступить** на карточке.
       *[no] Ты вне турнира.
    }

tournament_list_title = 🏆 Турниры
tournament_list_none = На этом сервере ещё не было турниров. Создай первый: `/foxgeese tournament create`.
tournament_list_line = { $name } (турнир { $id }): { $state }
tournament_is_open = идёт набор
tournament_is_running = идут матчи
tournament_is_finished = окончен
tournament_is_cancelled = отменён
tournament_which = Какой турнир тебе нужен?
tournament_which_to_leave = Из какого турнира выйти?
tournament_which_to_start = Какой турнир начать?
tournament_which_to_cancel = Какой турнир отменить?
tournament_which_to_remove_from = Из какого турнира исключить этого игрока?

tournament_joined =
    Ты в турнире { $name }. Когда я позову тебя на матч, нажми **Я здесь** в течение { $pace ->
        [relaxed]
            { $days ->
                [one] { $days } дня
                [few] { $days } дней
               *[other] { $days } дней
            }
       *[rapid]
            { $minutes ->
                [one] { $minutes } минуты
                [few] { $minutes } минут
               *[other] { $minutes } минут
            }
    }, иначе получишь техническое поражение.

tournament_ask_to_leave = Выйти из турнира { $name }? В оставшихся матчах ты получишь технические поражения, а текущая партия будет сдана.
tournament_ask_to_start = Турнир { $name } должен начаться { $time }. Начать сейчас? Те, кого нет, получат техническое поражение.
tournament_ask_to_cancel = Отменить турнир { $name } (№ { $id })? Победителя не будет, а участники получат уведомление. Вернуть его нельзя.
tournament_ask_to_remove = Исключить игрока { $player } из турнира { $name } (№ { $id })? Место, медаль и титул пропадут, а вернуться будет нельзя.

tournament_left =
    { $has_begun ->
        [yes] Ты больше не участвуешь в турнире { $name }. Твои результаты остаются в силе.
       *[no] Ты больше не участвуешь в турнире { $name }.
    }

tournament_may_rejoin = Вернуться можно один раз: нажми **Вступить** на карточке.
tournament_started = Турнир { $name } начался. Публикую матчи и зову игроков.
tournament_you_cancelled = Турнир { $name } отменён. Сыгранные партии остаются в силе.
tournament_removed = { $player } больше не участвует в турнире { $name } и не сможет вступить снова.
tournament_played_again = В турнире этот матч будет переигран.
tournament_replay_forfeited = Одного из игроков уже нет в турнире, поэтому другой получает в этом матче техническую победу.
tournament_replay_forfeited_by_both = Обоих игроков уже нет в турнире, поэтому в этом матче нет победителя.
tournament_result_stands = Турнир уже продолжился с учётом этого матча, поэтому там результат остаётся в силе.
tournament_reminder = Турнир { $name } начнётся { $time }. Жди упоминания: я позову на первый матч.
tournament_called_off = Турнир { $name } (№ { $id }) отменён. { $reason }

tournament_place =
    { $place ->
        [1] 🥇 { $player } (посев { $seed })
        [2] 🥈 { $player } (посев { $seed })
       *[other] 🥉 { $player } (посев { $seed })
    }
tournament_medal_needs_match = Без сыгранного матча медаль не даётся.
tournament_removed_have_no_place = Исключённые из турнира игроки мест не занимают.

stats_tournament_count = 🏆 Побед в турнирах: { $count }
stats_tournaments_won =
    { $count ->
        [1] 🏆 Победа в турнире: { $names }
       *[other]
            🏆 { $count ->
                [one] { $count } победа
                [few] { $count } победы
               *[other] { $count } побед
            } в турнирах, последние: { $names }
    }

pairing_title = 🏆 Матч ждёт игроков
pairing_closed_title = Матч не состоялся
pairing_heading = { $name }: { $fox } — { $geese }
pairing_sides = Сначала за лису играет { $fox }, потом стороны меняются. При счёте 1 – 1 матч достанется лучшей лисе: прежде всего той, что съела больше гусей.
pairing_ready_by = Кто не нажмёт **Я здесь**, { $time } получит техническое поражение.

pairing_ready_within =
    Кто не нажмёт **Я здесь** в течение { $pace ->
        [relaxed]
            { $days ->
                [one] { $days } дня
                [few] { $days } дней
               *[other] { $days } дней
            }
       *[rapid]
            { $minutes ->
                [one] { $minutes } минуты
                [few] { $minutes } минут
               *[other] { $minutes } минут
            }
    } после этого сообщения, получит техническое поражение.

pairing_prompt_both = Игроки, нажмите «Я здесь». До этого часы стоят.
pairing_prompt_one = Ждём, когда { $player } нажмёт «Я здесь».
pairing_awaits_ready = Матч начнётся, когда оба игрока нажмут **Я здесь**.
pairing_not_ready = Неявка: { $player } получает техническое поражение и снимается с турнира.
pairing_neither_ready = Неявка обеих сторон: игроки получают технические поражения и снимаются с турнира.
pairing_left = { $player } покидает турнир и получает техническое поражение.
pairing_called_off = Этот матч отменён. Как обстоят дела, видно на карточке турнира.
pairing_won_by_forfeit = { $winner } получает в матче техническую победу.
pairing_may_rejoin = { $player } может один раз вернуться, нажав **Вступить** на карточке турнира.

pairing_beat_loss =
    Первая лиса съела { $geese ->
        [one] { $geese } гуся
        [few] { $geese } гусей
       *[other] { $geese } гусей
    } и проиграла, сделав { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }. { $fox } выиграет матч, если не проиграет, или съест больше, или съест столько же, но продержится дольше.
pairing_beat_loss_unmoved = Первая лиса проиграла, не сделав ни хода. { $fox } выиграет матч, если сделает ход или не проиграет.

pairing_beat_win =
    Первая лиса победила, сделав { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }. { $fox } выиграет матч, только если победит быстрее.
pairing_beat_win_unmoved = Первая лиса победила, не сделав ни хода. { $fox } не сможет это превзойти, но ещё может выиграть эту партию.

pairing_beat_draw =
    Первая лиса съела { $geese ->
        [one] { $geese } гуся
        [few] { $geese } гусей
       *[other] { $geese } гусей
    }. Если снова будет ничья, { $fox } выиграет матч, съев больше.

pairing_better_fox = По партиям счёт равный, и матч выигрывает лучшая лиса: { $winner }.
pairing_drawn = Счёт равный, и лисы сыграли одинаково: в матче ничья.
pairing_higher_seed = Счёт равный, и лисы сыграли одинаково: побеждает { $winner }, посев выше.
result_called_off = Без результата: этот матч турнира отменён.
games_pairing = { $link } 🏆 { $opponent }: { $state }
games_get_ready = жми «Я здесь»
games_not_ready = ждём соперника
watching_pairing = 🏆 { $link }: { $first } — { $second }
suggestion_pairing = турнирный матч
button_join = Вступить
button_leave = Выйти
button_start = Начать
# «Готов» has a gender.
button_ready = Я здесь
button_stay = Остаться
button_standings = Таблица
button_your_match = Твой матч
button_go_to_card = К турниру
picture_table = Таблица
picture_table_top = Топ-{ $shown } из { $all }
picture_points = Очки
picture_tiebreak = Тай-брейк
picture_seed = Посев { $seed }
picture_bye = без соперника
picture_score = Очки: { $score }
picture_tournament = Турнир { $id }

picture_entrants =
    { $entrants ->
        [one] { $entrants } игрок
        [few] { $entrants } игрока
       *[other] { $entrants } игроков
    }
picture_and_more = и ещё { $more }

picture_bracket_top = Верхняя часть сетки

picture_stage =
    { $left ->
        [1] Финал
        [2] Полуфинал
        [3] 1/4 финала
       *[other] Тур { $stage }
    }

alt_table = Таблица турнира. { $rows }
alt_table_row = Место { $place }: { $player }, очки: { $score }.
alt_table_row_unplaced = Без места: { $player }.
alt_bracket = Турнирная сетка, соперники идут парами. { $stages }
alt_bracket_stage = { $stage }: { $players }.
alt_tournament_podium = Пьедестал. { $places }.
refusal_tournament_needs_bot = Турниры проходят только на серверах, куда меня добавили. Попробуй там или брось вызов другу: `/foxgeese challenge`.
refusal_tournament_needs_permissions = Я не могу отправлять доски турнира в этот канал. Попробуй другой или попроси администратора запустить здесь `/foxgeese-admin check`.
refusal_not_organiser = Чтобы создать турнир, нужно право «Управление событиями» или «Управлять сервером». Администратор может разрешить это всем: `/foxgeese-admin settings organisers:everyone`.

refusal_too_many_tournaments =
    На этом сервере уже { $limit ->
        [one] { $limit } текущий турнир
        [few] { $limit } текущих турнира
       *[other] { $limit } текущих турниров
    }. Дождись конца одного из них или отмени какой-нибудь.

refusal_tournament_name =
    Турниру нужно название не длиннее { $limit ->
        [one] { $limit } символа
        [few] { $limit } символов
       *[other] { $limit } символов
    }, например `Кубок пятницы`.

refusal_league_size = В круговом турнире каждый играет с каждым, поэтому игроков не больше { $limit }. Уменьши `size` или выбери швейцарку (`swiss`).


refusal_no_such_tournament = На этом сервере нет такого турнира. Какие есть, покажет `/foxgeese tournament list`.
refusal_no_current_tournament = Сейчас здесь нет ни турнира, ни набора в него. Создай новый: `/foxgeese tournament create`.
refusal_tournament_over = Этот турнир окончен. Остальные покажет `/foxgeese tournament list`.
refusal_tournament_started = Этот турнир уже начался. Следить за ним можно через `/foxgeese tournament show`.
refusal_tournament_full = В этом турнире все места заняты. Попробуй снова, если кто-нибудь выйдет.
refusal_removed = Тебя исключили из этого турнира по решению организатора, и вступить снова нельзя.
refusal_already_joined = Ты уже в этом турнире. Я позову тебя, когда матч будет готов.
refusal_rejoined_before = Вернуться в турнир можно только раз, и эта возможность уже использована.
refusal_nothing_remains = В этом турнире для тебя не осталось матчей. Следить за ним можно через `/foxgeese tournament show`.
refusal_not_joined = Тебя нет в этом турнире, так что выходить неоткуда.
refusal_not_your_tournament = Это может только автор турнира или те, у кого есть право «Управление событиями» или «Управлять сервером».
refusal_no_such_entrant = Этого игрока нет в турнире. Участников покажет `/foxgeese tournament show`.
refusal_too_few_entrants = Для турнира нужны хотя бы два игрока. Начни его, когда они нажмут **Вступить**.
refusal_already_ready = Вижу, что ты здесь. Матч начнётся, когда отметится и соперник.
refusal_ready_or_leave = Этот турнирный матч начнётся, когда обе стороны нажмут **Я здесь**. Отказаться от него можно через `/foxgeese tournament leave`.
refusal_match_over = Этот матч окончен. Что дальше, покажет `/foxgeese tournament show`.
refusal_no_undo_in_tournament = В турнире возвращать ходы нельзя.
refusal_no_advice_in_tournament = Во время турнирного матча подсказок нет. Разбор каждой партии доступен, когда она закончится.
