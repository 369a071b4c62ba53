refusal_apology = Kusura bakma, bende bir şeyler ters gitti. Oyunların güvende. Lütfen birazdan yine dene.
refusal_no_such_game = Burada öyle bir oyun yok. `/foxgeese games` seninkileri listeler.
refusal_no_open_game = Burada süren bir oyunun yok. { refusal_start_one }
refusal_in_game = { $link }: { $cause }
refusal_round_for_game = Bu komut tek bir raunda değil, oyunun tamamına uygulanır. `game` için yalnızca noktadan önceki sayıyı yaz.
refusal_unknown_button = Bu düğmeyi tanımıyorum. `/foxgeese resume` yeni bir tahta gönderir.
refusal_unknown_command = Bu komutu tanımıyorum. `/foxgeese help` neler yapabildiğimi gösterir.
refusal_bad_option = `{ $option }` için bu değeri kullanamam. Discord’un önerdiklerinden birini seç.
refusal_set_and_cleared = `{ $option }` seçeneğini aynı anda hem ayarlayıp hem temizleyemem; hiçbir şey değişmedi. İkisinden birini çıkar.
refusal_challenged_self = Kendini davet edemezsin. İki tarafı da oynamak için `/foxgeese hotseat` kullan.
refusal_challenged_bot = Bu bir bot hesabı, daveti kabul edemez. Bir insanı davet et ya da `/foxgeese play` kullan.
refusal_challenged_this_bot = Seve seve! Benimle oynamak için `/foxgeese play` yaz, taraf ve seviye seç.
refusal_challenges_off = Bu oyuncu davetleri kapatmış. `/foxgeese open` ile herkese açık bir davet gönderebilirsin.
refusal_rematches_off = Bu oyuncu davetleri, dolayısıyla rövanş tekliflerini de kapatmış. Ama o sana teklif edebilir.
refusal_already_challenged = Bu oyuncuya gönderdiğin davet hâlâ bekliyor (oyun { $game }). Yanıtını bekle ya da önce o daveti iptal et.
refusal_nobody_here = Bu DM’ye başka kimse giremez. Arkadaşını bir sunucuda ya da onunla sohbetinde davet et veya `/foxgeese play` kullan.
refusal_rapid_needs_bot = Buranın üyesi olmadığım için hızlı oyunda süre tutamam. Başka bir `pace` ile ya da eklendiğim bir sunucuda yeniden davet et.
refusal_unseen_challenge = Burada Harici Uygulamaları Kullan iznin olmadığı için oyununu başka kimse göremez. Bir yöneticiden bu izni ya da botu eklemesini iste veya arkadaşını DM’den davet et.
refusal_too_many_games = Burada { $limit } açık oyunun var; sınır bu kadar. `/foxgeese games` hepsini listeler. Birini `/foxgeese resign` ile ya da tek kişilik bir tahtada Diğer > Yarıda bırak ile kapat.
refusal_opponent_full = Rakibinin { $limit } açık oyunu var. Birini kapattığında yine dene.
refusal_own_challenge = Bu senin kendi davetin. Yanıt bekle ya da “İptal et” düğmesine dokun.
refusal_not_your_challenge = Bu davet başkası için. Kendi davetini `/foxgeese open` ile aç.
refusal_not_the_challenger = Daveti yalnızca gönderen iptal edebilir. Sana geldiyse “Reddet” düğmesine dokun.
refusal_already_accepted = Bu davet zaten kabul edildi. `/foxgeese open` ile yenisini aç.
refusal_sequel_begun = Zaten { $game } numaralı oyunla devam ettin. Açık oyunlarının bağlantıları `/foxgeese games` listesinde.
refusal_no_rematch = Bu oyun yeniden oynanamaz. { refusal_start_one }
refusal_not_your_game = Bu oyunda sen oynamıyorsun. Kendi oyununu `/foxgeese play` ile başlat.
refusal_not_begun = Bu davet henüz kabul edilmedi. Kabul edilince tahta açılır. Başka bir oyunu kastediyorsan `game` seçeneğinden seç.

refusal_not_your_turn =
    { $side ->
        [fox] Sıra sende değil. Tilki sensin; kazların hamlesini bekle.
       *[geese] Sıra sende değil. Kazlar sende; tilkinin hamlesini bekle.
    }

