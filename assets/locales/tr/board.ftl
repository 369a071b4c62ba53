board_no_deadlines = Bot buranın üyesi olmadığı için süre sınırı da hatırlatma da yok.
board_void = geçersiz

board_rated =
    { $rated ->
        [yes] dereceli
       *[no] derecesiz
    }

board_set_position = özel konum
board_hotseat = tek cihaz
board_level = seviye { $number }
board_rules = { rule_set_name } kurallar
board_round = raunt { $round }/{ $rounds }
board_line_up = 🦊 { $fox } (tilki) – 🪿 { $geese } (kazlar)

board_last_step =
    { $side ->
        [fox] Son hamle: tilki { $played }.
       *[geese] Son hamle: kaz { $played }.
    }

board_last_jump = Son hamle: tilki { $played }, { $at } noktasındaki kazı yedi.
board_last_chain = Son hamle: tilki { $played }, { $geese } kaz yedi.
board_assisted = Bu raunt yardımlı olduğu için sıralamaya girmiyor.
board_from_position = Bu oyun özel konumdan başladığı için reytingi de sıralamayı da etkilemiyor.
board_private = 🔒 Bu gizli tahta kaybolursa `/foxgeese resume` geri getirir.
board_hint_used = Bu rauntta ipucu kullanıldı.
board_deadline = ⏳ Süre { $time } doluyor.

board_clocks =
    { $side ->
        [fox] 🪿 Kazlara kalan: { $other }.
       *[geese] 🦊 Tilkiye kalan: { $other }.
    }
    { board_deadline }

board_title =
    { $side ->
        [fox] 🦊 Sıra tilkide
       *[geese] 🪿 Sıra kazlarda
    }

board_last_round = Önceki raunt: { $result }

board_dice =
    { $starter ->
        [fox] 🎲 Tilki { $fox }, kazlar { $geese } attı; tilki başlıyor.
       *[geese] 🎲 Tilki { $fox }, kazlar { $geese } attı; kazlar başlıyor.
    }

board_taken_enough = Tilki yeterince kaz yedi; bu hamle bitince kazanacak.
board_aims = Tilki { $geese } kazın üstünden atlarsa, kazlar ise tilkiyi kıstırırsa kazanır.
board_needs = Tilkinin { $geese } kaz yemesi gerek.
board_needs_more = Tilkinin { $geese } kaz daha yemesi gerek.

board_draw_near =
    { $retreat ->
        [yes] ⚖️ { $moves } hamle daha tilki kaz yemezse berabere.
       *[no] ⚖️ { $moves } hamle daha tilki kaz yemez, kazlar da ilerlemezse berabere.
    }

prompt_thinking = Bilgisayar düşünüyor…
prompt_weighing_draw = Bilgisayar beraberliği düşünüyor…
prompt_turn = { $player }, sıra sende.

prompt_pick_goose =
    { $named ->
        [yes] { $player }, alttaki düğmelerden bir kaz seç.
       *[no] Alttaki düğmelerden bir kaz seç.
    }

prompt_pick_move =
    { $named ->
        [yes] { $player }, bir kaz hamlesine dokun.
       *[no] Bir kaz hamlesine dokun.
    }

prompt_crowded =
    { $named ->
        [yes] { $player }, bir hamleye dokun. +{ $more } kalanları gösterir.
       *[no] Bir hamleye dokun. +{ $more } kalanları gösterir.
    }

prompt_move_goose =
    { $named ->
        [yes] { $player }, bir oka dokunup { $at } kazını oynat.
       *[no] Bir oka dokunup { $at } kazını oynat.
    }

prompt_may_go_on =
    { $named ->
        [yes] { $player }, { $chain } atladın. Yine atla ya da Dur düğmesine dokun.
       *[no] { $chain } atladın. Yine atla ya da Dur düğmesine dokun.
    }

prompt_must_go_on =
    { $named ->
        [yes] { $player }, { $chain } atladın; yine atlamalısın.
       *[no] { $chain } atladın; yine atlamalısın.
    }

prompt_must_jump =
    { $named ->
        [yes] { $player }, kaz yemelisin: Atla düğmesine dokun.
       *[no] Kaz yemelisin: Atla düğmesine dokun.
    }

prompt_may_jump =
    { $named ->
        [yes] { $player }, bir oka dokun. Atla düğmesi kaz yer.
       *[no] Bir oka dokun. Atla düğmesi kaz yer.
    }

prompt_move_fox =
    { $named ->
        [yes] { $player }, bir oka dokunup tilkiyi oynat.
       *[no] Bir oka dokunup tilkiyi oynat.
    }

offer_too_early =
    { $kind ->
        [draw] { $asked } beraberliği reddetti: henüz erken.
        [undo] { $asked } geri almayı reddetti: henüz erken.
       *[rematch] { $asked } rövanşı reddetti: henüz erken.
    }

offer_declined =
    { $kind ->
        [draw] { $asked } beraberliği reddetti.
        [undo] { $asked } geri almayı reddetti.
       *[rematch] { $asked } rövanşı reddetti.
    }

offer_draw = 🤝 { $asker } beraberlik teklif ediyor.
offer_costs_survival = Dayanma sıralaması için devam et: kuralla gelen beraberlik, anlaşmalıdan üstün.
offer_undo = ↩️ { $asker } son hamlesini geri almak istiyor.
offer_undo_two =
    { $captures ->
        [yes] ↩️ { $asker } iki hamleyi geri almak istiyor: { $played } ve kaz yiyen { $reply }.
       *[no] ↩️ { $asker } iki hamleyi geri almak istiyor: { $played } ve yanıtı olan { $reply }.
    }
offer_rematch = 🔁 { $asker } rövanş istiyor; taraflar değişecek.
