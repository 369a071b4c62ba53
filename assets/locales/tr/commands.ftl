command_status = /foxgeese help
command_foxgeese = Tilki ve Kazlar oyna
command_admin = Bu sunucuda Tilki ve Kazlar oyununu yönet
command_play = Bilgisayara karşı oyna
command_challenge = Bir arkadaşını davet et
command_open = Herkesin kabul edebileceği bir davet aç
command_hotseat = Tek cihazda iki kişi oynayın
command_move = Hamleni dokunmak yerine yaz
command_resume = Bir oyunun tahtasını bu kanala getir
command_undo = Son hamleni geri al
command_draw = Beraberlik iste
command_resign = Bir oyunda pes et
command_hint = En iyi hamleyi ve nedenini gör; dereceli rauntta olmaz
command_review = Biten bir raundun dönüm noktasını gör
command_replay = Biten bir raundu animasyon olarak izle
command_analyse = Gizli bir tahtada hamleler dene, en iyisini gör
command_tutorial = Oyunu bir dakikada öğren
command_puzzle = Günün bulmacasını çöz
command_games = Açık oyunlarını gör, katılacak ya da izlenecek oyun bul
command_history = Biten oyunlara göz at, birini incele ya da izle
command_leaderboard = Buranın en iyilerini gör
command_stats = Galibiyetleri, yenilgileri ve reytingi gör
command_settings = Ayarlarını gör ya da değiştir
command_rules = Oynamayı öğren
command_help = Yeni misin? Buradan başla
command_privacy = Verilerini gör, indir ya da sil
command_admin_settings = Bu sunucunun ayarlarını gör ya da değiştir
command_admin_end = Takılan bir oyunu sonuçsuz bitir
command_admin_void = Bir oyunun sonucunu, skorlarını ve reyting değişimlerini geri al
command_admin_reset = Bu sunucunun sıralamasını ve reytinglerini sıfırla
command_admin_check = Bu kanalı ve açık olan tüm özellikleri denetle

option_side = Tarafın
option_level = Bilgisayarın seviyesi
option_pace = Oyunculara verilen süre
option_board = Hangi sıralama
option_period = Tüm zamanlar, bu ay ya da geçen ay (UTC)
option_rules = Oyunun hangi çeşidi
option_rounds = Kaç raunt; her birinde taraflar değişir
option_rated = Dereceli olsun mu; varsayılan evet
option_position = Başlangıç konumu ya da hamleleri; derecesiz
option_private = Oyunu yalnızca sen görürsün; yine de sayılır
option_opponent = Davet edeceğin kişi
option_player = Kimin istatistikleri; boşsa senin
option_whose = Kimin oyunları; boşsa senin
option_whose_history = Kimin biten oyunları; boşsa senin
option_move = Örneğin c3-c4, atlamak için d4xd2
option_round = Hangi raunt; boşsa buradaki son raundun
option_round_to_analyse = Bakılacak raunt
option_position_to_analyse = Konum, tekrar dosyası ya da c3-c4 d4-d5 gibi hamleler
option_game = Hangi oyun; boşsa buradaki son oyunun
option_colour = Taşlarının rengi
option_own_rules = Başlattığın oyunların kuralları
option_one_tap = Kazları tek dokunuşla oynat; her hamleye bir düğme
option_danger = Bilgisayara karşı, tehdit altındaki kazları işaretle
option_text_board = Ekran okuyucular için tahtayı metin olarak ekle
option_puzzle_hour = Günün bulmacasının ana kanalda paylaşılacağı saat (UTC)
option_champion_role = Her ayın şampiyonu için, yetkisi olmayan bir rol
option_timezone = Başlangıç saatlerinin saat dilimi: bir şehir yaz
option_announce_role = Turnuvadan az önce etiketlenecek rol
option_notify = Bir oyun seni beklerken nasıl haber vereyim
option_challenges = Başkaları seni davet edebilsin mi
option_language = Sana yanıt vereceğim dil
option_server_language = Herkesin gördüğü mesajların dili
option_clear = Bir ayarı varsayılana döndür
option_home_channel = Tüm oyunların oynanacağı kanal
option_threads = Kişiler arasındaki her oyuna ayrı bir alt başlık aç
option_any_game = Oyunun numarası ya da oyuncusu

choice_rule_set =
    { $rule_set ->
        [sprint] sprint: beş dakika
        [classic] klasik: en basiti
        [thirteen] on üçlü: geleneksel
        [fifteen] on beşli: zarlı
       *[seventeen] on yedili: atlamak şart
    }

choice_rules = { rule_set_name }: { $summary }

choice_side =
    { $side ->
        [fox] tilki: kazları ye
        [geese] kazlar: tilkiyi kıstır
       *[random] rastgele
    }