refusal_computer_thinking = Sıra sende değil: bilgisayar düşünüyor. Birazdan oynar.
refusal_outdated = O tahta güncel olmadığı için hamle oynanmadı. Tahtaya yeniden bak, sonra oyna.
refusal_round_over = O raunt bitti. Maç yeni bir tahtada sürüyor; `/foxgeese resume` onu buraya getirir.
refusal_typed_undo = Hamle oynanmadı. Hamleni geri almak için `/foxgeese undo` kullan. Hamle yapmak için `{ $example }` gibi yaz.
refusal_nothing_to_undo = Bu rauntta geri alabileceğin bir hamlen yok.

refusal_offer_waiting =
    { $kind ->
        [draw] Beraberlik teklifin hâlâ yanıt bekliyor.
        [undo] Geri alma isteğin hâlâ yanıt bekliyor.
       *[rematch] Rövanş teklifin hâlâ yanıt bekliyor.
    }

refusal_answer_first =
    { $kind ->
        [draw] Önce rakibinin beraberlik teklifini “Kabul et” ya da “Reddet” ile yanıtla.
        [undo] Önce rakibinin geri alma isteğini “İzin ver” ya da “Reddet” ile yanıtla.
       *[rematch] Önce rakibinin rövanş teklifini “Rövanşı kabul et” ya da “Reddet” ile yanıtla.
    }

refusal_already_asked =
    { $kind ->
        [draw] Beraberlik teklifin reddedildi ya da geri çekildi. Sonraki hamlenin ardından yine isteyebilirsin.
        [undo] Geri alma isteğin reddedildi ya da geri çekildi. Sonraki hamlenin ardından yine isteyebilirsin.
       *[rematch] Rövanş teklifini zaten yaptın; reddedildi ya da geri çekildi. Ama rakibin hâlâ teklif edebilir.
    }

refusal_draw_too_soon = Kısa süre önce beraberlik teklif ettin. { $moves } hamle sonra yine teklif edebilirsin.

refusal_own_offer =
    { $kind ->
        [rematch] Bu senin kendi teklifin. Yanıt bekle ya da “Geri çek” düğmesine dokun.
       *[other] Bu senin kendi teklifin. Yanıt bekle ya da Diğer menüsünden geri çek.
    }

refusal_offer_gone = Bu teklif artık geçerli değil. Tahtanın şimdiki hâlinden devam et.
refusal_cannot_abandon = İki kişi arasındaki oyun yarıda bırakılamaz. Beraberlik teklif et ya da pes et.
refusal_may_return = Rakibinin hamle için bir haftası var. Oyunu sonuçsuz bitirebileceğin zaman: { $time }.
refusal_no_hints = Dereceli rauntta ipucu yok. Raunt bitince `/foxgeese review` daha iyi hamleleri gösterir.
refusal_no_finished_round = Burada henüz raunt bitirmedin. { refusal_start_one }
refusal_which_round = Hangi raunt? Başka kanallarda birkaç raunt bitirdin.
refusal_no_such_round = O oyunda öyle bir raunt yok. Discord’un `game` seçeneğinde önerdiklerinden birini seç.
refusal_round_not_over = O raunt hâlâ sürüyor. Bitince yine dene.
refusal_no_moves_played = O rauntta hiç hamle oynanmadığı için gösterecek bir şey yok. `game` seçeneğinden başka birini seç.
refusal_private_game = Sunucu dışındaki bir oyuna yalnızca oyuncuları dönüp bakabilir. { refusal_start_one }
refusal_played_privately = O oyun gizli; yalnızca oyuncusu bakabilir. Kendi oyunların `/foxgeese history` listesinde.
refusal_puzzle_shared = Bu bulmacayı zaten paylaştın. Yine paylaşmak için ertesi günün bulmacasını çöz.
refusal_puzzle_gone = O bulmaca artık açık değil. Bugünkü için `/foxgeese puzzle` kullan.
refusal_in_rated_round = Bu konum, hâlâ süren { $game } numaralı dereceli oyunundakine çok yakın. O raunt bitince yine dene.
refusal_in_open_puzzle = Bu konum günün bulmacasına çok yakın. Önce `/foxgeese puzzle` ile onu çöz ya da pes et.
refusal_game_with_other_options = Her oyunun kendi hamleleri ve kuralları var. Ya yalnızca `game` ver ya da onu çıkarıp `position` veya `rules` kullan.
refusal_analysis_gone = O analiz tahtası artık saklanmıyor: son kullandığın { $limit } tahta tutulur. `/foxgeese analyse` ile yenisini aç.
refusal_analysis_moved_on = O analiz tahtası bu arada değiştiği için oyun başlatılmadı. Son hâlini görmek için “Vazgeç” düğmesine dokun.
refusal_not_admin = Bunun için Sunucuyu Yönet izni gerekiyor. İzni olan birinden iste.
refusal_nothing_to_void = O oyunun geçersiz sayılacak bir sonucu yok. Süren bir oyunu durdurmak için `/foxgeese-admin end` kullan.
refusal_busy = Şu an çok yoğunum, bu yüzden hiçbir işlem yapılmadı. Lütfen bir dakika sonra yine dene.
refusal_restarting = Yeniden başlatılıyorum, o yüzden bunu bitiremedim. Oyunların güvende. Lütfen bir dakika sonra yine dene.
refusal_slow_down = Lütfen biraz yavaşla. Bir saniye bekleyip yine dene.
refusal_export_under_way = Verilerin zaten yolda. Dosya birazdan gelir.

