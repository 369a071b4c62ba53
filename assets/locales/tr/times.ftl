start_time_fault =
    { $cause ->
        [past] Bu başlangıç zamanı geçmişte kaldı.
        [too_far] Bu başlangıç zamanına bir yıldan fazla var.
        [no_zone] Saat dilimi yazmadığı için başlangıcın ne zaman olduğunu anlayamıyorum.
        [unknown_zone] Bu başlangıç zamanının saat dilimini tanımıyorum.
        [ambiguous_zone] Bu saat dilimi iki türlü anlaşılabilir.
        [ambiguous_date] Bu tarih iki türlü anlaşılabilir.
        [clock_change] O sırada saatler değiştiği için o saat ya iki kez yaşanıyor ya da hiç yaşanmıyor.
        [no_time] Başlangıcın saati eksik.
        [ambiguous_hour] Bu sabah da olabilir, akşam da.
        [wait_or_time] Bu bir saat de olabilir, bir süre de.
        [wrong_weekday] Bu tarih haftanın başka bir gününe denk geliyor.
        [other_repeat] Başlangıç zamanı ile `repeat` farklı sıklık belirtiyor.
       *[unreadable] Bu başlangıç zamanını okuyamadım.
    }
start_time_city = Istanbul
start_time_add_zone = `19:00 { $city }` gibi bir şehir ekle ya da bir yöneticiden `/foxgeese-admin settings timezone:{ $city }` ayarını iste.
refusal_start_time =
    { start_time_fault } { $cause ->
        [no_zone] { $add_zone }
        [unknown_zone] Şöyle yaz: `19:00 Berlin`, `19:00 Europe/Berlin` ya da `19:00 UTC+1`.
        [ambiguous_zone] Şöyle yaz: `19:00 Europe/Berlin` ya da `19:00 UTC+1`.
        [ambiguous_date] Şöyle yaz: `9 Jan 19:00` ya da `2027-01-09 19:00`.
        [ambiguous_hour] Şöyle yaz: `19:30` ya da `07:30`.
        [wait_or_time] Şöyle yaz: `19:00` ya da `in 19 hours`.
       *[other] Şöyle yaz: `30m`, `19:00`, `friday 7pm` ya da `9 Jan 19:00`.
    }
refusal_timezone =
    { $cause ->
        [ambiguous] Bu birden fazla saat dilimi anlamına gelebilir.
       *[unknown] Bu saat dilimini tanımıyorum.
    } Hiçbir şey değişmedi. Yakınındaki büyük bir şehri yaz ve dilimini listeden seç.
suggestion_time_now = şu an { $time }
server_timezone = `timezone`, başlangıçların saat dilimi: **{ $zone }**
server_no_timezone = `timezone`, başlangıçların saat dilimi: **yok**
server_puzzle_hour_local = { server_puzzle_hour } ({ $local } { $zone })
