daily_post_solvers =
    { $solvers ->
        [0] Burada henüz çözen yok. Denemelerini yalnızca sen görürsün.
       *[other] ✅ Burada { $solvers } kişi çözdü. Denemelerini yalnızca sen görürsün.
    }

season_month =
    { $month ->
        [1] Ocak
        [2] Şubat
        [3] Mart
        [4] Nisan
        [5] Mayıs
        [6] Haziran
        [7] Temmuz
        [8] Ağustos
        [9] Eylül
        [10] Ekim
        [11] Kasım
       *[12] Aralık
    } { $year }

season_title = 🏆 { $month } kürsüsü
season_champion = 👑 { $player } şampiyon oldu!
season_no_champion = Dereceli raunt kazanan olmadığı için şampiyon yok. Kürsüde şu sıralamanın zirvesi var: { $board }.
season_leaders = Sıralamaların liderleri:
season_leader = - { $board }: { $players } ({ $figures })
season_rule = En çok dereceli galibiyet alan şampiyon olur; aynı rakibe karşı en fazla { $most } galibiyet sayılır. Eşitlikte daha az yenilen, sonra da o sayıya ilk ulaşan öne geçer.
season_alt_text = { $month } kürsüsü: { $places }.
season_figures = sayılan { $wins } galibiyet, { $losses } yenilgi
picture_season_score = { $wins } galibiyet
picture_season_subtitle = En çok dereceli galibiyet

season_board =
    { $ranking ->
        [wins] Galibiyet
        [rating] Reyting artışı
        [computer] Bilgisayara karşı
        [survival] Dayanma
       *[puzzles] Günlük bulmacalar
    }

season_champion_was = 👑 { $player }, { $wins } galibiyetle şampiyon oldu. Aynı rakibe karşı en fazla { $most } galibiyet sayılır.

season_titles =
    { $titles ->
        [1] 👑 { $month } şampiyonu
       *[other] 👑 { $titles } kez şampiyon, sonuncusu { $month }
    }

button_last_month = Geçen ayın sıralaması

server_daily_works = Günün bulmacası her gün { $time } UTC saatinde paylaşılır. Bugünkünün saati geçtiyse hemen gelir.
server_daily_needs_home = Bir `channel` ayarlamadığın sürece günün bulmacası paylaşılmaz.
server_daily_blocked = Ana kanala yazamadığım sürece günün bulmacası paylaşılmaz.
server_no_history = Ana kanalda Mesaj Geçmişini Oku iznim yok. Tam oraya yazarken Discord aksarsa mesajın ulaşıp ulaşmadığını göremem; iki kez gitmesin diye yeniden göndermem.
server_role_works = Her ayın şampiyonuna { $role } rolünü verebilirim.
server_role_lacks = Şampiyon, unvanını korur ama { $role } rolünü alamaz, çünkü şu izinlerim eksik:
server_role_untried = Discord bana bu sunucunun rollerini bildirmedi. Botun üye olduğundan emin ol ve birazdan yine dene.
server_role_refused = Hiçbir şey kaydedilmedi.
server_role_title_stays = Şampiyon, unvanını korur.

server_role_obstacle =
    { $obstacle ->
        [deleted] Şampiyon rolü silinmiş. Başka bir `champion-role` ayarla.
        [everyone] O rol herkeste var. Şampiyon için yeni bir rol oluştur.
        [managed] { $role } rolü bir uygulamaya ya da takviyecilere ait, bu yüzden kimse veremez. Şampiyon için yeni bir rol oluştur.
        [gives_power] { $role } rolünde, `@everyone` rolünde olmayan bir izin var; oyun kazanmak kimseye yetki getirmemeli. İzinlerini temizle ya da başka bir rol seç.
        [gives_power_in_channel] Bir kanal, { $role } rolüne katılımın ötesinde izin veriyor; oyun kazanmak kimseye yetki getirmemeli. Bunu Kanalı Düzenle > İzinler bölümünden kaldır ya da başka bir rol seç.
        [above_moderator] { $role } bir moderatör rolünün üstünde; moderatörler şampiyona işlem yapamaz. Sunucu Ayarları > Roller bölümünde aşağı taşı.
        [caller_cannot_manage] Şampiyon rolünü seçmek için Rolleri Yönet iznin olmalı.
        [above_caller] Yalnızca en yüksek rolünün altındaki bir rolü seçebilirsin; { $role } onun altında değil.
        [above_bot] { $role } rolünü verebilmem için Sunucu Ayarları > Roller bölümünde rolüm onun üstünde olmalı.
        [champion_left] Son denememde şampiyon bu sunucuda değildi; döndükten sonra bir gün içinde { $role } rolünü alır.
       *[two_factor] Bu sunucuda yalnızca iki aşamalı doğrulaması açık hesaplar rol verebiliyor; botun sahibi ise bunu açmamış.
    }

champion_role_name = Tilki ve Kazlar şampiyonu
server_role_question = Göremediğim kanallarda { $role } rolünün neler yapabildiğini denetleyemem. Yetkisiz yeni bir rol mü oluşturayım, yoksa { $role } rolünü mü vereyim?
server_role_cannot_make = Rolü oluşturmak için Rolleri Yönet izni gerekiyor. İzni ver, sonra yeniden { button_make_role } düğmesine dokun.
button_make_role = Yeni rol oluştur
button_use_role = Bu rolü kullan
