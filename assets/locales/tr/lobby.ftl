button_play = Oyna
button_choose_game = Taraf, seviye, kural
button_quick_game = Hızlı oyun
button_challenge = Davet et
button_puzzles = Bulmaca
button_learn = Öğren
button_commands = Komutlar
button_play_computer = Bilgisayarla oyna
button_challenge_anyone = Açık davet
button_previous_level = Önceki seviye
lobby_footer = Oyna düğmesi bilgisayarla oyun başlatır. Hızlı oyun düğmesi sana bir rakip bulur.
lobby_more = Kurallar, istatistikler ve dahası
lobby_shortcut =
    { $to ->
        [rules] { button_how_to_play }
        [games] { games_title }
        [watch] { watching_title }
        [tournaments] Turnuvalar
        [leaderboard] Sıralama
        [stats] { stats_title }
        [history] Biten oyunlar
        [analyse] Analiz tahtası
        [hotseat] Tek telefonda iki kişi
        [settings] Ayarlar
       *[privacy] { privacy_title }
    }
lobby_start_alerts = Biri beklerken bana haber ver
lobby_challenge = Bir üye seçtiğin anda davet gönderilir.
lobby_pick_member = Bir üye seç
