tournament_title = 🏆 { $name }

tournament_format =
    { $format ->
        [arena] Arena: istediğin an katıl ya da mola ver, art arda maç yap.
        [knockout] Eleme turnuvası: maçını kazanan tur atlar.
        [league] Lig: herkes herkesle oynar, en çok puanı toplayan kazanır.
       *[swiss] İsviçre sistemi: kimse elenmez, puanı sana yakın oyuncularla eşleşirsin.
    }

tournament_match = Bir maç iki raunttur: biri tilkiyle, biri kazlarla.
tournament_starts = Başlangıç: { $date } ({ $time })
tournament_starts_by_hand = Başlangıç: organizatör Başlat düğmesine dokununca. Bu kartın süresi { $time } doluyor.
tournament_takes_minutes = Süre: { $players } oyuncuyla yaklaşık { $minutes } dakika
tournament_takes_hours = Süre: { $players } oyuncuyla yaklaşık { $hours } saat
tournament_takes_weeks = Süre: { $players } oyuncuyla yaklaşık { $weeks } hafta

tournament_entrants =
    { $count ->
        [0] Henüz katılan yok. { $size } kişilik yer var.
       *[other] Katılanlar ({ $count }/{ $size }): { $names }
    }

tournament_and_more = { $names } ve { $more } kişi daha
tournament_prompt_join = Oynamak için Katıl düğmesine dokun. Maçın hazır olunca etiketleneceksin.
tournament_prompt_full = Tüm yerler doldu.
tournament_prompt_late = Sonraki turdan itibaren hâlâ katılabilirsin. Maç bağlantıları Puan durumu düğmesinde.
tournament_prompt_follow = Maç bağlantıları Puan durumu düğmesinde.
tournament_footer = Turnuva { $id }
tournament_result_footer = Sonuç: turnuva { $id }
tournament_players = { $entrants } oyuncu

tournament_terms =
    { $format ->
        [arena] Arena
        [knockout] Eleme
        [league] Lig
       *[swiss] İsviçre
    } · { $players } · { $pace ->
        [relaxed] sakin
       *[rapid] hızlı
    } · { $rules } · { $rated }

tournament_opens_until = Turnuva { $time } başlıyor.
tournament_awaits_start = Organizatör Başlat düğmesine dokununca başlar.
tournament_league_state = Sonuçlanan maç: { $done }/{ $all }. Süren: { $playing }.
tournament_stage_state = Tur { $stage }/{ $stages }. Süren maç: { $playing }.

tournament_won =
    { $count ->
        [0] Turnuva bitti, kazanan çıkmadı.
        [1] Turnuvayı { $names } kazandı!
       *[other] Şampiyonluğu { $names } paylaştı!
    }

tournament_cancelled =
    { $why ->
        [by_organiser] Bir organizatör turnuvayı iptal etti.
        [too_few] Süre dolana kadar iki oyuncu toplanamadı.
        [expired] Kimse başlatmadığı için süresi doldu.
        [missed] Oynanması gereken saatte çevrimdışıydım.
       *[cannot_post] Tam bir gün boyunca tahtalarını gönderemedim. Turnuvanın kanalında `/foxgeese-admin check` eksiklerimi gösterir.
    }

tournament_seed_is = Seri başı { $seed }: { $name }.

tournament_page = Turnuva { $id } · sayfa { $page }/{ $pages }
tournament_columns = Puan (averaj)
tournament_row_entered = • { $player }
tournament_row = { $place }\. { $player }: { $score } ({ $tiebreak })
tournament_row_knockout = { $place }\. { $player } (seri başı { $seed })
tournament_row_plays = { $opponent } ile [oynuyor]({ $link })
tournament_row_withdrawn = çekildi
tournament_row_removed = çıkarıldı
tournament_row_no_match = hiç maç oynamadı
tournament_row_out = elendi
tournament_next_now = Şu an { $opponent } ile oynuyorsun.

tournament_next =
    { $format ->
        [arena] Sen ve bir rakip boşa çıkar çıkmaz etiketleneceksin.
        [knockout] Sıradaki olası rakiplerin: { $names }. Maçın hazır olunca etiketleneceksin.
        [league] Henüz karşılaşmadıkların: { $names }. Biri boşa çıkar çıkmaz etiketleneceksin.
       *[swiss] Bu tur bitince sıradaki rakibinle birlikte etiketleneceksin.
    }

