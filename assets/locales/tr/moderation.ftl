bar_done = { $player } burada başkalarıyla oynamaktan, turnuvalardan ve sıralamalardan men edildi. Bitiş: { $time }.
bar_told =
    { $was_told ->
        [yes] Kendisine DM ile bildirdim.
       *[no] DM gönderemedim; oynamayı denediğinde söyleyeceğim.
    }
bar_lifted = { $player } için men cezası kaldırıldı.

bar_notice = Bir moderatör seni { $server } sunucusunda başkalarıyla oynamaktan, turnuvalardan ve sıralamalardan men etti. Bitiş: { $time }.
bar_notice_lifted = { $server } sunucusundaki men cezan kaldırıldı.
bar_reason = Belirtilen gerekçe:
bar_still_open = Bilgisayara karşı oynamaya ve bulmaca çözmeye devam edebilirsin.

refusal_barred = Bir moderatör seni burada başkalarıyla oynamaktan, turnuvalardan ve sıralamalardan men etti. Bitiş: { $time }.
refusal_opponent_barred = O üye şimdilik burada başkalarıyla oynayamaz. Başka birini davet et.
refusal_not_moderator = Bunun için Üyelere Zaman Aşımı Uygula, Mesajları Yönet ya da Sunucuyu Yönet izni gerekiyor. Bunlardan birine sahip olan birinden iste.
refusal_moderating_own_game = O oyunda sen de oynuyorsun. Başka bir moderatörden ya da Sunucuyu Yönet izni olan birinden iste.
refusal_barring_own_opponent = Men cezası, o üyeyle kendi oyununu da bitirir. Başka bir moderatörden ya da Sunucuyu Yönet izni olan birinden iste.
refusal_moderating_own_tournament = Bu, senin de katıldığın bir turnuvayı ilgilendiriyor. Başka bir moderatörden ya da Sunucuyu Yönet izni olan birinden iste.
refusal_moderating_oneself = Bunu kendine uygulayamazsın. Sunucuyu Yönet izni olan başka birinden iste.
refusal_moderating_manager = Bu, Sunucuyu Yönet izni olan bir üyeyi ilgilendirdiği için aynı izni gerektiriyor. İzni olan birinden iste.
refusal_managers_unknown = Discord, bu sunucuyu kimin yönettiğini bildirmedi. Yeniden dene ya da Sunucuyu Yönet izni olan birinden iste.
refusal_channels_unknown = Discord, hangi kanalları görebildiğini bildirmedi. Bir dakika sonra yeniden dene.
refusal_barring_bot = Botlar oynayamaz; men etmeye gerek yok. Bir kişi seç.
refusal_not_barred = O üyenin men cezası yok. Oyuncu belirtmeden `/foxgeese-admin unbar` yazarsan men edilenler listelenir.

server_how_to_add_moderators = Moderatörlerin `end`, `void`, `bar` ve `unbar` komutlarını kullanabilmesi için Sunucu Ayarları > Entegrasyonlar bölümünde `/foxgeese-admin` komutunu rollerine aç. Üyelere Zaman Aşımı Uygula ya da Mesajları Yönet izinleri olmalı.

button_log = Kayıtlar
log_title = Moderasyon kayıtları
log_empty = Son bir yılda burada hiçbir şey bitirilmedi, geçersiz sayılmadı ya da sıfırlanmadı; kimse men edilmedi.
bars_title = Men edilenler
bars_empty = Burada men edilen kimse yok.

log_end = { $moderator }, { $game } numaralı oyunu bitirdi
log_void = { $moderator }, { $game } numaralı oyunu geçersiz saydı
log_bar = { $moderator }, { $player } adlı üyeyi { $time } tarihine kadar men etti
log_unbar = { $moderator }, { $player } için men cezasını kaldırdı
log_reset = { $moderator } sıralamayı sıfırladı
