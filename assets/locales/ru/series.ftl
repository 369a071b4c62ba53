series_repeats =
    { $repeat ->
        [daily] 🔁 Каждый день в { $time } ({ $zone })
       *[weekly] 🔁 Каждую неделю в { $time } ({ $zone })
    }
series_over = Больше он не повторяется.
series_ask_to_cancel = Турнир { $name } (№ { $id }) повторяется. Отменить только этот или и все следующие? Участники получат уведомление. Это необратимо.
button_cancel_this_one = Только этот
button_cancel_all = Все
series_goes_on = Карточка следующего скоро появится.
series_stopped =
    Турнир { $name } (№ { $id }) больше не повторится. { $why ->
        [too_few] Три раза подряд не набралось участников. Создать его заново можно через `/foxgeese tournament create`.
        [not_allowed] У тебя больше нет права проводить турниры на этом сервере. Тот, у кого оно есть, может создать его заново.
       *[no_channel] Я больше не могу писать в его канале. Создать его заново можно через `/foxgeese tournament create`.
    }
refusal_repeat_needs_start = Повторяющемуся турниру нужно время начала. Добавь, например, `starts:friday 7pm`.
refusal_repeat_needs_zone = Повторяющемуся турниру нужен часовой пояс. { $add_zone }

tournament_invitation = Турнир { $name } (№ { $id }) начнётся { $time }. Нажми **Вступить**, чтобы сыграть.
server_announce_role = `announce-role` — роль для упоминания перед турниром: { $role }
server_no_announce_role = `announce-role` — роль для упоминания перед турниром: **выкл.**
server_announce_works = Я могу упоминать роль { $role } незадолго до турнира.
server_announce_silent = Моё упоминание роли { $role } в этом канале никого не уведомит. В «Настройки сервера» → «Роли» разреши всем упоминать эту роль или разреши мне упоминать здесь все роли.
server_announce_deleted = Роль `announce-role` удалена, поэтому я никого не упоминаю. Выбери другую или сбрось настройку.
refusal_announce_everyone = Я никогда не упоминаю `@everyone`, поэтому ничего не изменено. Выбери роль для тех, кто хочет знать о турнирах.
