start_time_fault =
    { $cause ->
        [past] Esse horário de início já passou.
        [too_far] Falta mais de um ano para esse horário de início.
        [no_zone] Esse horário de início está sem fuso, então não sei quando é.
        [unknown_zone] Não conheço o fuso desse horário de início.
        [ambiguous_zone] Esse fuso horário pode ser lido de dois jeitos.
        [ambiguous_date] Essa data pode ser lida de dois jeitos.
        [clock_change] Os relógios mudam nesse horário, então ele ocorre duas vezes ou nenhuma.
        [no_time] Falta o horário desse início.
        [ambiguous_hour] Isso pode ser de manhã ou à noite.
        [wait_or_time] Isso pode ser um horário ou um tempo de espera.
        [wrong_weekday] Essa data cai em outro dia da semana.
        [other_repeat] Esse início e `repeat` indicam frequências diferentes.
       *[unreadable] Não entendi esse horário de início.
    }
start_time_city = Recife
start_time_add_zone = Acrescente uma cidade, como em `19:00 { $city }`, ou peça à administração para usar `/foxgeese-admin settings timezone:{ $city }`.
refusal_start_time =
    { start_time_fault } { $cause ->
        [no_zone] { $add_zone }
        [unknown_zone] Escreva algo como `19:00 Berlin`, `19:00 Europe/Berlin` ou `19:00 UTC+1`.
        [ambiguous_zone] Escreva algo como `19:00 Europe/Berlin` ou `19:00 UTC+1`.
        [ambiguous_date] Escreva algo como `9 Jan 19:00` ou `2027-01-09 19:00`.
        [ambiguous_hour] Escreva algo como `19:30` ou `07:30`.
        [wait_or_time] Escreva algo como `19:00` ou `in 19 hours`.
       *[other] Escreva algo como `30m`, `19:00`, `friday 7pm` ou `9 Jan 19:00`.
    }
refusal_timezone =
    { $cause ->
        [ambiguous] Isso pode ser mais de um fuso horário.
       *[unknown] Não conheço esse fuso horário.
    } Nada mudou. Digite uma cidade grande perto de você e escolha o fuso na lista.
suggestion_time_now = agora { $time }
server_timezone = `timezone`, o fuso dos horários de início: **{ $zone }**
server_no_timezone = `timezone`, o fuso dos horários de início: **nenhum**
server_puzzle_hour_local = { server_puzzle_hour } ({ $local } { $zone })