tournament_next_none = Başka maçın kalmadı.

tournament_next_withdrawn =
    { $may_rejoin ->
        [yes] Turnuvadan çekilmiş durumdasın. Karttaki **Katıl** düğmesiyle bir kez geri dönebilirsin.
       *[no] Turnuvadan çekilmiş durumdasın.
    }

tournament_list_title = 🏆 Turnuvalar
tournament_list_none = Bu sunucuda henüz turnuva yapılmadı. `/foxgeese tournament create` ile bir tane oluşturabilirsin.
tournament_list_line = { $name } (turnuva { $id }): { $state }
tournament_is_open = katılıma açık
tournament_is_running = sürüyor
tournament_is_finished = bitti
tournament_is_cancelled = iptal edildi
tournament_which = Hangi turnuvayı kastediyorsun?
tournament_which_to_leave = Hangi turnuvadan ayrılmak istiyorsun?
tournament_which_to_start = Hangi turnuvayı başlatmak istiyorsun?
tournament_which_to_cancel = Hangi turnuvayı iptal etmek istiyorsun?
tournament_which_to_remove_from = Bu oyuncu hangi turnuvadan çıkarılsın?

tournament_joined =
    { $pace ->
        [relaxed] { $name } adlı turnuvaya katıldın. Seni maç için etiketlediğimde { $days } gün içinde **Hazırım** düğmesine dokun, yoksa hükmen yenilirsin.
       *[rapid] { $name } adlı turnuvaya katıldın. Seni maç için etiketlediğimde { $minutes } dakika içinde **Hazırım** düğmesine dokun, yoksa hükmen yenilirsin.
    }

tournament_ask_to_leave = { $name } adlı turnuvadan ayrılıyor musun? Kalan maçlarında hükmen yenilirsin; süren bir raundun varsa pes etmiş sayılırsın.
tournament_ask_to_start = { $name } { $time } başlayacak. Şimdi başlatılsın mı? Burada olmayanlar hükmen yenilir.
tournament_ask_to_cancel = { $name } (turnuva { $id }) iptal edilsin mi? Kazananı olmaz ve oyunculara haber verilir. Bu geri alınamaz.
tournament_ask_to_remove = { $player }, { $name } (turnuva { $id }) adlı turnuvadan çıkarılsın mı? Oradaki sırasını, madalyasını ve şampiyonluğunu kaybeder, geri de dönemez.

tournament_left =
    { $has_begun ->
        [yes] { $name } adlı turnuvadan ayrıldın. Şimdiye kadarki sonuçların geçerli.
       *[no] { $name } adlı turnuvadan ayrıldın.
    }

tournament_may_rejoin = Karttaki **Katıl** düğmesiyle bir kez geri dönebilirsin.
tournament_started = { $name } başladı. Maçlar açılıyor, oyuncuları etiketleniyor.
tournament_you_cancelled = { $name } iptal edildi. Biten rauntlar geçerli.
tournament_removed = { $player }, { $name } adlı turnuvadan çıkarıldı ve yeniden katılamaz.
tournament_played_again = O maç, turnuvasında yeniden oynanacak.
tournament_replay_forfeited = Oyunculardan biri artık turnuvada olmadığı için o maçı diğeri hükmen kazanır.
tournament_replay_forfeited_by_both = İki oyuncu da artık turnuvada olmadığı için o maçı kimse kazanmaz.
tournament_result_stands = Turnuva o maça göre ilerlediği için oradaki sonuç geçerli kalıyor.

tournament_reminder = { $name }, { $time } başlıyor. İlk maçın için etiketleneceksin, gözün burada olsun.
tournament_called_off = { $name } (turnuva { $id }) iptal edildi. { $reason }

tournament_place =
    { $place ->
        [1] 🥇 { $player } (seri başı { $seed })
        [2] 🥈 { $player } (seri başı { $seed })
       *[other] 🥉 { $player } (seri başı { $seed })
    }
tournament_medal_needs_match = Hiç maç oynamadan madalya kazanılmaz.
tournament_removed_have_no_place = Turnuvadan çıkarılanlar bu sıralamada yer almaz.

