settings_colour = `colour`, taşlarının rengi: **{ colour_name }**
settings_usual_colour = `colour`, taşlarının rengi: **turuncu tilki, beyaz kazlar**
settings_rules = `rules`, başlattığın oyunların kuralları: **{ rule_set_name }**
settings_server_rules = `rules`, başlattığın oyunların kuralları: **sunucunun varsayılanı**
settings_language = `language`, sana özel yanıtların ve tek kişilik oyunlarının dili: **{ $name }**
settings_client_language = `language`, sana özel yanıtların ve tek kişilik oyunlarının dili: **Discord uygulamanın dili**

settings_one_tap =
    { $on ->
        [yes] `one-tap`, kazları tek dokunuşla oynatma: **açık**
       *[no] `one-tap`, kazları tek dokunuşla oynatma: **kapalı**
    }

settings_danger =
    { $on ->
        [yes] `danger`, bilgisayara karşı tehlike işaretleri: **açık**
       *[no] `danger`, bilgisayara karşı tehlike işaretleri: **kapalı**
    }

settings_danger_by_level = `danger`, bilgisayara karşı tehlike işaretleri: **1–3. seviyelerde**

settings_text_board =
    { $on ->
        [yes] `text-board`, ekran okuyucular için metin tahta: **açık**
       *[no] `text-board`, ekran okuyucular için metin tahta: **kapalı**
    }

settings_notify =
    { $notify ->
        [ping] `notify`, bir oyun seni beklerken bildirim: **kanalda etiket**
        [dm] `notify`, bir oyun seni beklerken bildirim: **bağlantı içeren DM**
       *[off] `notify`, bir oyun seni beklerken bildirim: **kapalı**
    }

settings_challenges =
    { $on ->
        [yes] `challenges`, başkalarından gelen davetler: **açık**
       *[no] `challenges`, başkalarından gelen davetler: **kapalı**
    }

settings_title =
    { $changed ->
        [yes] Ayarlar kaydedildi
       *[no] Ayarların
    }

settings_footer = Ayarların her sunucuda geçerli.
settings_change = Bir ayarı değiştir

privacy_title = Verilerin

privacy_stored =
    Bu bot yalnızca oyunlarını yürütmek için gerekenleri saklar:
    - Discord kimliğin ve oynadığın ya da davet edildiğin her sunucu veya sohbetteki adın
    - ayarların
    - oyunların: hamleleri, zamanları, sonuçları ve bulundukları kanal
    - skorların, reytinglerin, derslerin, bulmaca sonuçların, aylık kürsülerdeki yerlerin ve sana şampiyon rolü verip vermediği
    - oluşturduğun, katıldığın ya da çıkarıldığın turnuvalar
    - bir yıl boyunca, gerekçeleriyle men cezaların ve moderatör olarak yaptıkların

    Mesajlarını okuyamaz, hiçbir şeyi paylaşmaz. Veriler sen silene kadar saklanır.

privacy_json = Bu botun senin hakkında sakladığı her şey, JSON biçiminde.
privacy_zip = Bu botun senin hakkında sakladığı her şey, ZIP arşivi içinde JSON biçiminde.
privacy_more_follows = Verilerin tek dosyaya sığmıyor. Sıradaki dosya birazdan gelecek.
privacy_export = Senin hakkında sakladığım her şey bu. Zamanlar, 1970’ten beri geçen milisaniye cinsindendir (UTC).

privacy_confirm =
    Tüm sunuculardaki bütün verilerin silinsin mi? Bu işlem geri alınamaz.
    Açık oyunlarında pes etmiş sayılır, turnuvalarından ayrılırsın. Ayarların, skorların, reytinglerin, derslerin, bulmaca sonuçların ve tek kişilik oyunların silinir. Rakiplerinin sonuçları, anonim bir oyuncuya karşı alınmış olarak kalır.

privacy_deleted =
    Verilerin silindi. Kendi yedeklerimden de en geç { $days } gün içinde silinir. Hiçbir yedek verilerini geri getirmesin diye o zamana kadar kimliğini kodlanmış olarak saklarım.
    Kanallara daha önce gönderilen mesajlar, diğer mesajlar gibi yerinde kalır.
    Turnuvadan çıkarılma gibi sınırlar geçerli kalır: her biri bitene kadar kimliğini kodlanmış olarak saklarım.