refusal_game_over =
    { $closure ->
        [declined] O davet reddedildi.
        [withdrawn] O davet iptal edildi.
        [expired] O davetin süresi doldu.
        [unplayable] Oyuncularına ulaşamadığım için o oyun sonuçsuz bitti.
        [ended_by_admin] O oyunu bir sunucu yöneticisi bitirdi.
       *[other] O oyun bitti.
    }

refusal_start_one = `/foxgeese play` ya da `/foxgeese challenge` ile bir oyun başlat.

illegal_not_a_move = Bu hamleyi anlayamadım. `{ $example }` gibi yaz ya da düğmeleri kullan.
illegal_must_capture = Bu kurallarda kaz yemek zorunlu. Bir kazın üstünden atla, örneğin `{ $example }`.
illegal_must_continue = Zincir sürmeli: tilki { $at } noktasından yine atlayabiliyor. İndiği her noktayı yaz, örneğin `{ $example }`.
illegal_ambiguous = { $to } noktasına birden fazla kaz gidebilir: { $from }. Hangisi olduğunu belirt, örneğin `{ $example }`.
illegal_too_long = Bir hamle en fazla { $limit } karakter olabilir.
illegal_not_a_point = Tahtada { $at } diye bir nokta yok.
illegal_off_board = { $from } noktasından o yönde tahta bitiyor.
illegal_unreachable = Hiçbir kaz { $to } noktasına tek adımda ulaşamıyor.
illegal_that_is_the_fox = { $at } noktasında tilki var, ama sıra kazlarda.
illegal_that_is_a_goose = { $at } noktasında kaz var, ama sıra tilkide.
illegal_no_goose = { $at } noktasında kaz yok.
illegal_no_fox = Tilki { $at } noktasında değil, { $fox } noktasında.
illegal_occupied = { $at } noktası dolu; taşlar yalnızca boş noktaya gidebilir.
illegal_no_diagonals = Bu kurallarda çapraz gidilmez.
illegal_no_line = { $from } ile { $to } arasında çizgi yok.
illegal_backward = Bu kurallarda kazlar geri gidemez; yalnızca ileri ya da yana gider.
illegal_goose_too_far = Kaz yalnızca bir adım atar, atlayamaz.
illegal_fox_too_far = Tilki { $from } noktasından { $to } noktasına tek adımla ya da tek atlayışla gidemez.
illegal_nothing_to_jump = { $over } noktasında üstünden atlanacak kaz yok.
illegal_no_landing = { $over } noktasındaki kazın arkasında boş nokta olmadığı için üstünden atlanamaz.
illegal_one_jump = Bu kurallarda tilki bir hamlede yalnızca bir kez atlar.
illegal_step_in_chain = Adım tek başına bir hamledir; zincir yalnızca atlayışlarla olur.
illegal_try_typing = Hamleni `{ $example }` gibi yaz ya da düğmeleri kullan.
illegal_try_buttons = Tahtanın altındaki düğmeleri kullan.