stats_tournament_count = 🏆 Kazanılan turnuva: { $count }
stats_tournaments_won =
    { $count ->
        [1] 🏆 Bir turnuva kazandı: { $names }
       *[other] 🏆 { $count } turnuva kazandı; en son: { $names }
    }

pairing_title = 🏆 Maçınız sizi bekliyor
pairing_closed_title = Maç oynanmadı
pairing_heading = { $name }: { $fox } – { $geese }
pairing_sides = Önce { $fox } tilki olur, sonra taraf değiştirirsiniz. Birer raunt kazanırsanız maçı daha iyi tilki alır: ilk olarak kimin daha çok kaz yediğine bakılır.
pairing_ready_by = **Hazırım** düğmesine dokunmayan hükmen yenilir. Süre { $time } doluyor.

pairing_ready_within =
    { $pace ->
        [relaxed] Bu mesajdan sonraki { $days } gün içinde **Hazırım** düğmesine dokunmayan hükmen yenilir.
       *[rapid] Bu mesajdan sonraki { $minutes } dakika içinde **Hazırım** düğmesine dokunmayan hükmen yenilir.
    }

pairing_prompt_both = İkiniz de Hazırım düğmesine dokunun. O zamana kadar saat işlemez.
pairing_prompt_one = { $player } henüz Hazırım düğmesine dokunmadı.
pairing_awaits_ready = İki oyuncu da **Hazırım** düğmesine dokununca maç başlar.
pairing_not_ready = { $player } zamanında hazır olmadığı için hükmen yenildi ve turnuvadan çekilmiş sayıldı.
pairing_neither_ready = İki oyuncu da zamanında hazır olmadığı için hükmen yenildi ve turnuvadan çekilmiş sayıldı.
pairing_left = { $player } turnuvadan ayrıldı ve hükmen yenildi.
pairing_called_off = Bu maç iptal edildi. Son durum turnuvanın kartında.
pairing_won_by_forfeit = { $winner } maçı hükmen kazandı.
pairing_may_rejoin = { $player }, turnuva kartındaki **Katıl** düğmesiyle bir kez geri dönebilir.
pairing_beat_loss = İlk tilki { $geese } kaz yedi ve { $moves } hamle yapıp kaybetti. { $fox } yenilmezse, daha çok kaz yerse ya da aynı sayıda yiyip daha uzun dayanırsa maçı alır.
pairing_beat_loss_unmoved = İlk tilki hiç hamle yapmadan kaybetti. { $fox } bir hamle yaparsa ya da yenilmezse maçı alır.
pairing_beat_win = İlk tilki { $moves } hamlede kazandı. { $fox } maçı ancak daha çabuk kazanırsa alır.
pairing_beat_win_unmoved = İlk tilki hiç hamle yapmadan kazandı. { $fox } bunu geçemez ama bu raundu yine de kazanabilir.
pairing_beat_draw = İlk tilki { $geese } kaz yedi. Bu raunt da berabere biterse { $fox } daha çok kaz yiyerek maçı alır.
pairing_better_fox = Rauntlar eşit; daha iyi tilki olan { $winner } maçı kazandı.
pairing_drawn = Rauntlar da tilkiler de eşit: maç berabere.
pairing_higher_seed = Rauntlar da tilkiler de eşit: seri başı sırası daha iyi olan { $winner } kazandı.
result_called_off = Sonuçsuz: turnuvada bu maç iptal edildi.

games_pairing = { $link } 🏆 { $opponent } ile: { $state }
games_get_ready = Hazırım’a dokun
games_not_ready = rakip henüz hazır değil
watching_pairing = 🏆 { $link }: { $first } – { $second }
suggestion_pairing = turnuva maçı

button_join = Katıl
button_leave = Ayrıl
button_start = Başlat
button_ready = Hazırım
button_stay = Turnuvada kal
button_standings = Puan durumu
button_your_match = Maçın
button_go_to_card = Turnuvaya git

