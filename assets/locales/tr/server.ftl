server_title =
    { $changed ->
        [yes] Sunucu ayarları kaydedildi
       *[no] Sunucu ayarları
    }

server_footer = Bir ayarı değiştirmek ya da temizlemek için /foxgeese-admin settings komutuna seçenek ekle.
server_rules = `rules`, oyuncu başkasını seçmezse geçerli kurallar: **{ rule_set_name }** ({ $summary })
server_channel = `channel`, oyunların oynandığı kanal: { $channel }
server_no_channel = `channel`, oyunların oynandığı kanal: **nerede başlarsa orası**

server_threads =
    { $on ->
        [yes] `threads`, kişiler arasındaki her oyuna bir alt başlık: **açık**
       *[no] `threads`, kişiler arasındaki her oyuna bir alt başlık: **kapalı**
    }

server_puzzle_hour = `puzzle-hour`, günün bulmacasının saati: **{ $time } UTC**
server_no_puzzle_hour = `puzzle-hour`, günün bulmacasının saati: **kapalı**
server_champion_role = `champion-role`, ayın şampiyonunun rolü: { $role }
server_no_champion_role = `champion-role`, ayın şampiyonunun rolü: **kapalı**

server_organisers =
    { $organisers ->
        [everyone] `organisers`, turnuva oluşturabilenler: **herkes**
       *[managers] `organisers`, turnuva oluşturabilenler: **Etkinlikleri Yönet ya da Sunucuyu Yönet izni olanlar**
    }

server_language = `language`, herkese açık yeni mesajların dili: **{ $name }**
server_own_language = `language`, herkese açık yeni mesajların dili: **{ $name }** (sunucunun Discord’daki dili)
server_home_works = { $channel } kanalına yazabiliyorum; yeni oyunlar ve her ayın kürsüsü oraya gidecek.
server_home_lacks = Oyunlar başladığı yerde kalıyor, çünkü { $channel } kanalında şu izinlerim eksik:
server_home_gone = Oyunlar başladığı yerde kalıyor, çünkü ana kanal silinmiş. Başka bir `channel` ayarla.
server_home_hidden = { $channel } kanalını herkes göremiyor. Oyunculardan biri göremiyorsa oyun başladığı yerde kalır.
server_threads_work = { $channel } kanalında alt başlık açabiliyorum.
server_threads_lack = Oyunlara alt başlık açılmıyor, çünkü { $channel } kanalında şu izinlerim eksik:
server_no_threads_here = Burada başlayan oyuna alt başlık açılmaz, çünkü alt başlıklar yalnızca metin kanallarında olur.
server_untried = Discord, { $channel } kanalında neler yapabileceğimi bildirmedi. Birazdan `/foxgeese-admin check` komutunu çalıştır.
server_how_to_grant = Aşağıdaki düğme eksik izinleri verir. İzni kanalın kendisi engelliyorsa Kanalı Düzenle > İzinler bölümünden rolüme izin ver.
server_how_to_bar = Komutlarımı bir kanalda engellemek için Discord’un Sunucu Ayarları > Entegrasyonlar bölümünü kullan.
