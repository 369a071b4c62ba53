help_title = 🦊 Tilki ve Kazlar

help_intro = İki kişilik eski bir masa oyunu. **Tilki** kazların üstünden atlayarak, **kazlar** ise onu kıstırarak kazanır.

help_play_title = Oyna

help_play =
    `/foxgeese challenge` arkadaşını davet et
    `/foxgeese open` herkese açık davet gönder
    `/foxgeese play` bilgisayara karşı oyna
    `/foxgeese hotseat` tek telefonda iki kişi oynayın
    `/foxgeese tournament list` katılacak turnuva bul

help_during_title = Oyun sırasında

help_during =
    `/foxgeese games` oyunlarını listeler, `resume` tahtayı buraya getirir
    `/foxgeese move` ile hamleni yazarsın, örneğin `c3-c4`
    `/foxgeese undo`, `draw` ve `resign` tahtada da var

help_learn_title = Kendini geliştir

help_learn =
    `/foxgeese hint` en iyi hamleyi gösterir
    `/foxgeese review` biten raundu inceler, `replay` tekrarını gösterir
    `/foxgeese analyse` ile iki tarafın hamlelerini denersin
    `/foxgeese puzzle` her gün yeni bir bulmaca sunar

help_more_title = Ayrıca
help_more = `/foxgeese leaderboard`, `stats`, `rules`, `settings` ve `privacy`

rules_aim =
    Bir tilki, { $geese } kaza karşı oynar. Taşlar noktalarda durur ve sırayla çizgiler boyunca gider.

    🪿 **Kazlar**, tilkiyi adım atamayacak ve atlayamayacak şekilde kıstırınca **kazanır**.
    🦊 **Tilki**, { $needed } kaz yiyince ya da kazların hamlesi kalmayınca **kazanır**.

rules_draws =
    { $retreat ->
        [yes]
            { $repetition ->
                [yes] { $moves } hamle boyunca (taraf başına { $each }) tilki kaz yemezse ya da aynı konum üç kez oluşursa raunt berabere biter.
               *[no] { $moves } hamle boyunca (taraf başına { $each }) tilki kaz yemezse raunt berabere biter.
            }
       *[no]
            { $repetition ->
                [yes] { $moves } hamle boyunca (taraf başına { $each }) tilki kaz yemez, kazlar da ilerlemezse ya da aynı konum üç kez oluşursa raunt berabere biter.
               *[no] { $moves } hamle boyunca (taraf başına { $each }) tilki kaz yemez, kazlar da ilerlemezse raunt berabere biter.
            }
    }

rules_advice =
    {""}**Kazlar:** duvar gibi ilerle. Arkasındaki nokta boş olan kazı tilki yiyebilir.
    {""}**Tilki:** sürüye yakın dur ve sürüden ayrılanı kolla.

rules_forced_win =
    { $rule_set ->
        [seventeen] Kusursuz oyunda kazlar en geç kendi 13. hamlelerinde kazanır, yani tilkinin işi daha zor. Kolay seviyeden başla; zor seviyede ne kadar dayanabildiğine bak.
       *[classic] Kusursuz oyunda kazlar kazanır, yani tilkinin işi daha zor. Kolay seviyeden başla; zor seviyede beraberlik bile büyük başarı.
    }

rules_title = Nasıl oynanır: { rule_set_name } kurallar
rules_moving_title = Hamleler
rules_draws_title = Beraberlik
rules_advice_title = Tavsiyeler
rules_history_title = Tarihçe
rules_history = Tilki oyunlarında tek bir avcı çok sayıda zayıf taşla karşılaşır. 14. yüzyıldan kalma Grettis Destanı’nda bunlardan Halatafl adlı birinin sözü geçer. İngiltere Kralı IV. Edward iki takım için iki tilki ve 26 tazı satın almıştı; Kraliçe Victoria da bu oyunu severdi.

rules_our_reading =
    { $rule_set ->
        [classic] Oyunun pek çok çeşidi var. Burada 60 hamle, iki tarafın toplamıdır.
        [thirteen] Oyunun pek çok çeşidi var; en yaygını bu. Burada kaz sayısı dördün altına inince tilki kazanır, çünkü daha azı onu kıstıramaz. Her oyun bitsin diye beraberlikleri de biz ekledik.
        [fifteen] Oyunun pek çok çeşidi var. Burada tahtada geleneksel çaprazlar bulunur; kaz sayısı dördün altına inince tilki kazanır, çünkü daha azı onu kıstıramaz. Her oyun bitsin diye beraberlikleri de biz ekledik.
       *[seventeen] Oyunun pek çok çeşidi var. Biz, her oyun bitsin diye beraberliği ekledik.
    }

rules_first_move =
    { $dice ->
        [yes] İki oyuncu da zar atar, büyük atan başlar. Pas geçilemez.
       *[no] Kazlar başlar. Pas geçilemez.
    }

rules_goose =
    { $rule_set ->
        [classic] Kaz ileri (tahtada yukarı) ya da yana bir adım atar, geri gidemez. Kazlar atlayamaz.
        [thirteen] Kaz, çizgiler boyunca istediği yöne bir adım atar. Kazlar atlayamaz.
        [fifteen] Kaz, çizgiler boyunca istediği yöne bir adım atar. Kazlar atlayamaz.
       *[seventeen] Kaz ileri (tahtada yukarı), ileri çapraza ya da yana bir adım atar, geri gidemez. Kazlar atlayamaz.
    }

rules_fox = Tilki, çizgiler boyunca istediği yöne bir adım atar. Ya da bir kazın üstünden hemen arkasındaki boş noktaya atlar ve o kazı yer.
rules_one_jump = Bir hamlede yalnızca bir kez atlar; atlamak zorunda da değildir.
rules_may_chain = Bir hamlede art arda atlayabilir, istediği atlayıştan sonra durabilir. Atlamak zorunda değildir.
rules_must_chain = Atlayabiliyorsa atlamak zorundadır ve atlayabildiği sürece devam eder.