picture_table = Puan durumu
picture_table_top = { $all } kişiden ilk { $shown }
picture_points = Puan
picture_tiebreak = Averaj
picture_seed = Seri başı { $seed }
picture_bye = rakip yok
picture_score = Puan: { $score }
picture_tournament = Turnuva { $id }
picture_entrants = { $entrants } oyuncu
picture_and_more = ve { $more } kişi daha
picture_bracket_top = Eleme tablosunun üstü

picture_stage =
    { $left ->
        [1] Final
        [2] Yarı final
        [3] Çeyrek final
       *[other] Tur { $stage }
    }

alt_table = Puan durumu. { $rows }
alt_table_row = Sıra { $place }: { $player }, { $score } puan.
alt_table_row_unplaced = Sıralama dışı: { $player }.
alt_bracket = Eleme tablosu, rakipler yan yana. { $stages }
alt_bracket_stage = { $stage }: { $players }.
alt_tournament_podium = Kürsü. { $places }.

refusal_tournament_needs_bot = Turnuvalar yalnızca eklendiğim sunucularda yapılabilir. Öyle bir sunucuda dene ya da `/foxgeese challenge` ile bir arkadaşını davet et.
refusal_tournament_needs_permissions = Bu kanala turnuva tahtası gönderemiyorum. Başka bir kanalda dene ya da bir yöneticiden burada `/foxgeese-admin check` komutunu çalıştırmasını iste.
refusal_not_organiser = Turnuva oluşturmak için Etkinlikleri Yönet ya da Sunucuyu Yönet izni gerekiyor. Bir yönetici `/foxgeese-admin settings organisers:everyone` ile herkese izin verebilir.
refusal_too_many_tournaments = Bu sunucuda zaten { $limit } etkin turnuva var. Birinin bitmesini bekle ya da birini iptal et.
refusal_tournament_name = Turnuvaya en fazla { $limit } karakterlik bir ad ver, örneğin `Cuma Kupası`.
refusal_league_size = Ligde herkes herkesle oynadığı için en fazla { $limit } oyuncu olabilir. Daha küçük bir `size` ya da İsviçre (`swiss`) formatını seç.


refusal_no_such_tournament = Bu sunucuda öyle bir turnuva yok. `/foxgeese tournament list` olanları gösterir.
refusal_no_current_tournament = Burada katılıma açık ya da süren bir turnuva yok. `/foxgeese tournament create` ile bir tane oluşturabilirsin.
refusal_tournament_over = O turnuva bitti. `/foxgeese tournament list` diğerlerini gösterir.
refusal_tournament_started = O turnuva zaten başladı. `/foxgeese tournament show` ile takip edebilirsin.
refusal_tournament_full = O turnuvada tüm yerler doldu. Biri ayrılırsa yine dene.
refusal_removed = Bir organizatör seni o turnuvadan çıkardığı için yeniden katılamazsın.
refusal_already_joined = Zaten o turnuvadasın. Maçın hazır olunca seni etiketleyeceğim.
refusal_rejoined_before = O turnuvaya zaten bir kez geri döndün; bir daha dönemezsin.
refusal_nothing_remains = O turnuvada oynayacağın maç kalmadı. `/foxgeese tournament show` ile takip edebilirsin.
refusal_not_joined = O turnuvada olmadığın için ayrılmana gerek yok.
refusal_not_your_tournament = Bunu yalnızca turnuvayı oluşturan kişi ya da Etkinlikleri Yönet veya Sunucuyu Yönet izni olan biri yapabilir.
refusal_no_such_entrant = O oyuncu turnuvada değil. `/foxgeese tournament show` katılanları listeler.
refusal_too_few_entrants = Turnuva için en az iki oyuncu gerekiyor. Oyuncular **Katıl** düğmesine dokununca başlat.
refusal_already_ready = Sen hazırsın. Rakibin de hazır olunca maç başlar.
refusal_ready_or_leave = O turnuva maçı, iki oyuncu da **Hazırım** düğmesine dokununca başlar. Vazgeçmek için `/foxgeese tournament leave` kullan.
refusal_match_over = O maç bitti. Sırada ne olduğunu `/foxgeese tournament show` gösterir.
refusal_no_undo_in_tournament = Turnuvada hamle geri alınamaz.
refusal_no_advice_in_tournament = Turnuva maçı sırasında yardım yok. Her raundu bittikten sonra inceleyebilirsin.