choice_level =
    { $level ->
        [beginner] 1 · acemi: çok şeyi kaçırır
        [easy] 2 · kolay: buradan başla
        [casual] 3 · amatör: basit tehditleri görür
        [medium] 4 · orta: hatayı affetmez
        [tricky] 5 · kurnaz: plan kurar
        [tough] 6 · çetin: nadiren şaşar
       *[hard] 7 · zor: neredeyse kusursuz
    }

choice_pace =
    { $pace ->
        [relaxed] sakin: hamle başına { $days } gün
        [rapid] hızlı: oyuncuya raunt için { $minutes } dk (sprint: { $sprint }), hamle başına +{ $seconds } sn
       *[live] canlı: hamle başına { $minutes } dakika
    }

choice_ranking =
    { $ranking ->
        [wins] galibiyet
        [rating] reyting
        [computer] bilgisayar
        [survival] dayanma
       *[puzzles] bulmacalar
    }

choice_whose =
    { $whose ->
        [mine] benim
       *[server] sunucu: herkesin oyunları; katıl ya da izle
    }

choice_period =
    { $period ->
        [all] tümü
        [month] bu ay
       *[last-month] geçen ay
    }

choice_notify =
    { $notify ->
        [ping] etiket: oyunun kanalında
        [dm] DM: bağlantı içeren direkt mesaj
       *[off] kapalı: hiç
    }

choice_clear =
    { $setting ->
        [colour] colour: turuncu tilki, beyaz kazlar
        [danger] danger: 1–3. seviyelerde
        [language] language: Discord uygulamanın dili
       *[rules] rules: sunucunun varsayılanı
    }

choice_admin_clear =
    { $setting ->
        [channel] channel: oyunlar başladığı yerde kalır
        [puzzle-hour] puzzle-hour: günlük paylaşım olmaz
        [champion-role] champion-role: şampiyona rol verilmez
        [timezone] timezone: saat dilimi yok
        [announce-role] announce-role: kimse etiketlenmez
        [language] language: sunucunun Discord’daki dili
       *[rules] rules: klasiğe döner
    }

suggestion_takes = { $geese } kaz yer
suggestion_anyone = herkes
suggestion_players = { $first } – { $second }
suggestion_challenge = davet

command_tournament = Turnuva oluştur, takip et ve yönet
command_tournament_create = Üyelerin katılabileceği bir turnuva aç
command_tournament_list = Sunucunun turnuvalarını listele
command_tournament_show = Puan durumu, sıradaki rakibin ve süren maçlar
command_tournament_leave = Bir turnuvadan ayrıl
command_tournament_start = Bir turnuvayı şimdi başlat
command_tournament_cancel = Bir turnuvayı iptal et
command_tournament_remove = Bir oyuncuyu turnuvadan çıkar
option_tournament = Birden fazlaysa hangisi
option_tournament_name = Turnuvanın adı
option_format = Oyuncular nasıl eşleşsin
option_starts = Ne zaman: 30m (dakika), 19:00, cuma 19:00
option_repeat = Aynı saatte tekrarla
choice_repeat =
    { $repeat ->
        [daily] daily: her gün
       *[weekly] weekly: her hafta
    }
option_size = En fazla kaç oyuncu
option_entrant = Kim çıkarılsın
option_organisers = Kimler turnuva oluşturabilsin
choice_format =
    { $format ->
        [arena] arena: süreli, giriş çıkış serbest
        [knockout] eleme: kaybeden elenir
        [league] lig: herkes herkesle oynar
       *[swiss] İsviçre: birkaç tur, kimse elenmez
    }
choice_organisers =
    { $organisers ->
        [managers] yöneticiler: Etkinlikleri Yönet ya da Sunucuyu Yönet izni olanlar
       *[everyone] herkes
    }
option_minutes = Arenanın süresi (varsayılan 45)

command_admin_bar = Bir üyeyi başkalarıyla oynamaktan, turnuvalardan ve sıralamalardan men et
command_admin_unbar = Men cezasını kaldır ya da men edilenleri listele
command_admin_export = Oyunları, sıralamayı ya da bir turnuvayı tablo olarak al
option_barred = Kim men edilsin
option_days = Kaç gün; belirtmezsen { $days }
option_reason = Gerekçe; üyeye bildirilir
option_unbarred = Kimin cezası kalksın; liste için boş bırak
option_what = Ne dışa aktarılsın
option_exported = Yalnızca bu turnuva
choice_export =
    { $what ->
        [games] oyunlar: biten her raunt, hamleleriyle
        [leaderboard] sıralama: tüm oyuncular, tüm zamanlar
       *[tournament] turnuva: puan durumu
    }
