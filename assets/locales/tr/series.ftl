series_repeats =
    { $repeat ->
        [daily] 🔁 Her gün saat { $time } ({ $zone })
       *[weekly] 🔁 Her hafta saat { $time } ({ $zone })
    }
series_over = Artık tekrarlanmıyor.
series_ask_to_cancel = { $name } (turnuva { $id }) tekrarlanıyor. Yalnızca bu mu iptal edilsin, sonrakilerin hepsi de mi? Oyunculara haber verilir. Bu geri alınamaz.
button_cancel_this_one = Yalnızca bu
button_cancel_all = Hepsi
series_goes_on = Sonrakinin kartı birazdan gelecek.
series_stopped =
    { $name } (turnuva { $id }) artık tekrarlanmayacak. { $why ->
        [too_few] Üst üste üç kez yeterli oyuncu çıkmadı. `/foxgeese tournament create` ile yeniden kurabilirsin.
        [not_allowed] Artık o sunucuda turnuva düzenleyemiyorsun. İzni olan biri yeniden kurabilir.
       *[no_channel] Artık kanalına yazamıyorum. `/foxgeese tournament create` ile yeniden kurabilirsin.
    }
refusal_repeat_needs_start = Tekrarlanan bir turnuvaya başlangıç zamanı gerekir. `starts:friday 7pm` gibi bir zaman ekle.
refusal_repeat_needs_zone = Tekrarlanan bir turnuvaya saat dilimi gerekir. { $add_zone }

tournament_invitation = { $name } (turnuva { $id }) { $time } başlıyor. Oynamak için **Katıl** düğmesine dokun.
server_announce_role = `announce-role`, turnuvadan önce etiketlenen rol: { $role }
server_no_announce_role = `announce-role`, turnuvadan önce etiketlenen rol: **kapalı**
server_announce_works = Turnuvadan kısa süre önce { $role } rolünü etiketleyebilirim.
server_announce_silent = Bu kanalda { $role } rolünü etiketlersem kimseye bildirim gitmez. Sunucu Ayarları > Roller bölümünde herkesin bu rolden bahsetmesine ya da burada benim tüm rollerden bahsetmeme izin ver.
server_announce_deleted = `announce-role` rolü silindiği için kimse etiketlenmiyor. Başka bir rol seç ya da bu ayarı temizle.
refusal_announce_everyone = `@everyone` rolünü asla etiketlemem, bu yüzden hiçbir şey değişmedi. Turnuvalardan haber almak isteyenler için bir rol seç.
